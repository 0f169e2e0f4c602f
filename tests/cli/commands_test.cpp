#include <nlohmann/json.hpp>

#include <fmt/format.h>

#include <csignal>

#include "support/child.hpp"

namespace glowroom {
namespace {

using testing::ElementsAre;

Image firstFrameOf(const std::string& video, const Scratch& scratch) {
  run({"ffmpeg", "-y", "-i", "file:" + video, "-frames:v", "1", "-sws_flags", "accurate_rnd+full_chroma_int",
       scratch / "decoded.png"});
  return loadPicture(scratch / "decoded.png", PictureUse::ColorTexture);
}

std::string probe(const std::string& video, const std::string& fields) {
  return run({"ffprobe", "-v", "error", "-count_frames", "-show_entries", "stream=" + fields, "-of", "csv=p=0",
              "file:" + video})
      .out;
}

TEST(Cli, BadArgumentsExitWithTwoAndOneLine) {
  const Scratch scratch;
  const std::vector<std::pair<Arguments, std::string>> cases{{{"--set", "lamp.blobz=1"}, "did you mean 'lamp.blobs'"},
                                                             {{"--set", "lamp.heat=nan"}, "from 0 to 2"},
                                                             {{"--size", "9000x10"}, "limit of 8192"},
                                                             {{"--camera", "lmap"}, "did you mean"},
                                                             {{"--show", "all"}, "all not in {final,"},
                                                             {{"--time", "1e30"}, "not in range 0"},
                                                             {{"--time", "nan"}, "not a number"},
                                                             {{"--shaders", scratch / "none"}, "does not exist"},
                                                             {{"--duration", "1e9"}, "to 3600"},
                                                             {{"clasic"}, "did you mean 'classic'"},
                                                             {{"--kiosk"}, "--kiosk"},
                                                             {{"--save", scratch / "x.mp4"}, "write a .toml file"},
                                                             {{"-o", scratch / "x.bmp"}, "must be .png"},
                                                             {{"-o", scratch / "no/x.png"}, "cannot be written"},
                                                             {{"--save", scratch / "no/x.toml"}, "cannot be written"}};
  for (const auto& [arguments, expected] : cases) {
    const Outcome outcome = glowroom(Arguments{"render", "-o", scratch / "x.png"} + arguments);
    EXPECT_EQ(outcome.status, 2) << expected;
    EXPECT_THAT(outcome.errors, HasSubstr(expected));
    EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1) << outcome.errors;
  }
  EXPECT_THAT(scratch.names(), testing::IsEmpty());
}

TEST(Cli, SaysWhatIsNeededWithNoDisplayOrAnOldOpenGl) {
  const Scratch scratch;
  const Arguments hobbled{"env",
                          "-u",
                          "DISPLAY",
                          "-u",
                          "WAYLAND_DISPLAY",
                          "MESA_GL_VERSION_OVERRIDE=3.3",
                          "__EGL_VENDOR_LIBRARY_FILENAMES=/usr/share/glvnd/egl_vendor.d/50_mesa.json",
                          "XDG_STATE_HOME=" + scratch / "state",
                          PROGRAM};
  EXPECT_THAT(run(hobbled + kBare).errors, HasSubstr("needs a display"));
  const Outcome old = run(hobbled + Arguments{"render", "-o", scratch / "x.png"} + kBare);
  EXPECT_EQ(old.status, 1);
  EXPECT_THAT(old.errors, HasSubstr("needs OpenGL 4.5"));
  EXPECT_THAT(run(hobbled + Arguments{"--help"}).out, HasSubstr("--kiosk"));
}

TEST(Cli, ParamsListsEveryKeyAndTheReferencePageIsCurrent) {
  const auto rows = nlohmann::json::parse(glowroom({"params", "--json", "classic", "--set", "lamp.blobs=3"}).out);
  for (
      const char* row :
      {R"({"key": "lamp.blobs", "type": "int", "value": 3, "min": 0, "max": 1024, "unit": "", "help": "Moving shapes"})",
       R"({"key": "window.size", "type": "vec2", "value": [1.16, 0.9], "min": 0.02, "max": 20, "unit": "m", "help": "Width and height"})"}) {
    EXPECT_EQ(std::count(rows.begin(), rows.end(), nlohmann::json::parse(row)), 1) << row;
  }
  EXPECT_EQ(glowroom({"params", "--markdown"}).out, contents(SOURCE_FOLDER "/docs/parameters.md"))
      << "run: build/glowroom params --markdown > docs/parameters.md";
}

TEST(Cli, ASavedFileGivesTheSamePictureAndAnotherSeedDoesNot) {
  const Scratch scratch;
  const Arguments size{"--size", "1001x563", "--time", "2"};
  const Image first = rendered(size + Arguments{"deep-sea", "--camera", "lamp", "--seed", "5", "--set",
                                                "mug.remove=true", "--save", scratch / "a.toml"});
  EXPECT_EQ(first.size, ivec2(1001, 563));
  EXPECT_GT(meanIn(first, {700, 0}, {1001, 20}).b, meanIn(first, {700, 0}, {1001, 20}).r) << "the sky is at the top";
  EXPECT_EQ(fractionDiffering(first, rendered(size + Arguments{scratch / "a.toml"}), 0), 0);
  EXPECT_GT(fractionDiffering(first, rendered(size + Arguments{scratch / "a.toml", "--seed", "6"}), 8), 0.01);
}

TEST(Cli, RunsThroughALinkFromAnotherFolderWithNoHome) {
  const Scratch scratch;
  const Scratch working;
  fs::create_symlink(PROGRAM, scratch / "link");
  fs::permissions(working.path, fs::perms::owner_read | fs::perms::owner_exec);
  EXPECT_EQ(
      run(Arguments{"env", "-C", working.path, "-u", "HOME", scratch / "link", "render", "-o", scratch / "x.png"} +
          kBare)
          .status,
      0);
  EXPECT_EQ(fractionDiffering(loadPicture(scratch / "x.png"), rendered(kBare), 0), 0);
  EXPECT_THAT(working.names(), testing::IsEmpty());
}

TEST(Cli, ACommaDecimalLocaleSavesTheSameBytes) {
  const Scratch scratch;
  ASSERT_EQ(run({"localedef", "-i", "de_DE", "-f", "UTF-8", scratch / "de_DE.UTF-8"}).status, 0);
  const Arguments german{"env", "LOCPATH=" + scratch.path.string(), "LC_ALL=de_DE.UTF-8"};
  ASSERT_EQ(run(german + Arguments{"locale", "decimal_point"}).out, ",\n");
  const Arguments save =
      Arguments{PROGRAM, "render", "-o", scratch / "x.png", "--time", "0.5", "--set", "lamp.heat=1.25"} + kBare;
  run(german + save + Arguments{"--save", scratch / "de.toml"});
  run(save + Arguments{"--save", scratch / "c.toml"});
  EXPECT_EQ(contents(scratch / "de.toml"), contents(scratch / "c.toml"));
  EXPECT_THAT(contents(scratch / "de.toml"), HasSubstr("heat = 1.25"));
}

TEST(Cli, OddPathsLoadAndSave) {
  const Scratch scratch;
  const std::string odd = "-a b \u00e9\u6f22'\"$(x) 5%s:";
  scratch.write(odd + ".png", contents(SOURCE_FOLDER "/tests/fixtures/ramp.png"));
  const Arguments here{"env", "-C", scratch.path, PROGRAM, "render"};
  const Outcome video = run(
      here + kBare + Arguments{"--duration", "0.1", "-o", odd + ".mp4", "--save", odd + ".toml", "--", odd + ".png"});
  ASSERT_EQ(video.status, 0) << video.errors;
  EXPECT_EQ(probe(scratch / odd + ".mp4", "nb_read_frames"), "3\n");
  const Image outside = rendered({scratch / odd + ".toml", "--show", "outside", "--size", "8x8"});
  EXPECT_EQ(fractionDiffering(outside, loadPicture(scratch / odd + ".png"), 0), 0);
}

TEST(Cli, EveryKindOfPngShowsItsOwnColours) {
  NEEDS_DATA();
  const Scratch scratch;
  for (const char* name : {"basn0g02", "basn0g16", "basn3p04", "basn6a16", "s35n3p04", "tbrn2c08"}) {
    const std::string path = fmt::format("{}/pngsuite/{}.png", DATA_FOLDER, name);
    const Image expected = firstFrameOf(path, scratch);
    const Image shown = rendered(
        kBare + Arguments{path, "--show", "outside", "--size", fmt::format("{}x{}", expected.size.x, expected.size.y)});
    const Image stored = loadPicture(path, PictureUse::ColorTexture);
    EXPECT_EQ(fractionDiffering(stored, expected, 1), 0) << name;
    for (std::size_t i = 0; i < shown.pixels(); ++i) {
      if (stored.alpha(i) < 1) continue;  // there the sky shows
      ASSERT_LT(largest(glm::abs(shown.stored(i) - expected.stored(i))), 1.5 / 255) << name;
    }
  }
}

TEST(Video, MatchesTheStillAndIsTaggedAsBt709) {
  const Scratch scratch;
  Image flat{{8, 8}, {}, {}};
  for (int i = 0; i < 64; ++i) flat.bytes.insert(flat.bytes.end(), {200, 60, 30, 255});
  const Arguments scene =
      Arguments{"render", scratch.write("flat.png", encodePng(flat)), "--show", "outside", "--duration", "0.2"} + kBare;
  for (const char* name : {"a.mp4", "a.webm", "a.gif"}) {
    const Outcome outcome = glowroom(scene + Arguments{"--size", "97x55", "--fps", "25", "-o", scratch / name});
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_LE(largest(glm::abs(pixel(firstFrameOf(scratch / name, scratch), 40, 20) - vec3(200, 60, 30))), 3) << name;
    if (name == std::string("a.gif")) continue;
    EXPECT_THAT(outcome.errors, HasSubstr("it will be 96x54"));
    EXPECT_EQ(probe(scratch / name, "width,height,color_space,color_transfer,color_primaries,nb_read_frames"),
              "96,54,bt709,bt709,bt709,5\n");
  }
}

TEST(Video, IsTaggedByAnFfmpegThatTakesTagsOnlyFromTheFrames) {
  // Version 8 does; for older ones, this drops the options that it ignores.
  const Scratch scratch;
  const std::string script = R"(#!/bin/bash
kept=()
while (($#)); do [[ $1 == -color_trc || $1 == -color_primaries ]] && shift || kept+=("$1"); shift; done
PATH=${PATH#*:} exec ffmpeg "${kept[@]}"
)";
  fs::permissions(scratch.write("tools/ffmpeg", script), fs::perms::owner_all);
  const std::string path = "PATH=" + scratch / "tools:" + std::getenv("PATH");
  run(Arguments{"env", path, PROGRAM, "render", "--duration", "0.1", "-o", scratch / "a.mp4"} + kBare);
  EXPECT_EQ(probe(scratch / "a.mp4", "color_transfer,color_primaries"), "bt709,bt709\n");
}

TEST(Video, NumberedFramesAreTheStillsOfTheirTimes) {
  const Scratch scratch;
  glowroom(Arguments{"render", "--duration", "0.3", "--fps", "10", "--time", "1", "-o", scratch / "f-%04d.png"} +
           kBare);
  EXPECT_THAT(scratch.names(), ElementsAre("f-0001.png", "f-0002.png", "f-0003.png"));
  EXPECT_EQ(fractionDiffering(loadPicture(scratch / "f-0003.png"), rendered(kBare + Arguments{"--time", "1.2"}), 0), 0);
}

TEST(Video, AnEarlierFileSurvivesAMissingOrDyingFfmpegAndCtrlC) {
  const Scratch scratch;
  const Scratch tools;
  const Arguments render =
      Arguments{PROGRAM, "render", "--duration", "3000", "-o", scratch.write("clip.mp4", "earlier")} + kBare;
  const Arguments withTools{"env", "PATH=" + tools.path.string()};
  EXPECT_THAT(run(withTools + render).errors, HasSubstr("ffmpeg cannot be started"));
  fs::permissions(tools.write("ffmpeg", "#!/bin/sh\necho out of luck >&2\nexit 3\n"), fs::perms::owner_all);
  const Outcome dying = run(withTools + render);
  EXPECT_EQ(dying.status, 1);
  EXPECT_THAT(dying.errors, HasSubstr("ffmpeg failed: out of luck"));

  Child stopped(render + Arguments{"--save", tools / "kept.toml"});
  ASSERT_TRUE(eventually([&] { return stopped.errors().find(" left") != std::string::npos; }));
  EXPECT_EQ(stopped.finish(SIGINT).status, 1);
  EXPECT_THAT(contents(tools / "kept.toml"), HasSubstr("remove = true"));
  EXPECT_THAT(scratch.names(), ElementsAre("clip.mp4"));
  EXPECT_EQ(contents(scratch / "clip.mp4"), "earlier");
}

TEST(Cli, ASaveThatFailsPartWayLeavesTheOldFileWhole) {
  const Scratch scratch;
  const std::string old = scratch.write("look.toml", "version = 1\n");
  const Outcome outcome = run(Arguments{"env", "MESA_SHADER_CACHE_DISABLE=true", "prlimit", "--fsize=150", PROGRAM,
                                        "render", "classic", "-o", scratch / "x.png", "--save", old} +
                              kBare);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("look.toml: cannot be written"));
  EXPECT_EQ(contents(old), "version = 1\n");
  EXPECT_THAT(scratch.names(), ElementsAre("look.toml"));
}

TEST(Cli, ShadersAreWrittenOutAndNeverOverEdits) {
  const Scratch scratch;
  scratch.write("post/tone_map.frag", "out vec4 c;\nvoid main() { c = vec4(0, 1, 0, 1); }\n");
  EXPECT_EQ(glowroom({"shaders", scratch.path}).status, 0);
  EXPECT_EQ(contents(scratch / "lamp/field.glsl"), contents(SOURCE_FOLDER "/shaders/lamp/field.glsl"));
  EXPECT_EQ(pixel(rendered(kBare + Arguments{"--shaders", scratch.path}), 5, 5), vec3(0, 255, 0));
}

TEST(Cli, RenderTakesTheGpuWithMemoryOfItsOwnThoughItIsListedSecond) {
  const Scratch scratch;
  const Outcome outcome = run(withFake("gpus") + Arguments{PROGRAM, "render", "-o", scratch / "x.png"} + kBare);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.errors, testing::EndsWith("on the card\n"));
}

TEST(Cli, AHelperIncludedInBothBranchesOfAnIfdefIsInBoth) {
  const Scratch scratch;
  scratch.write("helper.glsl", "#include \"common/math.glsl\"\nvec4 green() { return vec4(0, square(1.0), 0, 1); }\n");
  const std::string branches = "#ifdef NOT_SET\n#include \"helper.glsl\"\n#else\n  #include \"helper.glsl\"\n#endif\n";
  scratch.write("post/tone_map.frag",
                branches + "#include \"helper.glsl\"\nout vec4 c;\nvoid main() { c = green(); }\n");
  EXPECT_EQ(pixel(rendered(kBare + Arguments{"--shaders", scratch.path}), 5, 5), vec3(0, 255, 0));
  scratch.write("post/tone_map.frag", "#ifdef NOT_SET\n#include \"helper.glsl\"\n#endif\noops;\n");
  EXPECT_THAT(glowroom(Arguments{"render", "-o", scratch / "x.png", "--shaders", scratch.path} + kBare).errors,
              HasSubstr("post/tone_map.frag:4: "));
}

TEST(Cli, BenchReportsACaseBesideItsBaseline) {
  const auto report = nlohmann::json::parse(glowroom({"bench", "--only", "lamp-16", "--size", "64x64", "--json"}).out);
  const auto& result = report.at("cases").at(0);
  EXPECT_EQ(result.at("name"), "lamp-16");
  EXPECT_GE(result.at("p95_ms"), result.at("ms"));
  EXPECT_NEAR(result.at("baseline_ms").get<double>() / result.at("ms").get<double>(), result.at("speedup"), 1e-3);
}

}  // namespace
}  // namespace glowroom
