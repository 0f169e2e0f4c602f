#include "glowroom/geometry/mesh.hpp"

// Its own copy, so that this layer need not link stb.
#define STBRP_STATIC
#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_rect_pack.h>

#include <array>
#include <numeric>

namespace glowroom {
namespace {

constexpr int kMaxChartTexels = 400;

/// Gives each chart its corner in a roughly square atlas, and returns the size of that.
ivec2 packCharts(std::span<Chart> charts) {
  std::vector<stbrp_rect> rects;
  ivec2 size(1);
  int area = 0;
  for (const Chart& chart : charts) {
    rects.push_back({.id = 0, .w = chart.size.x, .h = chart.size.y, .x = 0, .y = 0, .was_packed = 0});
    area += chart.size.x * chart.size.y;
    size.x = std::max({size.x, chart.size.x, static_cast<int>(std::sqrt(area))});
  }
  if (rects.empty()) return size;
  std::vector<stbrp_node> skyline(size.x);
  stbrp_context packer;
  stbrp_init_target(&packer, size.x, area, skyline.data(), size.x);  // so tall that all must fit
  stbrp_pack_rects(&packer, rects.data(), static_cast<int>(rects.size()));
  for (std::size_t i = 0; i < charts.size(); ++i) {
    charts[i].corner = {rects[i].x, rects[i].y};
    size.y = std::max(size.y, rects[i].y + rects[i].h);
  }
  return size;
}

}  // namespace

vec3 Mesh::faceNormal(glm::uvec3 triangle) const {
  // Sides of length 1, since a model may be in any units.
  const auto side = [&](unsigned corner) {
    return normalizeOr(vertices[corner].position - vertices[triangle.x].position, vec3(0));
  };
  return normalizeOr(glm::cross(side(triangle.y), side(triangle.z)), vec3(0, 1, 0));
}

Vertex Mesh::pointOn(std::size_t triangle, vec2 barycentric) const {
  const Vertex& a = vertices[triangles[triangle].x];
  const Vertex& b = vertices[triangles[triangle].y];
  const Vertex& c = vertices[triangles[triangle].z];
  const auto mixed = [&](auto Vertex::*field) {
    return a.*field + barycentric.x * (b.*field - a.*field) + barycentric.y * (c.*field - a.*field);
  };
  return {.position = mixed(&Vertex::position),
          .normal = mixed(&Vertex::normal),
          .uv = mixed(&Vertex::uv),
          .lightTexel = mixed(&Vertex::lightTexel),
          .color = mixed(&Vertex::color),
          .alpha = mixed(&Vertex::alpha),
          .secondUv = mixed(&Vertex::secondUv)};
}

vec3 outwardAt(int side, int sides) {
  const float angle = kTau * (ratio(side, sides) - 0.5F);  // the seam is at the back
  return {std::sin(angle), 0, std::cos(angle)};
}

// Along a line from roundCorners(), the shorter neighbouring piece is the curve's, and the longer one is straight
// and should shade flat. So the longer one sets the direction.
vec3 directionAt(std::span<const vec3> line, std::size_t i) {
  return normalizeOr(line[std::min(i + 1, line.size() - 1)] - line[i == 0 ? 0 : i - 1], vec3(0, 1, 0));
}

std::vector<vec3> roundCorners(std::span<const vec3> points, float rounding) {
  std::vector<vec3> line;
  const auto add = [&](vec3 point) {
    if (line.empty() || glm::distance(line.back(), point) > 1e-6F) line.push_back(point);
  };
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (i == 0 || i + 1 == points.size()) {
      add(points[i]);
      continue;
    }
    const auto towards = [&](vec3 other) {
      const float reach = std::min(std::max(rounding, 1e-4F), 0.5F * glm::distance(other, points[i]));
      return reach * normalizeOr(other - points[i], vec3(0));
    };
    const vec3 back = towards(points[i - 1]);
    const vec3 ahead = towards(points[i + 1]);
    const float turn =
        std::acos(std::clamp(-glm::dot(normalizeOr(back, back), normalizeOr(ahead, ahead)), -1.0F, 1.0F));
    // A tiny corner is one bevel: its normals make it look round, and slivers are slow to draw.
    const int pieces = 1 + static_cast<int>(turn * (rounding > 0.008F ? 5.0F : rounding > 0.0012F ? 1.9F : 0.0F));
    for (int piece = 0; piece <= pieces; ++piece) {
      const float t = ratio(piece, pieces);
      add(points[i] + square(1 - t) * back + square(t) * ahead);
    }
  }
  return line;
}

