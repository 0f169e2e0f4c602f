#include <fmt/format.h>

#include <set>

#include "glowroom/core/error.hpp"
#include "glowroom/io/saving.hpp"
#include "glowroom/sim/preset.hpp"
#include "support/files.hpp"

namespace glowroom {
namespace {

const std::string kFixture = SOURCE_FOLDER "/tests/fixtures/version-1.toml";

std::string differences(const Scene& a, const Scene& b) {
  std::string text;
  for (const Edit& edit : a.changesFrom(b)) text += edit.node + "." + edit.key + " ";
  return text;
}

TEST(Settings, ErrorsNameFileLineAndCause) {
  const Scratch scratch;
  scratch.write("other.toml", "include = 'bad.toml'");
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", ":1: the file is empty"},
      {"[lamp]\nblobs = ", ":2: "},
      {"[lamp]\n\nblobz = 3", ":3: there is no key 'lamp.blobz'; did you mean 'lamp.blobs'?"},
      {"[lmap]\nblobs = 3", ":2: there is no node 'lmap'; did you mean 'lamp'?"},
      {"[window]\nrefog = 3", "did you mean 'window.refog_seconds'?"},
      {"[lamp]\nblobs = 2000", ":2: lamp.blobs: must be a whole number from 0 to 1024, not 2000"},
      {"[lamp]\nheat = 'hot'", ":2: lamp.heat: must be a number from 0 to 2"},
      {"[lamp]\nlook = 'shiny'", "must be one of physical, classic"},
      {"[lamp]\nscheme = 'ocaen'", ":2: lamp.scheme: there is no scheme 'ocaen'; did you mean 'ocean'?"},
      {"[ember]\nbase = 'red'", ":2: ember.base: must be a colour"},
      {"[x]\ntype = 'bxo'", ":2: there is no type 'bxo'; did you mean 'box'?"},
      {"version = 2", ":1: this file is version 2, from a newer glowroom"},
      {"[desk]\nparent = 'lamp'", ":2: desk.parent: the node would be its own ancestor"},
      {"[walnut]\nremove = true", ":2: desk_top.material: there is no material 'walnut'"},
      {"[chiar]\nremove = true", ":2: there is no node 'chiar'; did you mean 'chair'?"},
      {"events = [{ at = 99, set = { 'lamp.blbos' = 1 } }]", ":1: there is no key 'lamp.blbos'"},
      {"include = 'bad.toml'", "includes itself"},
      {"include = 'other.toml'", "includes itself"},
      {"events = [{ at = 1, down = [0, 0], camera = [0, 1, 2] }]", ":1: camera: must be a list"},
      {"events = [\n{ at = 1, dwon = [0, 0] }]", ":2: an event has no key 'dwon'; did you mean 'down'?"},
      {"events = [{ at = -1, down = [0, 0] }]", ":1: at must be a number from 0"},
      {std::string("\xff\xfe[\0l\0", 6), "save it as UTF-8"},
  };
  for (const auto& [text, expected] : cases) {
    EXPECT_THAT(refusal({scratch.write("bad.toml", text)}), testing::AllOf(HasSubstr("bad.toml:"), HasSubstr(expected)))
        << text;
  }
}

TEST(Settings, AFileAsPeopleSaveItReadsLikeACleanOne) {
  const Scratch scratch;
  const Scene clean =
      setupOf(
          {scratch.write(
              "a.toml",
              "[lamp]\nblobs = 5\nheat = 2.0\nscheme = \"ocean\"\nlook = \"classic\"\n[ocean]\nbase = \"#aabbcc\"\n")})
          .scene;
  const Scene messy = setupOf({scratch.write("B.TOML",
                                             "\xEF\xBB\xBFVersion = 1.0\r\n[Lamp]\r\nBlobs = 5.0\r\nHEAT = 2\r\nscheme "
                                             "= 'Ocean'\r\nlook = 'CLASSIC'\r\n[OCEAN]\r\nbase = '#ABC'")})
                          .scene;
  EXPECT_EQ(differences(messy, clean), "");
  EXPECT_EQ(differences(clean, defaultScene()), "ocean.base lamp.scheme lamp.blobs lamp.look lamp.heat ");
}

TEST(Settings, EveryNumberIsHeldToItsRange) {
  for (const NodeType& type : nodeTypes()) {
    for (const Param* param : Node{"", &type}.params()) {
      if (param->type != ParamType::Int && param->type != ParamType::Float) continue;
      for (const float number : {param->range.min, param->range.max, 0.0F, -1.0F, 1e30F, std::nanf("")}) {
        const bool allowed = number >= param->range.min && number <= param->range.max;
        const auto check = [&] { return parseAssignment(fmt::format("node.key={}", number)).checkedFor(*param); };
        if (allowed) {
          EXPECT_NO_THROW(check()) << param->key << " " << number;
        } else {
          EXPECT_THAT(check, testing::ThrowsMessage<InputError>(HasSubstr(fmt::format("from {} to", param->range.min))))
              << param->key;
        }
      }
    }
  }
}

TEST(Settings, AFileThatRemovesCanBeAppliedTwice) { EXPECT_EQ(refusal({"bathroom", "bathroom"}), "accepted"); }

TEST(Settings, ABadPatchChangesNothing) {
  World world = worldOf();
  EXPECT_THROW(world.handle(Event::set({{"lamp", "blobs", 3}, {"lamp", "heat", 9.0F}})), InputError);
  EXPECT_EQ(differences(world.scene(), defaultScene()), "");
}

TEST(Settings, ASavedFileHoldsOnlyWhatDiffers) {
  EXPECT_EQ(formatSettings(setupOf({"lamp.outline=rocket", "window.blur=2"}).scene, "/a.toml"),
            "version = 1\n\n[window]\nblur = 2\n\n[lamp]\noutline = \"rocket\"\n");
  EXPECT_EQ(formatSettings(setupOf({"bathroom", "lamp.blobs=3"}).scene, "/a.toml"),
            "version = 1\ninclude = \"bathroom\"\n\n[lamp]\nblobs = 3\n");
}

TEST(Settings, SaveThenLoadIsTheIdentity) {
  const Scratch scratch;
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    Random random(seed);
    Scene scene = setupOf({seed % 3 == 0 ? "bathroom" : seed % 3 == 1 ? "room" : kFixture}).scene;
    for (int step = 0; step < 60; ++step) {
      const auto anyNode = [&] { return scene.nodes()[random.index(scene.nodes().size())]; };
      const Node node = step % 4 == 0 && scene.find("lamp") != nullptr ? scene.named("lamp") : anyNode();
      const Param& param = *node.params()[random.index(node.params().size())];
      const std::array patches{
          Patch{{node.name, std::string(param.key), randomValue(param, random).value_or(node.get(param))}},
          Patch{{node.name, "parent", anyNode().name}}, scene.duplicate(node, "odd \"name\" \\ \u00e9"),
          Patch{{node.name, "remove", true}}};
      try {
        scene.apply(patches.at(random.chance(0.75F) ? 0 : random.index(4)));
      } catch (const InputError&) {
        // A loop of parents, or a material in use: the scene stays as it was.
      }
    }
    SettingsWriter().write(scratch / "saved.toml", scene);
    const Scene loaded = setupOf({scratch / "saved.toml"}).scene;
    EXPECT_EQ(differences(loaded, scene) + differences(scene, loaded), "") << "seed " << seed;
  }
}

