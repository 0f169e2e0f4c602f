#include "support/files.hpp"

#include <fstream>

#include "glowroom/core/error.hpp"
#include "glowroom/core/limits.hpp"

namespace glowroom {

Scratch::Scratch() {
  std::string name = (fs::temp_directory_path() / "glowroom-test-XXXXXX").string();
  path = mkdtemp(name.data());
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(path, ignored);
}

std::string Scratch::write(const std::string& name, std::string_view text) const {
  fs::create_directories((path / name).parent_path());
  std::ofstream(path / name, std::ios::binary) << text;
  return *this / name;
}

std::vector<std::string> Scratch::names() const {
  std::vector<std::string> found;
  for (const auto& entry : fs::directory_iterator(path)) found.push_back(entry.path().filename().string());
  std::ranges::sort(found);
  return found;
}

std::string contents(const fs::path& path) { return readFile(path, limits::kAssetBytes); }

Setup setupOf(const std::vector<std::string>& arguments) {
  Options options;
  for (const std::string& argument : arguments) {
    argument.find('=') == std::string::npos ? options.files.push_back(argument)
                                            : options.sets.push_back(parseAssignment(argument));
  }
  LoadReport report;
  return loadSetup(options, report);
}

World worldOf(const std::vector<std::string>& arguments) { return {setupOf(arguments), 16.0F / 9}; }

std::string refusal(const std::vector<std::string>& arguments) {
  try {
    worldOf(arguments);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

vec2 inView(const World& world, const std::string& node, vec3 local) {
  return world.lens().project(transformPoint(world.scene().worldFromNode(world.scene().named(node)), local)).value();
}

vec2 buttonInView(const World& world, const std::string& button) {
  return world.lens().project(world.layout().boundsOf(world.scene(), world.scene().named(button)).centre()).value();
}

vec3 pixel(const Image& image, int x, int y) {
  return glm::round(255.0F * image.stored(static_cast<std::size_t>(y) * image.size.x + x));
}

vec3 meanIn(const Image& image, ivec2 min, ivec2 max) {
  glm::dvec3 sum(0);
  for (int y = min.y; y < max.y; ++y) {
    for (int x = min.x; x < max.x; ++x) sum += glm::dvec3(pixel(image, x, y));
  }
  return sum / static_cast<double>((max.x - min.x) * (max.y - min.y));
}

double fractionDiffering(const Image& a, const Image& b, int levels) {
  if (a.size != b.size) return 1;
  double count = 0;
  for (std::size_t i = 0; i < a.pixels(); ++i)
    count += std::lround(255 * largest(glm::abs(a.stored(i) - b.stored(i)))) > levels ? 1 : 0;
  return count / static_cast<double>(a.pixels());
}

double meanDifference(const Image& a, const Image& b) {
  double sum = 0;
  for (std::size_t i = 0; i < a.pixels(); ++i) sum += 255 * largest(glm::abs(a.stored(i) - b.stored(i)));
  return sum / static_cast<double>(a.pixels());
}

std::optional<Value> randomValue(const Param& param, Random& random) {
  const auto number = [&] {
    const Range& range = param.range;
    if (random.chance(0.4F)) return random.chance(0.5F) ? range.min : range.max;
    return std::min(random.between(range.min, range.max), range.max);
  };
  switch (param.type) {
    case ParamType::Bool: return random.chance(0.5F);
    case ParamType::Int: return static_cast<int>(number());
    case ParamType::Float: return number();
    case ParamType::Vec2: return vec2{number(), number()};
    case ParamType::Vec3: return vec3{number(), number(), number()};
    case ParamType::Color:
      return Color{random.chance(0.3F) ? 0 : hash(static_cast<std::uint32_t>(random.index(1 << 20)))};
    case ParamType::Enum: return param.optionList()[random.index(param.optionList().size())];
    default: return std::nullopt;
  }
}

Event randomPointerEvent(Random& random) {
  using Kind = Event::Kind;
  constexpr std::array kKinds{Kind::Down, Kind::Move, Kind::Move,    Kind::Move,
                              Kind::Up,   Kind::Zoom, Kind::Breathe, Kind::Skip};
  return {.kind = kKinds.at(random.index(kKinds.size())),
          .point = random.inDisc(),
          .button = static_cast<MouseButton>(random.index(5) % 3),
          .palm = random.chance(0.2F),
          .on = random.chance(0.3F),
          .amount = random.between(-3, 3)};
}

}  // namespace glowroom
