// The GPU's copies of a render scene's meshes, pictures, patterns and baked light.
#pragma once

#include "glowroom/gl/device.hpp"
#include "glowroom/lightmap/baker.hpp"
#include "glowroom/render/room/gpu_mesh.hpp"

namespace glowroom {

class RoomAssets {
 public:
  explicit RoomAssets(gl::Device& device);

  /// Uploads what is new and frees what has gone. `light` may be for an earlier render scene.
  void update(const RenderScene& renderScene, const std::shared_ptr<const Lightmap>& light);

  [[nodiscard]] GpuMesh& mesh(const Drawable& drawable) { return meshes_.at(drawable.mesh); }
  [[nodiscard]] const gl::Object& sampler(const Sampler& sampler) const { return samplers_.at(sampler); }
  [[nodiscard]] GLuint lightmap(const Drawable& drawable) const;
  [[nodiscard]] GLuint picture(const std::shared_ptr<const Image>& image) const;
  /// Plain is soft noise, which the sky uses for clouds.
  [[nodiscard]] GLuint pattern(Pattern pattern) const { return patterns_.at(pattern).id(); }

 private:
  void updatePictures(const RenderScene& renderScene);
  void makePattern(Pattern pattern);
  void uploadLight();

  gl::Device& device_;
  std::map<std::shared_ptr<const RayMesh>, GpuMesh> meshes_;
  std::map<std::shared_ptr<const Image>, gl::Texture> pictures_;
  std::map<Sampler, gl::Object> samplers_;
  std::map<Pattern, gl::Texture> patterns_;
  int patternsRevision_ = 0;
  std::shared_ptr<const Lightmap> light_;
  std::map<std::pair<std::string, int>, gl::Texture> lightTextures_;
  gl::Texture unbakedShape_;
  gl::Texture unbakedModel_;
};

}  // namespace glowroom
