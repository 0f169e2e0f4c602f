// Everything about a lava lamp that can be tuned. The lamp's space has y up from the underside of its base.
#pragma once

#include "glowroom/core/params.hpp"
#include "glowroom/sim/look.hpp"

namespace glowroom {

enum class Motion { Simulated, Keyframed };
enum class Tracer { Fast, Plain, Exact };
enum class Outline { Tapered, Rocket, Cylinder };
enum class Finish { Steel, Brass, Copper, Black };

inline constexpr int kMaxBlobs = 1024;
inline constexpr int kMaxBubbles = 16;

struct LampParams {
  std::string scheme = "ember";
  bool on = true;
  int blobs = 10;
  float smoothness = 0.013F;
  float speed = 1;
  float glow = 1;
  Look look = Look::Physical;
  Motion motion = Motion::Simulated;

  float heat = 1;
  float viscosity = 1;
  float wax = 0.19F;
  bool coldStart = false;

  Outline outline = Outline::Tapered;
  Finish finish = Finish::Brass;
  float upperApex = 0.63F;
  float upperAngle = 7.3F;
  float lowerApex = -0.04F;
  float lowerAngle = 15.5F;
  float coneBlend = 0.012F;
  float vesselBlend = 0.004F;

  float light = 1;
  float fadeSeconds = 1.5F;
  float density = 1;
  int bubbles = 7;

  float blobSize = 0.0135F;
  float sizeVariety = 0.45F;
  float loopSeconds = 60;
  vec2 topSphere{0.392F, 0.036F};
  vec2 bottomSphere{0.092F, 0.07F};
  Rows keyframes;

  float lightHeight = 0.135F;
  float heightScale = 3;
  float heightWeight = 0.85F;
  float edge0 = 0;
  float edge1 = 1;
  float rimPower = 2;
  bool liquid = true;

  Tracer tracer = Tracer::Fast;
  int steps = 100;
  float threshold = 0.0001225F;
  float maxDistance = 1;

  bool operator==(const LampParams&) const = default;

  /// Moves the cones to where `outline` has them.
  void applyOutline() {
    constexpr std::array kCones{vec4(0.63F, 7.3F, -0.04F, 15.5F), vec4(0.53F, 9.5F, -0.09F, 9.5F),
                                vec4(6.5F, 0.4F, -6, 0.4F)};
    const vec4 cones = kCones.at(static_cast<std::size_t>(outline));
    upperApex = cones[0];
    upperAngle = cones[1];
    lowerApex = cones[2];
    lowerAngle = cones[3];
    coneBlend = outline == Outline::Rocket ? 0.026F : 0.012F;
  }

