// Small pieces that several shapes are made with.
#pragma once

#include "glowroom/core/random.hpp"
#include "glowroom/geometry/shapes.hpp"

namespace glowroom {

/// Rows of two numbers have z = 0.
std::vector<vec3> pointsOf(const Rows& rows);
std::vector<vec3> roundedPoints(const Geometry& geometry);
float lengthOf(std::span<const vec3> line);
/// `pieces` + 1 points, evenly spaced along a line of at least two.
std::vector<vec3> spacedEvenly(std::span<const vec3> line, int pieces);

/// Shapes that are lit more finely than this are meant to be seen close to, and get finer meshes too.
inline constexpr float kCloseLightTexel = 0.013F;
float lightTexelFor(const Geometry& geometry);

mat4 moved(vec3 offset);
/// Turns y towards the unit vector `axis`, at `origin`.
mat4 pointing(vec3 origin, vec3 axis);

/// Smooth, from -1 to 1, with about one feature per unit.
float lumps(vec3 point, std::uint32_t seed);

/// A thin sheet with a front and a back, each lit by itself. u and v run from 0 to 1.
void addTwoSided(MeshBuilder& builder, ivec2 count, float thickness,
                 const std::function<SurfacePoint(float u, float v)>& point);
void addSphere(MeshBuilder& builder, vec3 size, int rings);

}  // namespace glowroom
