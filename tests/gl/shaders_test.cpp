// The rules that all shaders keep, and what happens to those of a user's folder.
#include <fmt/format.h>

#include <regex>

#include "common/downsample.h"
#include "glowroom/gl/shader_source.hpp"
#include "support/child.hpp"
#include "support/gl_test.hpp"

namespace glowroom {
namespace {

/// The built-in files, by their names under shaders/.
std::map<std::string, std::string> builtInShaders() {
  std::map<std::string, std::string> files;
  for (const EmbeddedFile& file : embeddedFiles()) {
    if (file.name.starts_with("shaders/")) files.emplace(file.name.substr(8), file.bytes);
  }
  return files;
}

bool isPure(const std::string& text) { return text.find("\n#pragma pure\n") != std::string::npos; }

TEST(Shaders, EveryDeclaredVariantPassesGlslang) {
  const Scratch scratch;
  std::set<std::string> reached;
  for (const gl::ProgramKey& key : gl::declaredPrograms({{"EMITTERS", {0, 16}}, {"LIGHTS", {0, 16}}})) {
    const gl::ShaderSource vertex(gl::ProgramDeclaration(key.fragment).vertex, key.variant, {});
    const gl::ShaderSource fragment(key.fragment, key.variant, {});
    const Outcome outcome =
        run({"glslangValidator", "-l", scratch.write("a.vert", vertex.text), scratch.write("a.frag", fragment.text)});
    ASSERT_EQ(outcome.status, 0) << fragment.firstError(outcome.out);
    for (const auto* stage : {&vertex, &fragment}) reached.insert(stage->files.begin(), stage->files.end());
  }
  for (const auto& [name, text] : builtInShaders()) EXPECT_TRUE(reached.contains(name)) << "no program uses " << name;
}

TEST(Shaders, PureOnesReadNothingButTheirArgumentsAndAreGlslEs) {
  const Scratch scratch;
  std::set<std::string> pure;
  for (const auto& [name, text] : builtInShaders()) {
    if (!isPure(text)) continue;
    pure.insert(name);
    const gl::ShaderSource source(name, {}, {});
    const std::string path =
        scratch.write("a.frag", "#version 300 es\nprecision highp float;" + source.text.substr(source.text.find('\n')));
    const Outcome outcome = run({"glslangValidator", path});
    EXPECT_EQ(outcome.status, 0) << source.firstError(outcome.out);
    EXPECT_FALSE(std::regex_search(run({"glslangValidator", "-E", path}).out,
                                   std::regex(R"(\b(uniform|gl_\w+|dFdx|dFdy|fwidth)\b)")))
        << name;
  }
  EXPECT_THAT(pure, testing::IsSupersetOf({"lamp/field.glsl", "lamp/trace.glsl", "lamp/wax_light.glsl",
                                           "lamp/glass.glsl", "lamp/classic.glsl", "steam/amount.glsl",
                                           "steam/fog.glsl", "steam/classic.glsl", "steam/drop.glsl"}));
}

TEST(Shaders, NoneHasABranchOfThePreprocessorOrABindingOfItsOwn) {
  const std::regex banned(R"((^|\n) *(#if|uniform |layout ?\([^)]*binding))");
  for (const auto& [name, text] : builtInShaders())
    EXPECT_EQ(std::regex_search(text, banned), name == "common/interface.h") << name;
}

TEST(Shaders, NoDerivativeFollowsADiscard) {
  // So the only safe place for one is at the end of main.
  const std::regex discardThenCall(R"(discard;[^]*\b(?!if\b|isOpaque\b)\w+ ?\()");
  int checked = 0;
  for (const EmbeddedFile& file : embeddedFiles()) {
    const std::string text(file.bytes);
    if (!file.name.starts_with("shaders/room/") || text.find("discard;") == std::string::npos) continue;
    ++checked;
    EXPECT_TRUE(file.name.ends_with(".frag")) << file.name;
    EXPECT_FALSE(std::regex_search(text, discardThenCall)) << file.name;
  }
  EXPECT_GT(checked, 0);
}

class ShaderTest : public GlTest {};

TEST_F(ShaderTest, AVariantOrABlockThatDoesNotMatchItsDeclarationIsAnError) {
  gl::Device& device = context.device();
  const auto refuses = [](const char* cause) { return testing::ThrowsMessage<std::logic_error>(HasSubstr(cause)); };
  const gl::Variant flags{{"CUTOFF", false}, {"WEIGHTED", false}};
  const auto use = [&](const gl::Variant& more) { device.use("common/downsample.frag", flags | more); };
  EXPECT_THAT([&] { use({{"FACTOR", 3}}); }, refuses("declares no variant FACTOR = 3"));
  EXPECT_THAT([&] { use({{"FACTER", 2}}); }, refuses("declares no variant FACTER"));
  EXPECT_THAT([&] { use({}); }, refuses("needs a value for FACTOR"));
  use({{"FACTOR", 2}});
  EXPECT_THAT([&] { device.set(gl::UniformBlock<mat4>(0, glsl::blur::uDownsample.name), mat4(1)); },
              refuses("both 32 and 64 bytes"));
}

TEST_F(ShaderTest, AFolderMayNotChangeWhatTheProgramWasBuiltWithNorAddAUniform) {
  const auto errorWith = [](const std::string& name, const std::string& text) {
    const Scratch scratch;
    scratch.write(name, text);
    gl::ShaderLibrary library;
    library.setFolder(scratch.path);
    EXPECT_NE(library.get({"post/plain.frag"}), 0) << "the built-in one runs";
    return library.error();
  };
  const std::string header = builtInShaders().at("post/plain.h");
  EXPECT_EQ(errorWith("post/plain.h", "\xef\xbb\xbf" + std::regex_replace(header, std::regex("\n"), "\r\n")), "");
  EXPECT_THAT(errorWith("post/plain.h", std::regex_replace(header, std::regex("vec3 behind"), "vec4 behind")),
              HasSubstr("post/plain.h:8: the program was built with another version"));
  EXPECT_THAT(errorWith("post/plain.frag", "out vec4 c;\nuniform vec4 uTypo;\nvoid main() { c = uTypo; }\n"),
              HasSubstr("post/plain.frag:2: nothing would set this uniform"));
}

TEST_F(ShaderTest, EachPagesEditToTryShowsInTheDefaultLook) {
  const std::map<std::string, std::string> cameras{{"lamp", "room"}, {"steam", "room"}, {"shimmer", "mug_vapour"}};
  Renderer renderer(context);
  for (const auto& [effect, camera] : cameras) {
    const World world = worldOf({"display.camera=" + camera});
    context.device().shaders.setFolder({});
    context.device().shaders.reload();
    const Image original = draw(renderer, FrameSnapshot(world));
    const std::string page = contents(SOURCE_FOLDER "/docs/" + effect + ".md");
    std::smatch edit;
    ASSERT_TRUE(std::regex_search(page, edit, std::regex("--- shaders/(.*)\n-(.*)\n\\+(.*)\n"))) << effect;
    std::string text = builtInShaders().at(edit[1]);
    ASSERT_THAT(text, HasSubstr(edit[2]));
    const Scratch scratch;
    scratch.write(edit[1], text.replace(text.find(edit[2]), edit.length(2), edit[3]));
    context.device().shaders.setFolder(scratch.path);
    context.device().shaders.reload();
    EXPECT_EQ(context.device().shaders.error(), "");
    EXPECT_GT(fractionDiffering(original, draw(renderer, FrameSnapshot(world)), 16), 0.004) << effect;
  }
}

TEST_F(ShaderTest, ABrokenIncludeIsNamedByLineWhileTheLastGoodShaderRuns) {
  const Scratch scratch;
  gl::ShaderLibrary& shaders = context.device().shaders;
  shaders.setFolder(scratch.path);
  const World world = worldOf({"display.camera=lamp"});
  Renderer renderer(context);
  const Image original = draw(renderer, FrameSnapshot(world));

  std::string text(findEmbedded("shaders/lamp/wax_light.glsl").value());
  text.replace(text.find("return material.glow"), 6, "return 0.1 *");
  scratch.write("lamp/wax_light.glsl", text);
  shaders.reload();
  const Image edited = draw(renderer, FrameSnapshot(world));
  EXPECT_GT(fractionDiffering(original, edited, 20), 0.01);

  for (const char* fault : {"float broken = nothing;\n", "float broken( = ;\n", "#include \"gone.glsl\"\n"}) {
    scratch.write("lamp/wax_light.glsl", std::string(16, '\n') + fault + text);
    shaders.reload();
    EXPECT_THAT(shaders.error(), HasSubstr("lamp/wax_light.glsl:17: "));
    EXPECT_EQ(fractionDiffering(edited, draw(renderer, FrameSnapshot(world)), 0), 0);
  }
  fs::remove(scratch / "lamp/wax_light.glsl");
  shaders.reload();
  EXPECT_EQ(shaders.error(), "");
  EXPECT_EQ(fractionDiffering(original, draw(renderer, FrameSnapshot(world)), 0), 0);
}

}  // namespace
}  // namespace glowroom
