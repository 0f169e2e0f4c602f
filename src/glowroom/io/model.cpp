#include "glowroom/io/model.hpp"

#include "glowroom/core/error.hpp"
#include "glowroom/core/limits.hpp"
#include "glowroom/core/text.hpp"
#include "glowroom/io/model/formats.hpp"

namespace glowroom {

Model loadModel(const fs::path& path, LoadReport& report) {
  if (!isModelFile(path)) throw InputError("{}: a model must be a .gltf, .glb or .obj file", path.string());
  std::string bytes = withoutByteOrderMark(readFile(path, limits::kAssetBytes));
  return at(path.string(), [&] {
    ModelFiles files(path, report);
    const bool obj = sameName(path.extension().string(), ".obj");
    return Model(obj ? readObj(bytes, files) : readGltf(std::move(bytes), files));
  });
}

bool isModelFile(const fs::path& path) {
  const std::string extension = lowercase(path.extension().string());
  return extension == ".gltf" || extension == ".glb" || extension == ".obj";
}

}  // namespace glowroom
