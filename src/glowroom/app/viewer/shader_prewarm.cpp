#include "glowroom/app/viewer/shader_prewarm.hpp"

#include "glowroom/gl/shaders.hpp"

namespace glowroom {

std::vector<gl::ProgramKey> programsToPrewarm(const RenderScene& renderScene) {
  const ivec2 now(renderScene.emitters.size(), renderScene.lights.size());
  std::vector<gl::ProgramKey> programs;
  for (const ivec2 counts : {now, now + ivec2(1, 0), now + ivec2(0, 1)}) {
    std::vector<gl::ProgramKey> keys = gl::declaredPrograms({{"EMITTERS", {counts.x}}, {"LIGHTS", {counts.y}}});
    // The first thing that people do is to move the camera.
    std::stable_partition(keys.begin(), keys.end(),
                          [](const gl::ProgramKey& key) { return key.variant.contains("DIRECT"); });
    for (const gl::ProgramKey& key : keys) {
      if (std::ranges::count(programs, key) == 0) programs.push_back(key);
    }
  }
  return programs;
}

ShaderPrewarm::ShaderPrewarm(const RenderScene& renderScene)
    : job_(std::async(std::launch::async, [this, programs = programsToPrewarm(renderScene)] {
        spare_.use([&] {
          for (const gl::ProgramKey& key : programs) {
            if (!stop_.stop_requested()) gl::ShaderLibrary().get(key);
          }
        });
      })) {}

}  // namespace glowroom
