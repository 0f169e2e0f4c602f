// Where drawn frames go: a still, numbered frames, or a video through ffmpeg.
#pragma once

#include <memory>

#include "glowroom/core/files.hpp"
#include "glowroom/core/image.hpp"

namespace glowroom {

enum class OutputKind { Still, Frames, Mp4, WebM, Gif };

/// By the file's name. Throws InputError for any other.
OutputKind outputKindOf(const fs::path& path);

/// Encodes on other threads while the caller draws. Destroyed before finish(), it leaves no broken file, and any
/// earlier video of that name as it was.
class FrameSink {
 public:
  struct Job {
    fs::path path;
    ivec2 size{0};
    double fps = 0;
    int frames = 0;
    std::vector<fs::path> inputs;  ///< which must not be written over
  };

  /// Throws at once if the output could not be written.
  static std::unique_ptr<FrameSink> open(const Job& job);

  virtual ~FrameSink() = default;
  virtual void add(Image frame) = 0;
  virtual void finish() = 0;
};

}  // namespace glowroom
