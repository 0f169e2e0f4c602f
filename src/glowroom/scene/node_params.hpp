// The parameters of every kind of node but the effects, whose own are in sim/.
#pragma once

#include "glowroom/geometry/shapes.hpp"

namespace glowroom {

/// Where a node is, in its parent's space.
struct Placement {
  std::string parent;
  vec3 position{0};
  vec3 rotation{0};
  vec3 scale{1};
  bool visible = true;
};

struct Group {};
struct Button {};

struct Shape : Geometry {
  std::string material{};
  Color color{};
  bool shadow = true;
  std::string file{};
  float fit = 0.3F;
  std::string from{};
  Rows lead{};
};

static_assert(!std::is_polymorphic_v<Shape>, "the tables take a Shape's address for its Geometry's");

enum class Pattern {
  Plain,
  Wood,
  Planks,
  Plaster,
  Weave,
  Brushed,
  Tiles,
  Bricks,
  Rug,
  Print,
  Writing,
  Veins,
  Speckle,
  Paint,
  Grit
};
inline constexpr std::string_view kPatternNames =
    "plain wood planks plaster weave brushed tiles bricks rug print writing veins speckle paint grit";

struct Material {
  Color color = Color::rgb(0xc8c8c8);
  Color secondColor = Color::rgb(0x808080);
  Pattern pattern = Pattern::Plain;
  float patternSize = 0.5F;
  float bump = 0.5F;
  float roughness = 0.6F;
  float metallic = 0;
  float varnish = 0;
  float translucency = 0;
  float emission = 0;
  bool operator==(const Material&) const = default;
};

struct Light {
  Color color = Color::rgb(0xffd2a0);
  float strength = 0.1F;
  float radius = 0.05F;
};

/// A camera that looks at a target from some way off.
struct Viewpoint {
  vec3 target{0, 1, 0};
  float yaw = 0;
  float pitch = 0;
  float distance = 1.5F;
  float fov = 40;
  float focus = 0;
  bool operator==(const Viewpoint&) const = default;
};

struct Outside {
  float hour = 18;
  std::string image;
  float brightness = 1;
  float light = 1;
  float haze = 1;
  float traffic = 1;
  float snow = 0.3F;
  float turn = 0;
  float tilt = 0;
  float zoom = 1;
  bool operator==(const Outside&) const = default;
};

struct Display {
  float exposure = 0;
  float defocus = 1;
  float bloom = 1;
  float vignette = 0.42F;
  float grain = 1;
  float speed = 1;
  std::string camera = "room";
  int seed = 1;
};

// clang-format off
inline constexpr std::array kPlacementParams{
    param<&Placement::parent>("parent", "The node that this one moves with"),
    param<&Placement::position>("position", {-100, 100, "m"}, "x is right, y is up, and the window is towards -z"),
    param<&Placement::rotation>("rotation", {-360, 360, "deg"}, "About z, then x, then y"),
    param<&Placement::scale>("scale", {0.01F, 100}, "Along each axis; one number sets all three"),
    param<&Placement::visible>("visible", "Hiding a node also hides its children"),
};

inline constexpr std::array kSurfaceParams{
    param<&Shape::material>("material", "The material node to use").oneOf("material").starts("Surface"),
    param<&Shape::color>("color", "Tints the material"),
    param<&Shape::shadow>("shadow", "Blocks light; switch it off for a lampshade"),
    param<&Shape::lightDetail>("light_detail", {0, 0.5F, "m"}, "Spacing of light samples on the top and front; 0 chooses by size"),
};

inline constexpr Param kSizeParam = param<&Shape::size>("size", {0.001F, 100, "m"}, "Width, height and depth");
inline constexpr Param kRoundingParam = param<&Shape::rounding>("rounding", {0, 1, "m"}, "Radius of edges and corners");
inline constexpr Param kSeedParam = param<&Shape::seed>("seed", {0, 9999}, "Picks one of many arrangements");

inline constexpr Param kCopiesParam = param<&Shape::copies>("copies", {-360, 360}, "Rows of a position and a rotation, six numbers in all: the shape is repeated at each").rowsOf(6);
inline constexpr Param kFromParam = param<&Shape::from>("from", "The node that a cable comes out of; the cable moves and hides with it");

inline constexpr std::array kBoxParams{
    kSizeParam,
    kRoundingParam,
    param<&Shape::boxStyle>("style", "What fills the box: half of an open book, a cushion, folded cloth, lying snow or a brick face").oneOf(kBoxStyleNames),
    kSeedParam,
    kCopiesParam,
};
inline constexpr std::array kSphereParams{kSizeParam, kCopiesParam};
inline constexpr std::array kLatheParams{
    param<&Shape::points>("points", {-100, 100, "m"}, "Rows of [radius, y], from the bottom up round the outside").rowsOf(2),
    kRoundingParam,
    param<&Shape::latheStyle>("style", "Uneven as from a potter's wheel, a pencil of the outline's size, or crumbly soil").oneOf(kLatheStyleNames),
    param<&Shape::tints>("tints", {-100, 100}, "Rows of [y, red, green, blue], from the bottom up, which multiply the colour").rowsOf(4),
    kCopiesParam,
};
inline constexpr std::array kTubeParams{
    param<&Shape::points>("points", {-100, 100, "m"}, "Rows of [x, y, z] along the tube").rowsOf(3),
    param<&Shape::radius>("radius", {0.0002F, 1, "m"}, "Of the tube"),
    kRoundingParam,
    param<&Shape::flare>("flare", {0, 2}, "How much wider the ends are, as where a handle joins a mug"),
    param<&Shape::flatten>("flatten", {-0.95F, 0.95F}, "Makes a strap of it, thin one way (below 0) or the other"),
    kFromParam,
    param<&Shape::lead>("lead", {-100, 100, "m"}, "Rows of [x, y, z] that come before the points, in the space of the node that it comes from").rowsOf(3),
    kCopiesParam,
};
inline constexpr std::array kMouldingParams{
    param<&Shape::points>("points", {-100, 100, "m"}, "Rows of [x, y] along the moulding; end on the first to close a frame").rowsOf(2),
    param<&Shape::outline>("outline", {-100, 100, "m"}, "Its section, from left to right: rows of [distance to the right of the path, z]").rowsOf(2),
    kRoundingParam,
    kCopiesParam,
};
inline constexpr std::array kGarlandParams{
    param<&Shape::points>("points", {-100, 100, "m"}, "Rows of [x, y, z] along the wire").rowsOf(3),
    param<&Shape::count>("bulbs", {1, 200}, "Spread along the wire"),
    param<&Shape::radius>("radius", {0.0002F, 1, "m"}, "Of a bulb"),
    kRoundingParam,
    kSeedParam,
};
inline constexpr std::array kFittingParams{
    param<&Shape::fitting>("style", "Which fitting it is; a socket has a plug in it").oneOf(kFittingNames),
    kSizeParam,
    kCopiesParam,
};
inline constexpr std::array kClothParams{
    kSizeParam,
    param<&Shape::count>("folds", {1, 64}, "The cloth hangs down from the node in this many folds"),
    param<&Shape::gather>("gather", {-0.9F, 0.9F}, "How far it is drawn to the left (below 0) or right, low down"),
    kSeedParam,
};
inline constexpr std::array kBooksParams{
    kSizeParam,
    param<&Shape::count>("count", {1, 200}, "Books in the row, spines towards +z"),
    param<&Shape::askew>("askew", {0, 45, "deg"}, "How far each may be turned on its neighbour, as in a pile"),
    kSeedParam,
};
inline constexpr std::array kPlantParams{kSizeParam, param<&Shape::count>("leaves", {1, 200}, "Each on its own stalk"), kSeedParam};
inline constexpr std::array kModelParams{
    param<&Shape::file>("file", "A glTF, GLB or OBJ file").path(),
    param<&Shape::fit>("fit", {0.001F, 100, "m"}, "The model is scaled so that its longest side is this long"),
};

inline constexpr std::array kMaterialParams{
    param<&Material::color>("color", "The main colour"),
    param<&Material::secondColor>("second_color", "The pattern's other colour"),
    param<&Material::pattern>("pattern", "A procedural texture").oneOf(kPatternNames),
    param<&Material::patternSize>("pattern_size", {0.005F, 20, "m"}, "The pattern repeats after this distance"),
    param<&Material::bump>("bump", {0, 4}, "Depth of the pattern's relief"),
    param<&Material::roughness>("roughness", {0.03F, 1}, "From a mirror finish to matt"),
    param<&Material::metallic>("metallic", {0, 1}, "1 for bare metal"),
    param<&Material::varnish>("varnish", {0, 1}, "A clear coat that strengthens reflections and fills the relief"),
    param<&Material::translucency>("translucency", {0, 1}, "How much light comes through a thin sheet, such as a leaf or a curtain"),
    param<&Material::emission>("emission", {0, 50}, "Glows in its own colour; add a light node to light the room with it"),
};

inline constexpr std::array kLightParams{
    param<&Light::color>("color", "Of the light"),
    param<&Light::strength>("strength", {0, 20}, "Brightness of white paper one metre away"),
    param<&Light::radius>("radius", {0.005F, 1, "m"}, "A larger light has softer shadows"),
};

inline constexpr std::array kViewpointParams{
    param<&Viewpoint::target>("target", {-100, 100, "m"}, "The point looked at, in the parent's space"),
    param<&Viewpoint::yaw>("yaw", {-360, 360, "deg"}, "0 looks towards -z; more moves the eye to the right"),
    param<&Viewpoint::pitch>("pitch", {-89, 89, "deg"}, "More looks down from higher up"),
    param<&Viewpoint::distance>("distance", {0.01F, 50, "m"}, "From the target"),
    param<&Viewpoint::fov>("fov", {5, 120, "deg"}, "Field of view over the picture's shorter side"),
    param<&Viewpoint::focus>("focus", {0, 1000, "m"}, "How far ahead the lens is focused; 0 for the target"),
};

inline constexpr std::array kOutsideParams{
    param<&Outside::hour>("hour", {15, 22, "h"}, "Time of day, from afternoon to night"),
    param<&Outside::image>("image", "A photo or an HDR panorama to show in place of the city").path(),
    param<&Outside::brightness>("brightness", {0, 8}, "Of the view").starts("More outside"),
    param<&Outside::light>("light", {0, 4}, "How strongly the sky lights the room"),
    param<&Outside::haze>("haze", {0, 4}, "How soon distant buildings fade"),
    param<&Outside::traffic>("traffic", {0, 1}, "Share of the cars that are out"),
    param<&Outside::snow>("snow", {0, 1}, "How thickly snow falls"),
    param<&Outside::turn>("turn", {-180, 180, "deg"}, "Turns the view about the vertical"),
    param<&Outside::tilt>("tilt", {-60, 60, "deg"}, "Moves a photo or a panorama up or down"),
    param<&Outside::zoom>("zoom", {0.25F, 8}, "Enlarges a photo or a panorama; at 1 a photo just fills the glass"),
};

inline constexpr std::array kDisplayParams{
    param<&Display::exposure>("exposure", {-4, 4, "stops"}, "Brightness of the whole picture"),
    param<&Display::defocus>("defocus", {0, 4}, "How far things that are out of focus blur; 0 is a pinhole, and 1 an aperture of 21 mm"),
    param<&Display::bloom>("bloom", {0, 4}, "Glow round bright things").starts("More display"),
    param<&Display::vignette>("vignette", {0, 1}, "Darkens the corners"),
    param<&Display::grain>("grain", {0, 4}, "A camera's fine noise; 0 gives smaller files"),
    param<&Display::speed>("speed", {0, 8}, "How fast time runs"),
    param<&Display::camera>("camera", "The view to start from: a camera, or any node to frame").oneOf("camera"),
    param<&Display::seed>("seed", {0, 0x1p31F - 128}, "Of all that is random in the effects"),
};
// clang-format on

}  // namespace glowroom
