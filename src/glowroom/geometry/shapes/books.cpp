// Cloth-bound books. Each is built round its own middle, with x through its pages and its spine towards +z.
#include <glm/gtc/matrix_transform.hpp>

#include "glowroom/geometry/shapes/forms.hpp"
#include "glowroom/geometry/shapes/lettering.hpp"

namespace glowroom {
namespace {

constexpr std::array kCloths{0x8c2f2aU, 0x27465fU, 0xc9b48aU, 0x35563fU, 0xb9772eU,
                             0x2b2b33U, 0x6a4a66U, 0xd8d2c2U, 0x4d7d86U};
constexpr std::array<std::string_view, 9> kTitles{"WINTER LIGHT", "THE NORTH SEA", "A CITY ATLAS",
                                                  "NIGHT TRAINS", "LATE LETTERS",  "FIELD NOTES",
                                                  "THE VALLEY",   "ON WEATHER",    "TALL TALES"};
constexpr vec3 kFrayed(0.25F, 0.22F, 0.19F);

struct Book {
  vec3 half;
  vec3 cloth;
  std::uint32_t seed;
  float lightTexel;
  bool close = lightTexel < kCloseLightTexel;

  [[nodiscard]] int spineSteps() const { return close ? 5 : 2; }  ///< in each half
  [[nodiscard]] float board() const { return std::min({0.0025F, 0.25F * half.x, 0.05F * half.y, 0.05F * half.z}); }
  /// How far the spine's middle stands before its sides.
  [[nodiscard]] float bulge() const { return std::min(0.42F * half.x, 0.2F * half.z); }
  /// `across` is from -1 to 1.
  [[nodiscard]] SurfacePoint spine(float across, float y) const {
    const float fall = 0.6F * square(across) + 0.4F * square(cube(across));
    const float slope = bulge() / half.x * across * (1.2F + 2.4F * square(square(across)));
    return {{across * half.x, y, half.z - bulge() * fall}, glm::normalize(vec3(slope, 0, 1))};
  }
};

/// The cover seen from above, from the edge of one board round the spine to the other. y is how exposed it is to wear.
std::vector<vec3> coverSection(const Book& book) {
  const float board = book.board();
  const float x = -book.half.x;
  const float edge = -book.half.z;
  const float shoulder = book.half.z - book.bulge();
  std::vector<vec3> section{{x + board, 1, edge}, {x, book.close ? 1 : 0, edge + (book.close ? 0 : board)}};
  if (book.close) {
    section.insert(section.end(), {{x, 0, edge + board},
                                   {x, 0, 0},
                                   {x, 0, shoulder - 4.6F * board},
                                   {x, 0.7F, shoulder - 3.8F * board},
                                   {x + 0.6F * board, -0.6F, shoulder - 2.6F * board},
                                   {x, 0.5F, shoulder - 1.2F * board}});
  }
  const int steps = book.spineSteps();
  for (int step = steps; step >= 0; --step)
    section.push_back(book.spine(-ratio(step, steps), step == steps ? 0.9F : 0).position);
  for (std::size_t i = section.size() - 1; i-- > 0;) section.push_back(section[i] * vec3(-1, 1, 1));
  return section;
}

/// Rows of the cover from its foot up: depth into the board, height, and how exposed it is to wear.
std::vector<vec3> coverRows(const Book& book) {
  const float foot = -book.half.y;
  const float board = book.board();
  std::vector<vec3> rows{{1, foot, 0.5F}, {0, foot, 0.2F}};
  if (book.close) {
    rows = {{1, foot + 2 * board, 0},    {1, foot, 0.6F},     {0.3F, foot, 1},    {0, foot + 0.3F * board, 1},
            {0, foot + 1.6F * board, 0}, {0, 0.6F * foot, 0}, {0, 0.2F * foot, 0}};
  }
  for (std::size_t i = rows.size(); i-- > 0;) rows.push_back(rows[i] * vec3(1, -1, 1));
  return rows;
}

/// The boards, and then the spine, which has light samples of its own since it is all that a shelf shows.
void addCover(MeshBuilder& builder, const Book& book) {
  const std::vector<vec3> section = coverSection(book);
  const std::vector<vec3> rows = coverRows(book);
  const int last = static_cast<int>(section.size()) - 1;
  const auto point = [&](int u, int v) {
    const vec3 along = section[std::min(u + 1, last)] - section[std::max(u - 1, 0)];
    const vec3 outward = normalizeOr(vec3(-along.z, 0, along.x), vec3(0, 0, 1));
    const vec3 row = rows[v];
    const vec3 position = vec3(section[u].x, row.y, section[u].z) - outward * row.x * book.board();
    const float worn = saturate(std::max(section[u].y, row.z) * (0.5F + 0.7F * lumps(70.0F * position, book.seed)));
    const float shade = (1 + 0.22F * lumps(25.0F * position, book.seed + 1)) * (1 + std::min(section[u].y, 0.0F));
    return SurfacePoint{position, glm::mix(outward, vec3(0, glm::sign(row.y), 0), saturate(2 * row.x)),
                        glm::mix(book.cloth * shade, kFrayed + 0.6F * book.cloth, 0.7F * worn)};
  };
  const int shoulder = last / 2 - book.spineSteps();
  builder.color = vec3(1);
  for (const int first : {0, last - shoulder})
    builder.addSheet({shoulder + 1, rows.size()}, [&](int u, int v) { return point(first + u, v); });
  builder.coarseness = std::clamp(1.3F * book.half.x / book.lightTexel, 0.2F, 1.0F);
  builder.addSheet({2 * book.spineSteps() + 1, rows.size()}, [&](int u, int v) { return point(shoulder + u, v); });
  builder.coarseness = 1;
}

/// How a spine is lettered. Heights along it are from -1 at its foot to 1 at its head.
struct SpineDesign {
  float letterSize;  ///< of the spine's half width
  float letterWidth;
  float slant;
  float titleHeight;
  std::vector<vec2> bands;  ///< the height and the width of each
};

const SpineDesign& designOf(std::size_t number) {
  static const std::array<SpineDesign, 4> kDesigns{{
      {0.5F, 0.85F, 0.25F, 0.3F, {{-0.78F, 0.012F}, {-0.74F, 0.004F}}},
      {0.42F, 1.25F, 0, 0.05F, {{0.86F, 0.07F}, {-0.93F, 0.07F}, {0.82F, 0.008F}, {-0.83F, 0.008F}}},
      {0.85F, 0.62F, 0, 0.38F, {{-0.82F, 0.26F}}},
      {0.55F, 1, 0, 0.1F, {{0.84F, 0.009F}, {-0.84F, 0.009F}, {0.8F, 0.009F}, {-0.8F, 0.009F}, {-0.6F, 0.009F}}},
  }};
  return kDesigns.at(number % kDesigns.size());
}

/// A title and bands down the spine, in foil or ink that has rubbed off in places.
void addGilding(MeshBuilder& builder, const Book& book, std::string_view title, const SpineDesign& design) {
  constexpr float kProud = 0.0003F;
  const vec3 foil = luminance(book.cloth) > 0.2F ? vec3(0.07F, 0.025F, 0.02F) : vec3(0.85F, 0.6F, 0.22F);
  const auto onSpine = [&](float across, float y) {
    SurfacePoint point = book.spine(across, y);
    point.position += kProud * point.normal;
    const float rubbed =
        0.25F + 0.5F * lumps(55.0F * point.position, book.seed) + 0.3F * lumps(400.0F * point.position, book.seed);
    point.tint = glm::mix(foil, book.cloth, std::clamp(rubbed, 0.0F, 0.85F));
    return point;
  };
  builder.color = vec3(1);
  const float length = kLetterPitch * design.letterWidth * ratio(title.size(), 1);
  const float height = std::min(design.letterSize * book.half.x, 1.05F * book.half.y / length);
  addLettering(builder, title, [&](vec2 at) {
    return onSpine(at.y * height / book.half.x,
                   design.titleHeight * book.half.y - (design.letterWidth * at.x + design.slant * at.y) * height);
  });
  builder.overlay = true;
  const int steps = book.close ? 10 : 4;
  for (const vec2 band :
       std::span(design.bands).first(std::min<std::size_t>(design.bands.size(), book.close ? 5 : 2))) {
    const float width = std::max(band.y, book.close ? 0 : 0.02F);
    builder.addSheet({steps + 1, 2}, [&](int u, int v) {
      return onSpine(2 * ratio(u, steps) - 1, book.half.y * (band.x + width * ratio(v, 1)));
    });
  }
  builder.overlay = false;
}

/// The head, the hollow fore-edge and the foot of the pages, which stand back from the boards.
void addPageBlock(MeshBuilder& builder, const Book& book) {
  const int gatherings = book.close ? 18 : 1;
  const vec3 half = book.half - book.board() * vec3(0.9F, 1.5F, 1.5F);
  builder.color = vec3(0.8F, 0.72F, 0.56F);
  const std::array normals{vec3(0, 1, 0), vec3(0, 0, -1), vec3(0, -1, 0)};
  for (int face = 0; face < 3; ++face) {
    builder.addSheet({gatherings + 1, 2}, [&](int u, int v) {
      const float across = 2 * ratio(u, gatherings) - 1;
      const int corner = face + v;
      const float round = book.bulge() * (book.close ? 1 - square(across) : 0.4F);
      const float z = round + (corner % 3 == 0 ? book.half.z - book.bulge() - 0.3F * book.board() : -half.z);
      const float tone = 1 - (book.close && u % 2 == 1 ? 0.55F : 0.15F) * unitFloat(hash(book.seed, u));
      return SurfacePoint{{across * half.x, corner < 2 ? half.y : -half.y, z}, normals.at(face), vec3(tone)};
    });
  }
}

}  // namespace

void addBooks(MeshBuilder& builder, const Geometry& row) {
  Random random(row.seed);
  std::vector<float> widths(row.count);
  float total = 0;
  for (float& width : widths) {
    width = random.between(0.6F, 1.5F);
    total += width;
  }

  float left = -0.5F * row.size.x;
  std::size_t cloth = random.index(kCloths.size());
  std::size_t number = 0;
  for (const float weight : widths) {
    const float tall = random.between(0.8F, 1);
    const vec3 size = row.size * vec3(0.985F * weight / total, tall, tall * random.between(0.9F, 1));
    const vec3 centre(left + 0.5F * size.x, 0.5F * size.y, 0.5F * (row.size.z - size.z) - random.between(0, 0.012F));
    left += row.size.x * weight / total;
    cloth = (cloth + 1 + random.index(kCloths.size() - 1)) % kCloths.size();
    const float turn = glm::radians(row.askew) * random.between(0.3F, 1) * (++number % 2 == 0 ? 1.0F : -1.0F);
    builder.transform = glm::rotate(moved(centre), turn, vec3(1, 0, 0));

    const Book book{0.5F * size, Color::rgb(kCloths.at(cloth)).linear(), hash(row.seed, number), lightTexelFor(row)};
    addPageBlock(builder, book);
    addCover(builder, book);
    const std::string_view title = kTitles.at((row.seed + number) % kTitles.size());
    addGilding(builder, book, book.close ? title : title.substr(title.rfind(' ') + 1), designOf(row.seed + number));
  }
}

}  // namespace glowroom
