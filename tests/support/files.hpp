// Scratch files, ready-made worlds and pictures, for all kinds of test.
#pragma once

#include <gmock/gmock.h>

#include "glowroom/app/cli/options.hpp"
#include "glowroom/io/picture.hpp"
#include "glowroom/nodes/lamp/lamp_node.hpp"
#include "glowroom/nodes/steam/pane_node.hpp"

namespace glowroom {

using testing::HasSubstr;

/// A folder that is removed at the end of the test.
class Scratch {
 public:
  Scratch();
  ~Scratch();

  [[nodiscard]] std::string operator/(const std::string& name) const { return (path / name).string(); }
  /// Returns the file's path.
  std::string write(const std::string& name, std::string_view text) const;
  [[nodiscard]] std::vector<std::string> names() const;

  fs::path path;
};

std::string contents(const fs::path& path);

/// Each argument is KEY=VALUE or a file, as on the command line.
Setup setupOf(const std::vector<std::string>& arguments);
World worldOf(const std::vector<std::string>& arguments = {});
/// The message of the InputError that loading them gives, or "accepted".
std::string refusal(const std::vector<std::string>& arguments);

/// Where a point in a node's space is in the view.
vec2 inView(const World& world, const std::string& node, vec3 local = {});
vec2 buttonInView(const World& world, const std::string& button = "button");

/// From 0 to 255; y is from the top.
vec3 pixel(const Image& image, int x, int y);
vec3 meanIn(const Image& image, ivec2 min, ivec2 max);
/// The share of pixels in which some channel differs by more than `levels`.
double fractionDiffering(const Image& a, const Image& b, int levels);
double meanDifference(const Image& a, const Image& b);

/// Any value that the parameter allows, often one of its ends. Nothing for a name, a file or rows.
std::optional<Value> randomValue(const Param& param, Random& random);
Event randomPointerEvent(Random& random);

#define NEEDS_DATA() \
  if (!fs::exists(DATA_FOLDER "/gltf")) GTEST_SKIP() << "set GLOWROOM_TEST_DATA to run this"

}  // namespace glowroom
