#include "glowroom/geometry/rays.hpp"

#if GLOWROOM_EMBREE >= 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <stdexcept>

namespace glowroom {
namespace {

std::shared_ptr<void> newTree() {
  // One build thread makes the same tree every time, and starts no pool that would outlive the work.
  static const std::shared_ptr<RTCDeviceTy> kDevice(rtcNewDevice("threads=1"), rtcReleaseDevice);
  if (!kDevice) throw std::runtime_error("Embree does not run on this processor");
  return {rtcNewScene(kDevice.get()), rtcReleaseScene};
}

RTCScene handle(const std::shared_ptr<void>& tree) { return static_cast<RTCScene>(tree.get()); }

RTCGeometry newGeometry(RTCScene scene, RTCGeometryType type) {
  RTCDevice device = rtcGetSceneDevice(scene);
  RTCGeometry geometry = rtcNewGeometry(device, type);
  rtcReleaseDevice(device);
  return geometry;
}

void attach(RTCScene scene, RTCGeometry geometry, std::size_t id) {
  rtcCommitGeometry(geometry);
  rtcAttachGeometryByID(scene, geometry, static_cast<unsigned>(id));
  rtcReleaseGeometry(geometry);
}

RTCRay toEmbree(const Ray& ray, float reach) {
  const vec3 from = ray.origin;
  const vec3 along = ray.direction;
  return {from.x, from.y, from.z, 0, along.x, along.y, along.z, 0, reach, ~0U, 0, 0};
}

/// Rays are cast one at a time, so there is one hit to judge.
void skipHoles(const RTCFilterFunctionNArguments* query) {
  const RTCHit hit = rtcGetHitFromHitN(query->hit, query->N, 0);
  if (static_cast<const RayMesh*>(query->geometryUserPtr)->holeAt(hit.primID, {hit.u, hit.v})) query->valid[0] = 0;
}

#if GLOWROOM_EMBREE >= 4
void intersect(RTCScene scene, RTCRayHit& query) { rtcIntersect1(scene, &query); }
void occlude(RTCScene scene, RTCRay& query) { rtcOccluded1(scene, &query); }
#else
RTCIntersectContext newContext() {
  RTCIntersectContext context;
  rtcInitIntersectContext(&context);
  return context;
}

void intersect(RTCScene scene, RTCRayHit& query) {
  RTCIntersectContext context = newContext();
  rtcIntersect1(scene, &context, &query);
}

void occlude(RTCScene scene, RTCRay& query) {
  RTCIntersectContext context = newContext();
  rtcOccluded1(scene, &context, &query);
}
#endif

}  // namespace

RayMesh::RayMesh(Mesh mesh, HoleTest isHole) : mesh_(std::move(mesh)), isHole_(std::move(isHole)), tree_(newTree()) {
  RTCGeometry geometry = newGeometry(handle(tree_), RTC_GEOMETRY_TYPE_TRIANGLE);
  rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, mesh_.vertices.data(), 0,
                             sizeof(Vertex), mesh_.vertices.size());
  rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, mesh_.triangles.data(), 0,
                             sizeof(glm::uvec3), mesh_.triangles.size());
  if (isHole_) {
    rtcSetGeometryUserData(geometry, this);
    rtcSetGeometryIntersectFilterFunction(geometry, skipHoles);
    rtcSetGeometryOccludedFilterFunction(geometry, skipHoles);
  }
  if (mesh_.triangles.size() > 50'000) rtcSetSceneBuildQuality(handle(tree_), RTC_BUILD_QUALITY_LOW);
  attach(handle(tree_), geometry, 0);
  rtcCommitScene(handle(tree_));
}

std::optional<float> intersectRectangle(const Ray& ray, vec2 size) {
  if (ray.origin.z * ray.direction.z >= 0) return std::nullopt;
  const float distance = -ray.origin.z / ray.direction.z;
  const bool inside = glm::all(glm::lessThanEqual(glm::abs(vec2(ray.at(distance))), 0.5F * size));
  return inside ? std::optional(distance) : std::nullopt;
}

RayScene::RayScene(std::span<const Item> items) : tree_(newTree()) {
  for (const Item& item : items) {
    RTCGeometry instance = newGeometry(handle(tree_), RTC_GEOMETRY_TYPE_INSTANCE);
    rtcSetGeometryInstancedScene(instance, handle(item.mesh->tree_));
    rtcSetGeometryTransform(instance, 0, RTC_FORMAT_FLOAT4X4_COLUMN_MAJOR, &item.worldFromMesh);
    attach(handle(tree_), instance, item.id);
    meshFromWorld_.resize(std::max(meshFromWorld_.size(), item.id + 1));
    meshFromWorld_[item.id] = glm::inverse(mat3(item.worldFromMesh));
  }
  rtcCommitScene(handle(tree_));
}

std::optional<RayHit> RayScene::nearest(const Ray& ray, float reach) const {
  RTCRayHit query{toEmbree(ray, reach), {}};
  query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
  intersect(handle(tree_), query);
  const RTCHit& hit = query.hit;
  if (hit.geomID == RTC_INVALID_GEOMETRY_ID) return std::nullopt;
  // Embree gives the normal in the mesh's own space.
  const bool backFace = glm::dot(vec3(hit.Ng_x, hit.Ng_y, hit.Ng_z), meshFromWorld_[hit.instID[0]] * ray.direction) > 0;
  return RayHit{query.ray.tfar, hit.instID[0], hit.primID, {hit.u, hit.v}, backFace};
}

bool RayScene::blocked(const Ray& ray, float reach) const {
  RTCRay query = toEmbree(ray, reach);
  occlude(handle(tree_), query);
  return query.tfar < 0;
}

}  // namespace glowroom
