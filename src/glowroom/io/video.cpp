#include "glowroom/io/video.hpp"

#include <deque>
#include <future>
#include <regex>
#include <sstream>

#include "glowroom/core/error.hpp"
#include "glowroom/core/text.hpp"
#include "glowroom/io/picture.hpp"
#include "glowroom/platform/process.hpp"
#include "glowroom/platform/system.hpp"

namespace glowroom {
namespace {

/// Splits a name such as frames-%04d.png into what comes before the number, its width, and what comes after.
bool matchNumbered(const std::string& name, std::smatch& parts) {
  static const std::regex kNumbered(R"((.*)%(?:0(\d))?d(.*))");
  return name.size() < 1024 && std::regex_match(name, parts, kNumbered);
}

class PngSink : public FrameSink {
 public:
  explicit PngSink(fs::path path) : path_(std::move(path)) { const PendingFile trial(pathOf(0)); }

  void add(Image frame) override {
    waitUntil(std::clamp<std::size_t>(std::thread::hardware_concurrency(), 2, 8) - 1);
    jobs_.push_back(std::async(std::launch::async, [path = pathOf(count_++), image = std::move(frame)] {
      const std::string png = encodePng(image);
      PendingFile(path).writeAndCommit(png);
    }));
  }
  void finish() override { waitUntil(0); }

 private:
  [[nodiscard]] fs::path pathOf(int index) const {
    const std::string name = path_.filename().string();
    std::smatch parts;
    if (!matchNumbered(name, parts)) return path_;
    return path_.parent_path() /
           fmt::format("{}{:0{}}{}", parts.str(1), index + 1, parts[2].matched ? std::stoi(parts[2]) : 1, parts.str(3));
  }

  void waitUntil(std::size_t running) {
    for (; jobs_.size() > running; jobs_.pop_front()) jobs_.front().get();
  }

  fs::path path_;
  int count_ = 0;
  std::deque<std::future<void>> jobs_;
};

/// `options` is split at spaces, and each @ in it stands for the next file, which is kept as one argument.
std::vector<std::string> ffmpeg(const std::string& options, std::initializer_list<const PendingFile*> files) {
  std::vector<std::string> arguments;
  std::istringstream words("ffmpeg -hide_banner -loglevel error -nostdin -y " + options);
  const auto* file = files.begin();
  for (std::string word; words >> word;) arguments.push_back(word == "@" ? "file:" + (*file++)->path().string() : word);
  return arguments;
}

std::string encoderOptions(OutputKind kind) {
  // Players assume BT.709, and ffmpeg would otherwise convert by BT.601 and say nothing.
  const std::string bt709 =
      "-vf scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd,format=yuv420p "
      "-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv ";
  if (kind == OutputKind::Mp4) return bt709 + "-c:v libx264 -preset veryfast -crf 15 -movflags +faststart -f mp4";
  if (kind == OutputKind::WebM)
    return bt709 + "-c:v libvpx-vp9 -crf 20 -b:v 0 -deadline realtime -cpu-used 6 -row-mt 1 -f webm";
  return "-c:v utvideo -pix_fmt gbrp -f nut";
}

class VideoSink : public FrameSink {
 public:
  VideoSink(const fs::path& path, ivec2 size, double fps)
      : path_(path),
        file_(path),
        encoder_(ffmpeg(fmt::format("-f rawvideo -pix_fmt rgba -s {}x{} -r {} -i - {} @", size.x, size.y, fps,
                                    encoderOptions(outputKindOf(path))),
                        {&file_})) {}

  void add(Image frame) override {
    if (writing_.valid() && !writing_.get()) fail();
    writing_ = std::async(std::launch::async, [this, image = std::move(frame)] { return encoder_.write(image.bytes); });
  }

  void finish() override {
    if (writing_.valid() && !writing_.get()) fail();
    encoder_.finish();
    if (outputKindOf(path_) != OutputKind::Gif) return file_.commit();
    // One palette for all frames, or colours flicker. In passes over a lossless copy, so that memory stays flat.
    const PendingFile palette(path_);
    PendingFile gif(path_);
    Process(ffmpeg("-f nut -i @ -vf palettegen -c:v png -f image2pipe @", {&file_, &palette})).finish();
    Process(ffmpeg("-f nut -i @ -f png_pipe -i @ -lavfi paletteuse=dither=bayer:bayer_scale=4 -f gif @",
                   {&file_, &palette, &gif}))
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
  Process encoder_;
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

std::unique_ptr<FrameSink> FrameSink::open(const fs::path& path, ivec2 size, double fps) {
  if (outputKindOf(path) <= OutputKind::Frames) return std::make_unique<PngSink>(path);
  return std::make_unique<VideoSink>(path, size, fps);
}

}  // namespace glowroom