  /// Past 16 shapes, lengths shrink so that the wax keeps its volume.
  [[nodiscard]] float crowding() const { return std::cbrt(ratio(16, std::max(blobs, 16))); }
  [[nodiscard]] float blend() const { return smoothness * crowding(); }
};

// clang-format off
inline constexpr std::array kLampParams{
    param<&LampParams::scheme>("scheme", "The colour scheme; the button on the base picks the next").oneOf("scheme").needed(),
    param<&LampParams::on>("on", "The bulb. Switched off, the wax cools and settles"),
    param<&LampParams::blobs>("blobs", {0, kMaxBlobs}, "Moving shapes"),
    param<&LampParams::smoothness>("smoothness", {0, 0.06F, "m"}, "Blend width of the smooth union; past 16 shapes it shrinks as they do"),
    param<&LampParams::speed>("speed", {0, 8}, "How fast the wax's time runs"),
    param<&LampParams::glow>("glow", {0, 4}, "Brightness of the wax and liquid"),
    param<&LampParams::look>("look", "Wax lit through its thickness behind glass, or the published rim shading").oneOf(kLookNames),
    param<&LampParams::motion>("motion", "Wax moved by heat, or spheres on keyframes").oneOf("simulated keyframed"),

    param<&LampParams::heat>("heat", {0, 2}, "At 0 the wax barely lifts; at 2 it stays at the top").starts("Simulation"),
    param<&LampParams::viscosity>("viscosity", {0.25F, 4}, "Thick liquid makes slow blobs that wobble less"),
    param<&LampParams::wax>("wax", {0.05F, 0.35F}, "The wax's share of the bottle"),
    param<&LampParams::coldStart>("cold_start", "Start from a cold plug of wax, and warm up within two minutes"),

    param<&LampParams::outline>("outline", "The style of base and cap; also sets the cones").oneOf("tapered rocket cylinder")
        .then([](void* lamp) { static_cast<LampParams*>(lamp)->applyOutline(); }).starts("Shape"),
    param<&LampParams::finish>("finish", "The metal of base and cap").oneOf("steel brass copper black"),
    param<&LampParams::upperApex>("upper_apex", {0.4F, 8, "m"}, "Height of the tip of the cone that narrows upward"),
    param<&LampParams::upperAngle>("upper_angle", {0.3F, 30, "deg"}, "That cone's angle from its axis"),
    param<&LampParams::lowerApex>("lower_apex", {-8, 0.11F, "m"}, "Height of the tip of the cone that narrows downward"),
    param<&LampParams::lowerAngle>("lower_angle", {0.3F, 45, "deg"}, "That cone's angle from its axis"),
    param<&LampParams::coneBlend>("cone_blend", {0, 0.04F, "m"}, "Rounds the belly, where the cones meet"),
    param<&LampParams::vesselBlend>("vessel_blend", {0, 0.03F, "m"}, "Rounds the wax where it meets the glass"),

    param<&LampParams::light>("light", {0, 4}, "How strongly the lamp lights the room").starts("Light"),
    param<&LampParams::fadeSeconds>("fade_seconds", {0, 10, "s"}, "Time to change from one scheme to the next"),
    param<&LampParams::density>("density", {0.2F, 4}, "Physical look: how much light the wax absorbs"),
    param<&LampParams::bubbles>("bubbles", {0, kMaxBubbles}, "Physical look: air bubbles in the liquid"),

    param<&LampParams::blobSize>("blob_size", {0.002F, 0.04F, "m"}, "Mean radius of the keyframed spheres; past 16 they shrink").starts("Keyframes"),
    param<&LampParams::sizeVariety>("size_variety", {0, 0.9F}, "How much generated spheres differ in size"),
    param<&LampParams::loopSeconds>("loop_seconds", {2, 600, "s"}, "Length of the keyframed loop"),
    param<&LampParams::topSphere>("top_sphere", {0, 0.5F, "m"}, "Height and radius of the still sphere at the top"),
    param<&LampParams::bottomSphere>("bottom_sphere", {0, 0.5F, "m"}, "Height and radius of the still sphere at the bottom"),
    param<&LampParams::keyframes>("keyframes", {-1, kMaxBlobs}, "Rows of [sphere, time, x, y, z, size]; spheres with none get generated ones").rowsOf(6),

    param<&LampParams::lightHeight>("light_height", {0, 0.5F, "m"}, "Where the height term is brightest").starts("Classic shading"),
    param<&LampParams::heightScale>("height_scale", {0, 20, "1/m"}, "How fast the height term falls off"),
    param<&LampParams::heightWeight>("height_weight", {0, 2}, "Strength of the height term"),
    param<&LampParams::edge0>("edge0", {0, 1}, "Lower edge of the height term's smoothstep"),
    param<&LampParams::edge1>("edge1", {0, 1}, "Upper edge of the height term's smoothstep"),
    param<&LampParams::rimPower>("rim_power", {0.1F, 10}, "Higher values keep the outer colour nearer the rim"),
    param<&LampParams::liquid>("liquid", "Colour the liquid"),

    param<&LampParams::tracer>("tracer", "Culled and fast; the published march; or that march run to convergence").oneOf("fast plain exact").starts("Tracing"),
    param<&LampParams::steps>("steps", {1, 500}, "Most steps of the plain tracer"),
    param<&LampParams::threshold>("threshold", {0.000001F, 0.005F, "m"}, "The plain tracer stops this close to the wax"),
    param<&LampParams::maxDistance>("max_distance", {0.001F, 1, "m"}, "A ray gives up this far into the bottle"),
};
// clang-format on

}  // namespace glowroom
