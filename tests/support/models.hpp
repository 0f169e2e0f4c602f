// Small models, made on the spot.
#pragma once

#include <nlohmann/json.hpp>

#include "support/pictures.hpp"

namespace glowroom {

using Json = nlohmann::json;

/// A glTF file to change. It starts as an upright square, facing +z, that shows quarters().
class Gltf {
 public:
  enum Component { Byte = 5120, UnsignedByte, Short, UnsignedShort, UnsignedInt = 5125, Float };

  Gltf();

  Json json;

  Json& primitive() { return json["meshes"][0]["primitives"][0]; }
  Json& attributes() { return primitive()["attributes"]; }
  Json& material() { return json["materials"][0]; }
  Json& pbr() { return material()["pbrMetallicRoughness"]; }

  /// Each returns the new thing's index.
  int addView(std::string_view bytes);
  int addAccessor(const std::vector<double>& numbers, const std::string& type, Component component = Float,
                  bool normalized = false);
  int addTexture(std::string_view file);
  void require(const std::string& extension);

  /// The square's own attributes and indices.
  void compressWithMeshopt();
  void compressWithDraco();

  [[nodiscard]] std::string asGlb() const;
  /// With its buffer in a data address.
  [[nodiscard]] std::string asText() const;

 private:
  std::string buffer_;
};

inline const std::vector<double> kSquareCorners{0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0};
inline const std::vector<double> kSquareUvs{0, 1, 1, 1, 1, 0, 0, 0};

/// The same square as an OBJ file, whose material is `m` of square.mtl.
inline constexpr std::string_view kSquareObj =
    "mtllib square.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 "
    "4/4\n";

std::string base64(std::string_view bytes);

/// A scene file of one white light, in which a model fills the middle 80% of a square picture.
inline constexpr std::string_view kStudio = R"(
study = { remove = true }
model_spot = { type = "group" }
key = { type = "light", position = [0.2, 1.0, 0.9], color = "#ffffff", strength = 1.2 }
room = { target = [0, 0.15, 0], yaw = 0, pitch = 0, distance = 0.515, fov = 40 }
display = { bloom = 0, vignette = 0, defocus = 0, grain = 0 }
)";

}  // namespace glowroom
