// The order of a frame. The viewer, `render` and `bench` all draw through this, and it changes nothing in the world.
#pragma once

#include "glowroom/render/draw_order.hpp"
#include "glowroom/render/effect_renderer.hpp"
#include "glowroom/render/post/post_process.hpp"
#include "glowroom/render/room/see_through_pass.hpp"
#include "glowroom/world/presentation.hpp"

namespace glowroom {

struct RenderOptions {
  ivec2 size{1280, 720};
  std::string show = kShowFinal;  ///< one of showNames()
  Quality quality = Quality::High;
  bool editing = false;  ///< the room is being changed from frame to frame
};

class Renderer {
 public:
  explicit Renderer(Context& context);

  /// Returns an sRGB picture with its bottom row first, good until the next draw.
  const gl::Target& draw(const FrameSnapshot& snapshot, const std::shared_ptr<const Lightmap>& light,
                         const RenderOptions& options);
  /// The last draw before its finish: in linear light, with its depth.
  [[nodiscard]] const Frame& frame() const { return frame_; }
  /// False if the last draw found the room in its cache.
  [[nodiscard]] bool redrewRoom() const { return view_.redrew(); }

 private:
  /// What every pass of one frame shares.
  struct Job {
    const FrameSnapshot& snapshot;
    std::vector<Emission> emissions;
    RoomDetail detail;
  };

  void dropUnused(const FrameSnapshot& snapshot);
  /// All of the scene as the eye or a mirror sees it.
  Frame drawView(const Job& job, ViewCache& cache, const View& view);
  void drawReflectedEmitters(const Job& job, PlanarReflection& reflection, const Frame& frame);
  void drawThroughLens(const Job& job, const Transparent& item, const Frame& frame, const View& view,
                       GLuint sharpDepth);
  void drawEffect(const Job& job, const PosedEffect& effect, const Frame& frame, const View& view, int debugView = 0);
  void drawDebugView(const Job& job, const View& view, std::string_view name);

  Context& context_;
  gl::Device& device_;
  RoomPass room_;
  ViewCache view_;
  /// By type and node; nodes that can share one have an empty name here. Then by View::scale, since
  /// reflections are smaller, and one renderer would have to make its textures anew for each.
  std::map<std::pair<const EffectType*, std::string>, std::map<int, std::unique_ptr<EffectRenderer>>> effects_;
  std::map<std::string, ViewCache> mirrors_;
  std::map<bool, DefocusedLayer> layers_;  ///< by whether it is for a view in a mirror
  std::optional<SeeThroughPass> seeThrough_;
  PostProcess postProcess_;
  Frame frame_;
  gl::Target output_{"picture"};
};

}  // namespace glowroom
