#include "glowroom/core/error.hpp"
#include "support/files.hpp"

namespace glowroom {
namespace {

/// Those of a node, in world space; none if it is not drawn.
std::vector<vec3> verticesOf(const World& world, std::string_view node) {
  std::vector<vec3> places;
  for (const Drawable& drawable : world.renderScene()->drawables) {
    if (drawable.node != node) continue;
    for (const Vertex& vertex : drawable.mesh->mesh().vertices)
      places.push_back(transformPoint(drawable.worldFromMesh, vertex.position));
  }
  return places;
}

vec3 placeOn(const World& world, std::string_view node, vec3 local) {
  return transformPoint(world.scene().worldFromNode(world.scene().named(node)), local);
}

struct Wiring {
  std::string room;
  std::string cable;
  std::string socket;
};
const std::array kWirings{Wiring{"room", "cable", "socket"}, Wiring{"bathroom", "lamp_cable", "bath_socket"}};

TEST(Cable, FollowsItsLampAndStaysInItsPlug) {
  for (const Wiring& wiring : kWirings) {
    World world = worldOf({wiring.room});
    const auto& lead = world.scene().named(wiring.cable).as<Shape>()->lead;
    const vec3 start(lead[0][0], lead[0][1], lead[0][2]);
    const std::vector<vec3> before = verticesOf(world, wiring.cable);
    float toPlug = kFar;
    for (const vec3 place : verticesOf(world, wiring.socket))
      toPlug = std::min(toPlug, glm::distance(place, before.back()));
    EXPECT_LT(toPlug, 0.005F) << wiring.room;

    world.handle(Event::set({{"lamp", "position", vec3(0.1F, 0.02F, 0.1F)}, {"lamp", "rotation", vec3(0, 70, 20)}}));
    const std::vector<vec3> after = verticesOf(world, wiring.cable);
    EXPECT_GT(glm::distance(after.front(), before.front()), 0.2F);
    EXPECT_LT(glm::distance(after.front(), placeOn(world, "lamp", start)), 0.002F);
    EXPECT_LT(glm::distance(after.back(), before.back()), 1e-5F);
  }
}

TEST(Cable, IsNotDrawnWithoutItsLamp) {
  for (const Wiring& wiring : kWirings) {
    for (const char* gone : {"lamp.visible=false", "lamp.remove=true"})
      EXPECT_THAT(verticesOf(worldOf({wiring.room, gone}), wiring.cable), testing::IsEmpty()) << gone;
  }
  EXPECT_THAT(refusal({"cable.from=lanp"}), HasSubstr("did you mean 'lamp'"));
}

TEST(Cable, ComesBackWithItsLampAndIsCopiedWithIt) {
  const Scene whole = worldOf().scene();
  Scene scene = whole;
  scene.apply({{"lamp", "remove", true}});
  Scene reopened = whole;
  reopened.apply(scene.changesFrom(whole));
  EXPECT_THAT(reopened.changesFrom(scene), testing::IsEmpty());
  scene.apply(whole.changesFrom(scene));
  EXPECT_EQ(scene.bodyOr<Shape>("cable").from, "lamp");

  scene.apply(scene.duplicate(scene.named("desk"), "other_desk"));
  EXPECT_EQ(scene.bodyOr<Shape>("cable_2").from, "lamp_2");
}

/// Few rows, with numbers that are often 0, tiny or at an end of the range.
Rows randomRows(const Param& param, Random& random) {
  Rows rows(random.index(5), std::vector<float>(param.columns));
  for (auto& row : rows) {
    for (float& number : row) {
      const std::array choices{
          0.0F, 0.0F, 1e-7F, random.between(-0.1F, 0.1F), random.between(0, 0.1F), param.range.min, param.range.max};
      number = choices.at(random.index(choices.size()));
    }
  }
  return rows;
}

bool isSound(const Mesh& mesh) {
  return std::ranges::all_of(mesh.vertices, [&](const Vertex& vertex) {
    const vec3 sum = vertex.position + vertex.normal + vec3(vertex.tangent) + vertex.color + vec3(vertex.uv, 0);
    const vec2 texel = vertex.lightTexel;
    return std::isfinite(sum.x + sum.y + sum.z) && texel.x >= 0 && texel.y >= 0 &&
           texel.x <= static_cast<float>(mesh.lightSize.x) && texel.y <= static_cast<float>(mesh.lightSize.y);
  });
}

TEST(Shapes, AreFiniteForAnyValuesAllowed) {
  Random random(1);
  for (const NodeType& type : nodeTypes()) {
    Node node{"thing", &type, {}, type.defaults};
    if (node.as<Shape>() == nullptr) continue;
    for (int round = 0; round < 120; ++round) {
      std::string values;
      for (const Param& param : type.params) {
        const auto value =
            param.type == ParamType::Rows ? Value(randomRows(param, random)) : randomValue(param, random);
        if (value) node.set(param, *value);
        values += fmt::format(" {}={}", param.key, formatValue(node.get(param)));
      }
      ASSERT_TRUE(isSound(buildShape(*node.as<Shape>(), round % 2 == 0))) << type.name << values;
    }
  }
}

TEST(Shapes, RepeatAtEachCopyAndAPencilKeepsItsWoodUnpainted) {
  const Mesh twice = buildShape({.copies = {{-1, 0, 0, 0, 0, 0}, {1, 0, 0, 0, 90, 0}}}, false);
  EXPECT_EQ(twice.triangles.size(), 2 * buildShape({}, false).triangles.size());
  EXPECT_NEAR(twice.bounds.size().x, 2.1F, 1e-5F);

  const World world = worldOf({"pencil_body.color=#0000ff"});
  const Drawable& pencil = *std::ranges::find(world.renderScene()->drawables, "pencil_body", &Drawable::node);
  EXPECT_GT((pencil.mesh->mesh().vertices.back().color * pencil.tint).r, 0.5F);
}

TEST(Things, LeaveEverydayNamesFreeForTheNodesOfFilesThatAreAlreadySaved) {
  for (const char* scene : {"room", "bathroom"}) {
    for (const std::string name : {"snow", "stone", "clay", "soil", "plastic", "radiator", "table_lamp", "clock"})
      EXPECT_EQ(refusal({scene, name + ".type=scheme", "lamp.scheme=" + name}), "accepted") << name;
  }
}

}  // namespace
}  // namespace glowroom