void MeshBuilder::addSheet(ivec2 count, const std::function<SurfacePoint(int, int)>& point) {
  std::vector<SurfacePoint> grid;
  for (int v = 0; v < count.y; ++v) {
    for (int u = 0; u < count.x; ++u) grid.push_back(point(u, v));
  }
  const auto position = [&](int u, int v) {
    return grid[std::clamp(v, 0, count.y - 1) * count.x + std::clamp(u, 0, count.x - 1)].position;
  };
  // Each row and column is as wide, laid flat, as it is at its widest.
  std::vector<float> us(count.x);
  std::vector<float> vs(count.y);
  for (int v = 0; v < count.y; ++v) {
    for (int u = 0; u < count.x; ++u) {
      us[u] = std::max(us[u], glm::distance(position(u, v), position(u - 1, v)));
      vs[v] = std::max(vs[v], glm::distance(position(u, v), position(u, v - 1)));
    }
  }
  std::partial_sum(us.begin(), us.end(), us.begin());
  std::partial_sum(vs.begin(), vs.end(), vs.begin());

  const std::size_t first = mesh_.vertices.size();
  const mat4 place = placement * transform;
  for (int v = 0; v < count.y; ++v) {
    for (int u = 0; u < count.x; ++u) {
      const vec3 alongU = position(u + 1, v) - position(u - 1, v);
      const vec3 across =
          normalizeOr(glm::cross(1e3F * alongU, position(u, v + 1) - position(u, v - 1)), vec3(0, 0, 1));
      const SurfacePoint& given = grid[v * count.x + u];
      const vec3 normal = normalizeOr(given.normal, across);
      const vec2 flat(us[u], vs[v]);
      mesh_.vertices.push_back({transformPoint(place, given.position), transformVector(place, normal),
                                vec4(transformVector(place, normalizeOr(alongU, basisAround(normal)[0])), 1),
                                given.uv.value_or(flat - 0.5F * vec2(us.back(), vs.back())), flat, color * given.tint});
      if (u == 0 || v == 0) continue;
      const auto last = static_cast<unsigned>(mesh_.vertices.size() - 1);
      mesh_.triangles.emplace_back(last, last - 1, last - count.x - 1);
      mesh_.triangles.emplace_back(last, last - count.x - 1, last - count.x);
    }
  }
  overlay && !mesh_.charts.empty() ? joinChart(first) : closeChart(first);
}

void MeshBuilder::addBox(vec3 size, float rounding, bool alongLength) {
  const vec3 half = 0.5F * size;
  rounding = std::min({rounding, half.x, half.y, half.z});
  const int bevelSteps = rounding == 0 ? 0 : rounding > 0.008F ? 3 : 1;
  // Each face takes half of the edges round it: its grid is that of a sharp box, pulled in onto the rounded one.
  const auto coordinate = [&](int index, float extent) {
    const int fromEdge = std::min(index, 2 * bevelSteps + 1 - index);
    const float inset = bevelSteps == 0 ? 0 : rounding * ratio(fromEdge, bevelSteps);
    return index <= bevelSteps ? inset - extent : extent - inset;
  };
  const float usual = coarseness;
  for (const vec3 normal :
       {vec3(0, 1, 0), vec3(0, 0, 1), vec3(0, -1, 0), vec3(0, 0, -1), vec3(1, 0, 0), vec3(-1, 0, 0)}) {
    vec3 u = normal.y != 0 ? vec3(1, 0, 0) : glm::cross(vec3(0, 1, 0), normal);
    if (alongLength && std::abs(glm::dot(u, half)) < std::abs(glm::dot(glm::cross(normal, u), half)))
      u = glm::cross(normal, u);
    const vec3 v = glm::cross(normal, u);
    coarseness = usual * (normal.y > 0 || normal.z > 0 ? 1.0F : normal.x != 0 ? 1.5F : 3.0F);
    addSheet(ivec2(2 * bevelSteps + 2), [&](int i, int j) {
      const vec3 sharp = normal * half + u * coordinate(i, glm::dot(glm::abs(u), half)) +
                         v * coordinate(j, glm::dot(glm::abs(v), half));
      const vec3 core = glm::clamp(sharp, rounding - half, half - rounding);
      const vec3 outward = normalizeOr(sharp - core, normal);
      return SurfacePoint{core + rounding * outward, outward};
    });
  }
  coarseness = usual;
}

void MeshBuilder::addLathe(std::span<const vec3> profile) {
  if (profile.size() < 2) return;
  const float widest = std::ranges::max(profile, {}, [](vec3 point) { return point.x; }).x;
  addLathe(profile, widest > 0.028F ? 48 : 16);
}

