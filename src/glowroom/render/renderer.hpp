// The order of a frame. The viewer, `render` and `bench` all draw through this, and it changes nothing in the world.
#pragma once

#include "glowroom/effects/lamp_effect.hpp"
#include "glowroom/effects/steam_effect.hpp"
#include "glowroom/render/post/post_process.hpp"
#include "glowroom/render/room/see_through_pass.hpp"
#include "glowroom/scene/presentation.hpp"

namespace glowroom {

struct RenderOptions {
  ivec2 size{1280, 720};
  Show show = Show::Final;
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
  struct PaneRenderer {
    explicit PaneRenderer(Context& context) : steam(context) {}
    SteamEffect steam;
    std::optional<ViewCache> reflection;
  };

  /// What every pass of one frame shares.
  struct Job {
    const FrameSnapshot& snapshot;
    RoomDetail detail;
    Show show;
  };

  void drawEffects(const Job& job, const Frame& frame, const View& view);
  void drawPane(const Job& job, std::size_t index, const Frame& frame, const View& view, SteamView steamView);
  void inspectWax(const Job& job, const Frame& frame);
  [[nodiscard]] Surroundings surroundingsAt(const FrameSnapshot& snapshot, vec3 point) const;

  Context& context_;
  gl::Device& device_;
  RoomPass room_;
  ViewCache view_;
  LampEffect lamp_;
  std::map<std::string, PaneRenderer> panes_;
  std::optional<SeeThroughPass> seeThrough_;
  PostProcess postProcess_;
  Frame frame_;
  gl::Target output_{"picture"};
};

}  // namespace glowroom
