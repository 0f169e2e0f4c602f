#include "glowroom/geometry/shapes.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "glowroom/core/limits.hpp"
#include "glowroom/geometry/shapes/forms.hpp"

namespace glowroom {
namespace {

void addStyledBox(MeshBuilder& builder, const Geometry& box, bool grain) {
  switch (box.boxStyle) {
    case BoxStyle::Plain: builder.addBox(box.size, box.rounding, grain); break;
    case BoxStyle::LeftPages: addPages(builder, box, -1); break;
    case BoxStyle::RightPages: addPages(builder, box, 1); break;
    case BoxStyle::Cushion: addCushion(builder, box); break;
    case BoxStyle::Folded: addFolded(builder, box); break;
    case BoxStyle::Drift: addDrift(builder, box); break;
    case BoxStyle::Bricks: addBricks(builder, box); break;
  }
}

void addForm(MeshBuilder& builder, const Geometry& geometry, bool grain) {
  switch (geometry.form) {
    case Form::Box: addStyledBox(builder, geometry, grain); break;
    case Form::Sphere: addSphere(builder, geometry.size, largest(geometry.size) > 0.04F ? 20 : 8); break;
    case Form::Lathe: addTurned(builder, geometry); break;
    case Form::Tube: addStyledTube(builder, geometry); break;
    case Form::Cloth: addCloth(builder, geometry); break;
    case Form::Books: addBooks(builder, geometry); break;
    case Form::Plant: addPlant(builder, geometry); break;
    case Form::Moulding: addMoulding(builder, geometry); break;
    case Form::Garland: addGarland(builder, geometry); break;
    case Form::Fitting: addFitting(builder, geometry); break;
    case Form::Model: break;  // its meshes come from its file
  }
}

}  // namespace

Mesh buildShape(const Geometry& geometry, bool grain) {
  MeshBuilder builder(lightTexelFor(geometry));
  if (geometry.copies.empty()) addForm(builder, geometry, grain);
  for (const auto& copy : geometry.copies) {
    if (builder.triangles() > limits::kTriangles) break;  // enough for the scene to be refused
    builder.placement = moved({copy[0], copy[1], copy[2]});
    for (const int axis : {1, 0, 2})
      builder.placement = glm::rotate(builder.placement, glm::radians(copy[3 + axis]), mat3(1)[axis]);
    builder.transform = mat4(1);
    builder.color = vec3(1);
    addForm(builder, geometry, grain);
  }
  return builder.finish();
}

Mesh buttonMesh() {
  MeshBuilder builder(0.004F);
  const std::array bezel{vec3(0.0105F, -0.004F, 0), vec3(0.0105F, 0.0018F, 0), vec3(0.008F, 0.0018F, 0),
                         vec3(0.008F, -0.002F, 0)};
  const std::array face{vec3(0.0074F, -0.004F, 0), vec3(0.0074F, 0.0036F, 0), vec3(0.004F, 0.0044F, 0),
                        vec3(0, 0.0044F, 0)};
  builder.color = vec3(0.02F);
  builder.addLathe(roundCorners(bezel, 0.0008F));
  builder.color = vec3(1);
  builder.addLathe(roundCorners(face, 0.0015F));
  return builder.finish();
}

}  // namespace glowroom