void MeshBuilder::addLathe(std::span<const vec3> profile, int sides) {
  if (profile.size() < 2) return;
  addSheet({sides + 1, profile.size()}, [&](int u, int v) {
    const vec3 outward = outwardAt(u, sides);
    const vec3 along = directionAt(profile, v);
    return SurfacePoint{outward * profile[v].x + vec3(0, profile[v].y, 0), outward * along.y - vec3(0, along.x, 0)};
  });
}

void MeshBuilder::addTube(std::span<const vec3> path, float radius, int sides) {
  addTube(
      path, [&](std::size_t) { return vec2(radius); }, sides);
}

void MeshBuilder::addTube(std::span<const vec3> path, const std::function<vec2(std::size_t)>& radii, int sides) {
  if (path.size() < 2) return;
  // Each ring turns as little as it can from the one before, so the tube does not twist.
  std::vector<mat3> frames;
  vec3 side = basisAround(directionAt(path, 0))[0];
  for (std::size_t i = 0; i < path.size(); ++i) {
    const vec3 forward = directionAt(path, i);
    side = normalizeOr(side - forward * glm::dot(side, forward), basisAround(forward)[0]);
    frames.emplace_back(side, glm::cross(forward, side), forward);
  }
  const int rings = static_cast<int>(path.size());
  addSheet({sides + 1, rings + 2}, [&](int u, int v) {
    const int ring = std::clamp(v - 1, 0, rings - 1);
    const float angle = kTau * ratio(u, sides);
    const vec2 half = radii(ring);
    if (ring != v - 1) {
      const vec3 outward = frames[ring][2] * (v == 0 ? -1.0F : 1.0F);
      return SurfacePoint{path[ring] + outward * 0.3F * std::min(half.x, half.y), outward};
    }
    const vec2 round(std::cos(angle), std::sin(angle));
    const int before = std::max(ring - 1, 0);
    const int after = std::min(ring + 1, rings - 1);
    const float widening = (glm::length(radii(after) * round) - glm::length(radii(before) * round)) /
                           std::max(glm::distance(path[after], path[before]), 1e-6F);
    return SurfacePoint{path[ring] + frames[ring] * vec3(half * round, 0),
                        frames[ring] * vec3(normalizeOr(round / half, round), -widening)};
  });
}

void MeshBuilder::closeChart(std::size_t first) {
  const std::span<Vertex> vertices = std::span(mesh_.vertices).subspan(first);
  Bounds flat;
  for (const Vertex& vertex : vertices) flat.add(vec3(vertex.lightTexel, 0));
  const vec2 extent = glm::max(vec2(flat.size()), 1e-9F);
  const ivec2 size(glm::clamp(glm::ceil(extent / (lightTexel_ * coarseness)) + 1.0F, 2.0F, float{kMaxChartTexels}));
  // The surface ends at the centres of the outer texels, so filtering never reaches into another chart.
  for (Vertex& vertex : vertices)
    vertex.lightTexel = 0.5F + (vertex.lightTexel - vec2(flat.min)) / extent * vec2(size - 1);
  mesh_.charts.push_back({{}, size});
  chartStarts_.push_back(first);
  chartEnd_ = mesh_.vertices.size();
  texelsPerMetre_ = vec2(size - 1) / extent;
}

void MeshBuilder::joinChart(std::size_t first) {
  const std::span<const Vertex> hosts =
      std::span(mesh_.vertices).subspan(chartStarts_.back(), chartEnd_ - chartStarts_.back());
  // A mark is small, so one vertex nearby serves for all of it.
  const vec3 place = mesh_.vertices[first].position;
  const Vertex& host =
      *std::ranges::min_element(hosts, {}, [&](const Vertex& vertex) { return glm::distance(vertex.position, place); });
  const vec3 alongU(host.tangent);
  for (Vertex& vertex : std::span(mesh_.vertices).subspan(first)) {
    const vec3 apart = vertex.position - host.position;
    const vec2 flat(glm::dot(apart, alongU), glm::dot(apart, glm::cross(host.normal, alongU)));
    vertex.lightTexel =
        glm::clamp(host.lightTexel + flat * texelsPerMetre_, vec2(0.5F), vec2(mesh_.charts.back().size) - 0.5F);
  }
}

Mesh MeshBuilder::finish() {
  mesh_.lightSize = packCharts(mesh_.charts);
  chartStarts_.push_back(mesh_.vertices.size());
  for (std::size_t i = 0; i < mesh_.charts.size(); ++i) {
    for (std::size_t v = chartStarts_[i]; v < chartStarts_[i + 1]; ++v)
      mesh_.vertices[v].lightTexel += vec2(mesh_.charts[i].corner);
  }
  for (const Vertex& vertex : mesh_.vertices) mesh_.bounds.add(vertex.position);
  return std::move(mesh_);
}

}  // namespace glowroom