TEST(Settings, VersionOneOpensWholeAndSavesAgain) {
  const auto setup = setupOf({kFixture});
  const Scene& scene = setup.scene;
  for (const NodeType& type : nodeTypes())
    EXPECT_THAT(scene.namesOfType(type.name), testing::Not(testing::IsEmpty())) << type.name;
  EXPECT_EQ(scene.find("seat"), nullptr);
  EXPECT_EQ(scene.bodyOr<Scheme>("my scheme").liquidTop, Color{0x40506070});
  EXPECT_EQ(scene.bodyOr<LampParams>("second_lamp").upperAngle, 9);
  EXPECT_EQ(scene.named("second_lamp").placement.scale, vec3(0.8F));
  EXPECT_EQ(setup.resources.files.size(), 3) << "a photo, a gradient and a model";
  EXPECT_THAT(setup.resources.onlyMissing().files, testing::IsEmpty());
  std::set<std::pair<Event::Kind, const EffectAction*>> kinds;
  for (const Event& event : setup.events) kinds.emplace(event.kind, event.action);
  EXPECT_EQ(kinds.size(), 13) << "all that version 1 has";

  World world(setup, 1.5F);
  world.advanceTo(2 * kTicksPerSecond);
  EXPECT_EQ(world.scene().bodyOr<LampParams>("lamp").scheme, "ocean");
  EXPECT_TRUE(world.paused());

  const Scratch scratch;
  const auto text = [&](const glowroom::Setup& of) {
    EventFormatter formatter(scratch / "again.toml");
    std::string lines;
    for (const Event& event : of.events) lines += formatter.lineFor(event);
    return formatSettings(of.scene, scratch / "again.toml", lines);
  };
  EXPECT_EQ(text(setupOf({scratch.write("again.toml", text(setup))})), text(setup));
}

