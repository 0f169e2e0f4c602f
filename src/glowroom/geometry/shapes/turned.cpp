// Outlines turned about y: plain, thrown on a wheel, sharpened as a pencil, or crumbled into soil.
#include "glowroom/geometry/shapes/forms.hpp"

namespace glowroom {
namespace {

vec3 tintAt(const Rows& tints, float y) {
  if (tints.empty()) return vec3(1);
  const auto color = [](const std::vector<float>& row) { return glm::max(vec3(row[1], row[2], row[3]), 0.0F); };
  const auto above = std::ranges::find_if(tints, [&](const std::vector<float>& row) { return row[0] > y; });
  if (above == tints.begin()) return color(*above);
  const std::vector<float>& below = *(above - 1);
  if (above == tints.end()) return color(below);
  return glm::mix(color(below), color(*above), saturate((y - below[0]) / std::max((*above)[0] - below[0], 1e-6F)));
}

/// The outline with more points on the way up its outside, to carry tints and the marks of fingers.
std::vector<vec3> finerOutside(std::span<const vec3> profile, float step) {
  std::vector<vec3> finer{profile[0]};
  for (std::size_t i = 1; i < profile.size(); ++i) {
    const int pieces = 1 + static_cast<int>(std::max(profile[i].y - profile[i - 1].y, 0.0F) / step);
    for (int piece = 1; piece <= pieces; ++piece)
      finer.push_back(glm::mix(profile[i - 1], profile[i], ratio(piece, pieces)));
  }
  return finer;
}

void addPottery(MeshBuilder& builder, const Geometry& pot, std::span<const vec3> outline, const Bounds& bounds) {
  constexpr int kSides = 36;
  constexpr float kRings = 20;
  const float height = std::max(bounds.size().y, 0.001F);
  const float uneven = pot.latheStyle == LatheStyle::Thrown ? 1 : 0;
  const std::vector<vec3> profile = finerOutside(outline, height / kRings * std::max(1.0F, ratio(outline.size(), 100)));
  builder.addSheet({kSides + 1, profile.size()}, [&](int u, int v) {
    const vec3 outward = outwardAt(u, kSides);
    const vec3 along = directionAt(profile, v);
    const float up = (profile[v].y - bounds.min.y) / height;
    const auto noise = [&](float round, float rings, int layer) {
      return uneven * lumps(round * outward + vec3(0, rings * up, 0), layer);
    };
    const float ridge = uneven * std::sin(34 * up + 2.5F * noise(0.6F, 3, 0));
    const float radius = profile[v].x * (1 + 0.012F * noise(0.9F, 1.5F, 1) + 0.002F * ridge);
    const vec3 place = outward * radius + vec3(0, profile[v].y + 0.007F * height * up * noise(1, 0, 2), 0);
    // Tints wander up and down, as glaze runs and water creeps.
    const float run =
        height * (0.12F * noise(2, 0, 3) + 0.07F * noise(5, 0, 4)) * std::sqrt(saturate(4 * up * (1 - up)));
    return SurfacePoint{place, outward * along.y - vec3(0, along.x + 0.055F * ridge * along.y, 0),
                        tintAt(pot.tints, profile[v].y + run) * (1 + 0.05F * ridge + 0.12F * noise(2.5F, 3, 5))};
  });
}

/// Its eraser is at the bottom of `bounds`, and its point at the top.
void addPencil(MeshBuilder& builder, const Bounds& bounds, vec3 paint) {
  constexpr int kSides = 24;
  constexpr float kTaper = 5.6F;  // length of the point, in radii
  constexpr float kLead = 0.28F;  // in radii
  const float radius = std::clamp(bounds.max.x, 1e-5F, std::max(bounds.size().y / 12, 1e-5F));
  const auto part = [&](vec3 color, float base, std::vector<vec3> profile) {
    for (vec3& point : profile) point = point * radius + vec3(0, base, 0);
    builder.color = color;
    builder.addLathe(profile, 12);
  };
  const float foot = bounds.min.y;
  part({0.62F, 0.24F, 0.2F}, foot, {{0, 0, 0}, {0.65F, 0.05F, 0}, {0.9F, 0.4F, 0}, {0.9F, 1.6F, 0}});
  part({0.5F, 0.46F, 0.36F}, foot,
       {{0.9F, 1.5F, 0},
        {1.04F, 1.55F, 0},
        {1.04F, 2.2F, 0},
        {0.93F, 2.4F, 0},
        {1.04F, 2.6F, 0},
        {1.04F, 3.7F, 0},
        {0.93F, 3.9F, 0},
        {1.04F, 4.1F, 0},
        {1.04F, 4.8F, 0},
        {0.8F, 4.85F, 0}});
  part(vec3(0.025F), bounds.max.y, {{kLead, -kTaper * kLead, 0}, {0.05F, -0.2F, 0}, {0, -0.15F, 0}});

  // The cone cuts the corners sooner than the flats, which scallops the edge of the paint.
  const auto across = [](int u) { return std::array{1.0F, 0.915F, 0.885F, 0.915F}.at(u % 4); };
  const auto onCone = [&](int u, float out) {
    return radius * out * outwardAt(u, kSides) + vec3(0, bounds.max.y - kTaper * radius * out, 0);
  };
  builder.color = paint;
  builder.addSheet({kSides + 1, 2}, [&](int u, int v) {
    vec3 place = onCone(u, across(u));
    if (v == 0) place.y = foot + 4.5F * radius;
    return SurfacePoint{place, outwardAt(u % 4 == 0 ? u : u - u % 4 + 2, kSides), vec3(u % 4 == 0 ? 1.15F : 0.95F)};
  });
  builder.color = {0.8F, 0.56F, 0.36F};
  builder.addSheet({kSides + 1, 2}, [&](int u, int v) {
    return SurfacePoint{onCone(u, v == 0 ? across(u) : kLead), outwardAt(u, kSides) + vec3(0, 1 / kTaper, 0),
                        vec3(1 - 0.25F * unitFloat(hash(u % kSides)))};
  });
}

/// Clods, with crumbs and grains of grit on them.
void addSoil(MeshBuilder& builder, std::span<const vec3> outline, float radius) {
  constexpr int kSides = 28;
  constexpr int kRings = 7;
  constexpr int kCrumbs = 36;
  const std::vector<vec3> profile = spacedEvenly(outline, kRings);
  const auto ground = [&](int u, int v) {
    const vec3 place = outwardAt(u, kSides) * profile[v].x + vec3(0, profile[v].y, 0);
    const float clod = lumps(place * 5.0F / radius, 1);
    return SurfacePoint{.position = place + vec3(0, 0.09F * radius * clod, 0), .tint = vec3(1 + 0.7F * clod)};
  };
  builder.addSheet({kSides + 1, kRings + 1}, ground);
  Random random(1);
  builder.overlay = true;
  for (int crumb = 0; crumb < kCrumbs; ++crumb) {
    const auto side = static_cast<int>(random.index(kSides));
    builder.transform = moved(ground(side, 1 + static_cast<int>(square(random.unit()) * (kRings - 1))).position);
    builder.color = crumb % 3 == 0 ? vec3(9, 12, 14) : vec3(random.between(0.6F, 2));
    addSphere(builder, radius * (0.07F + 0.08F * vec3(random.inDisc() * 0.5F + 0.5F, 0.5F)), 2);
  }
  builder.overlay = false;
}

}  // namespace

void addTurned(MeshBuilder& builder, const Geometry& lathe) {
  const std::vector<vec3> outline = roundedPoints(lathe);
  if (outline.size() < 2) return;
  Bounds bounds;
  for (const vec3 point : outline) bounds.add(point);
  if (lathe.latheStyle == LatheStyle::Pencil) {
    addPencil(builder, bounds, lathe.paint);
  } else if (lathe.latheStyle == LatheStyle::Soil) {
    addSoil(builder, outline, std::max(bounds.max.x, 0.001F));
  } else if (lathe.latheStyle == LatheStyle::Thrown || !lathe.tints.empty()) {
    addPottery(builder, lathe, outline, bounds);
  } else {
    const int sides = bounds.max.x > 0.028F ? 24 : 14;
    const bool close = lathe.lightDetail > 0 && lathe.lightDetail < kCloseLightTexel;
    builder.addLathe(outline, close || bounds.max.x > 0.3F ? 2 * sides : sides);
  }
}

}  // namespace glowroom
