#include "glowroom/io/video.hpp"

#include <deque>
#include <future>
#include <regex>
#include <sstream>

#include "glowroom/core/error.hpp"
#include "glowroom/core/interrupt.hpp"
#include "glowroom/core/text.hpp"
#include "glowroom/io/picture.hpp"
#include "glowroom/platform/process.hpp"
#include "glowroom/platform/safe_file.hpp"

namespace glowroom {
namespace {

/// Splits a name such as frames-%04d.png into what comes before the number, its width, and what comes after.
/// As in ffmpeg, %4d is padded with zeros too; but my%20dog.png, from a browser, is only a name.
bool matchNumbered(const std::string& name, std::smatch& parts) {
  static const std::regex kNumbered(R"((.*)%(0\d\d?|\d)?d(.*))");
  return name.size() < 1024 && std::regex_match(name, parts, kNumbered);
}

class PngSink : public FrameSink {
 public:
  explicit PngSink(Job job) : job_(std::move(job)) {
    for (int frame = 0; frame < job_.frames; ++frame) {
      if (frame == 0 || isPresent(pathOf(frame))) checkWritable(pathOf(frame), job_.inputs);
      throwIfInterrupted();
    }
  }

  void add(Image frame) override {
    waitUntil(std::clamp<std::size_t>(std::thread::hardware_concurrency(), 2, 8) - 1);
    jobs_.push_back(std::async(std::launch::async, [this, path = pathOf(count_++), image = std::move(frame)] {
      const std::string png = encodePng(image);
      PendingFile(path, IfExists::Replace, job_.inputs).writeAndCommit(png);
    }));
  }
  void finish() override { waitUntil(0); }

 private:
  [[nodiscard]] fs::path pathOf(int index) const {
    const std::string name = job_.path.filename().string();
    std::smatch parts;
    if (!matchNumbered(name, parts)) return job_.path;
    return job_.path.parent_path() /
           fmt::format("{}{:0{}}{}", parts.str(1), index + 1, parts[2].matched ? std::stoi(parts[2]) : 1, parts.str(3));
  }

  void waitUntil(std::size_t running) {
    for (; jobs_.size() > running; jobs_.pop_front()) jobs_.front().get();
  }

  Job job_;
  int count_ = 0;
  std::deque<std::future<void>> jobs_;
};

class Ffmpeg {
 public:
  /// `options` is split at spaces, and each @ in it stands for the next file, which is kept as one argument.
  Ffmpeg(const std::string& options, std::initializer_list<const PendingFile*> files)
      : process_(arguments(options, files)) {}

  [[nodiscard]] bool write(std::span<const std::uint8_t> bytes) const { return process_.write(bytes); }

  /// Throws std::runtime_error if it failed. The exit status of version 5 misses a write that fails as the file is
  /// closed, so any error that it logs counts too.
  void finish() {
    const Process::Result result = process_.finish();
    std::string cause = "it gave no reason";
    std::istringstream lines(result.errors);
    for (std::string line; std::getline(lines, line); cause = line) {
      for (const std::string_view level : {"[error] ", "[fatal] ", "[panic] "}) {
        if (const std::size_t at = line.find(level); at != std::string::npos) fail(line.substr(at + level.size()));
      }
    }
    if (!result.succeeded) fail(cause);
  }

 private:
  [[noreturn]] static void fail(const std::string& cause) { throw std::runtime_error("ffmpeg failed: " + cause); }

  static std::vector<std::string> arguments(const std::string& options,
                                            std::initializer_list<const PendingFile*> files) {
    std::vector<std::string> list;
    std::istringstream words("ffmpeg -hide_banner -loglevel level+error -nostdin -y " + options);
    const auto* file = files.begin();
    for (std::string word; words >> word;) list.push_back(word == "@" ? "file:" + (*file++)->path().string() : word);
    return list;
  }

  Process process_;
};

std::string encoderOptions(OutputKind kind) {
  // Players assume BT.709, and ffmpeg would otherwise convert by BT.601 and say nothing. Newer versions take
  // the tags only from the frames, and not from options.
  const std::string bt709 =
      "-vf scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd,format=yuv420p,"
      "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv ";
  if (kind == OutputKind::Mp4) return bt709 + "-c:v libx264 -preset veryfast -crf 15 -movflags +faststart -f mp4";
  if (kind == OutputKind::WebM)
    return bt709 + "-c:v libvpx-vp9 -crf 20 -b:v 0 -deadline realtime -cpu-used 6 -row-mt 1 -f webm";
  return "-c:v utvideo -pix_fmt gbrp -f nut";
}

class VideoSink : public FrameSink {
 public:
  explicit VideoSink(const Job& job)
      : path_(job.path),
        file_(job.path, IfExists::Replace, job.inputs),
        encoder_(fmt::format("-f rawvideo -pix_fmt rgba -s {}x{} -r {} -i - {} @", job.size.x, job.size.y, job.fps,
                             encoderOptions(outputKindOf(job.path))),
                 {&file_}) {}

  void add(Image frame) override {
    if (writing_.valid() && !writing_.get()) fail();
    writing_ = std::async(std::launch::async, [this, image = std::move(frame)] { return encoder_.write(image.bytes); });
  }

  void finish() override {
    if (writing_.valid() && !writing_.get()) fail();
    encoder_.finish();
    if (outputKindOf(path_) != OutputKind::Gif) {
      file_.commit();
      return;
    }
    // One palette for all frames, or colours flicker. In passes over a lossless copy, so that memory stays flat.
    const PendingFile palette(path_, IfExists::Keep);
    PendingFile gif(path_, IfExists::Replace);
    Ffmpeg("-f nut -i @ -vf palettegen -c:v png -f image2pipe @", {&file_, &palette}).finish();
    Ffmpeg("-f nut -i @ -f png_pipe -i @ -lavfi paletteuse=dither=bayer:bayer_scale=4 -f gif @",
           {&file_, &palette, &gif})
        .finish();
    gif.commit();
  }

 private:
  [[noreturn]] void fail() {
    encoder_.finish();
    throw std::runtime_error("ffmpeg stopped before the last frame");
  }

  fs::path path_;
  PendingFile file_;
  Ffmpeg encoder_;
  std::future<bool> writing_;
};

}  // namespace

OutputKind outputKindOf(const fs::path& path) {
  const std::string name = path.filename().string();
  const std::string extension = lowercase(path.extension().string());
  if (std::smatch parts; extension == ".png")
    return matchNumbered(name, parts) ? OutputKind::Frames : OutputKind::Still;
  if (extension == ".mp4") return OutputKind::Mp4;
  if (extension == ".webm") return OutputKind::WebM;
  if (extension == ".gif") return OutputKind::Gif;
  throw InputError("{}: the output must be .png, .mp4, .webm, .gif or a name such as frames-%04d.png", path.string());
}

std::unique_ptr<FrameSink> FrameSink::open(const Job& job) {
  if (outputKindOf(job.path) <= OutputKind::Frames) return std::make_unique<PngSink>(job);
  return std::make_unique<VideoSink>(job);
}

}  // namespace glowroom