TEST(Settings, APresetMovesWithItsPictures) {
  const Scratch scratch;
  const std::string picture = scratch.write("old/even", contents(SOURCE_FOLDER "/tests/fixtures/ramp.png"));
  SettingsWriter().write(scratch / "old/look.toml", setupOf({"window.gradient=" + picture}).scene);
  fs::rename(scratch / "old", scratch / "new");
  EXPECT_EQ(setupOf({scratch / "new/look.toml"}).scene.bodyOr<PaneParams>("window").gradient, scratch / "new/even");
}

TEST(Settings, EveryKeyframeThatIsGeneratedOrDraggedIsAccepted) {
  for (int seed = 0; seed < 30; ++seed) {
    World world = worldOf({"study.remove=true", "lamp.type=lava_lamp", "lamp.blobs=5", "lamp.motion=keyframed",
                           "lamp.loop_seconds=10", fmt::format("display.seed={}", seed)});
    const Keyframes keyframes = lampIn(world.simulation(), "lamp").keyframes();
    for (int sphere = 0; sphere < 5; ++sphere) {
      std::vector<Keyframe> track = keyframes.track(sphere);
      track.push_back({3.3F, keyframes.placeAt(sphere, 3.3)});
      EXPECT_NO_THROW(world.handle(Event::set({{"lamp", "keyframes", Keyframes::withTrack({}, sphere, track)}})))
          << seed;
    }
  }
}

TEST(Settings, ANodeThatIsDeletedAndBroughtBackTakesItsOldPlace) {
  const Scene before = setupOf({"two.type=lava_lamp"}).scene;
  Scene scene = before;
  scene.apply({{"ocean", "remove", true}, {"lamp", "remove", true}});
  scene.apply(before.changesFrom(scene));
  EXPECT_EQ(scene.namesOfType(""), before.namesOfType("")) << "the order of the schemes is the button's round";
}

TEST(Library, RefusesParametersOutOfRangeAndThenIsUnchanged) {
  const auto refuses = [](const char* what) { return testing::ThrowsMessage<InputError>(HasSubstr(what)); };
  LampParams lampParams;
  Lamp lamp(lampParams);
  lampParams.blobs = -1;
  EXPECT_THAT([&] { lamp.configure(lampParams, {}); }, refuses("lamp.blobs: must be a whole number from 0 to 1024"));
  EXPECT_EQ(lamp.params(), LampParams{});
  lampParams = {};
  lampParams.outline = static_cast<Outline>(7);
  EXPECT_THAT([&] { return Lamp(lampParams); }, refuses("lamp.outline: must be one of"));

  PaneParams paneParams;
  paneParams.size.y = std::nanf("");
  EXPECT_THAT([&] { return Pane(paneParams); }, refuses("pane.size"));
  EXPECT_THAT([&] { Pane().configure(paneParams); }, refuses("pane.size"));
  EXPECT_THAT([] { return Pane({}, std::make_shared<Image>(Image{{4, 4}, {1, 2, 3}, {}})); }, refuses("pane.gradient"));
}

TEST(Library, APoseStaysAsItWasWhenItsPaneChangesOrEnds) {
  auto pane = std::make_unique<Pane>();
  for (int i = 0; i < 600; ++i) pane->wipeTo({ratio(i, 2000), 0});
  const PanePose pose = pane->pose();
  PaneParams other;
  other.blur = 3;
  pane->configure(other);
  pane->cleanGlass();
  pane.reset();
  EXPECT_EQ(*pose.params, PaneParams{});
  ASSERT_EQ(pose.writing.size(), 600);
  for (int i = 0; i < 600; ++i) ASSERT_EQ(pose.writing[i].to.x, ratio(i, 2000));
}

TEST(Settings, TheLibraryReadsAPresetAsTheViewerDoes) {
  std::vector<std::string> names = builtInNames("presets");
  EXPECT_GE(names.size(), 6);
  names.insert(names.end(), {"room", "bathroom", kFixture});
  for (const std::string& name : names) {
    const Scene scene = setupOf({name}).scene;
    const Preset preset = loadPreset(name);
    EXPECT_EQ(preset.lamp, scene.bodyOr<LampParams>("lamp")) << name;
    EXPECT_EQ(preset.pane, scene.bodyOr<PaneParams>("window")) << name;
    EXPECT_EQ(preset.scheme, scene.bodyOr<Scheme>(preset.lamp.scheme)) << name;
    EXPECT_EQ(preset.lampSeed, effectSeed("lamp", scene.display().seed)) << name;
  }
}

}  // namespace
}  // namespace glowroom
