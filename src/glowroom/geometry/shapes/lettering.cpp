#include "glowroom/geometry/shapes/lettering.hpp"

namespace glowroom {
namespace {

// From A to Z. A stroke is a run of points, each a digit for x from 0 to 4 and one for y from 0 to 6.
constexpr std::array<std::string_view, 26> kCapitals{"002640 1232",
                                                     "0006364533423000 0333",
                                                     "4536160501103041",
                                                     "00062645412000",
                                                     "46060040 0333",
                                                     "460600 0333",
                                                     "45361605011030414323",
                                                     "0006 4046 0343",
                                                     "2026 1636 1030",
                                                     "3631201001",
                                                     "0006 460340",
                                                     "060040",
                                                     "0006214640",
                                                     "00064046",
                                                     "100105163645413010",
                                                     "00063645443303",
                                                     "100105163645413010 2240",
                                                     "00063645443303 2340",
                                                     "453616050442413010 1001",
                                                     "2026 0646",
                                                     "060110304146",
                                                     "062046",
                                                     "0610253046",
                                                     "0046 0640",
                                                     "0623 462320",
                                                     "06460040"};

void addStroke(MeshBuilder& builder, vec2 from, vec2 to, const std::function<SurfacePoint(vec2)>& surface) {
  // Upright strokes are the heavier, as from a broad pen.
  const vec2 along = normalizeOr(to - from, vec2(1, 0));
  const float half = 0.055F + 0.07F * std::abs(along.y);
  const int pieces = std::abs(to.y - from.y) > 0.55F ? 2 : 1;  // or it would cut through a rounded spine
  builder.addSheet({pieces + 1, 2}, [&](int u, int v) {
    const vec2 end = glm::mix(from - 0.03F * along, to + 0.03F * along, ratio(u, pieces));
    return surface(end + (v == 0 ? -half : half) * vec2(-along.y, along.x));
  });
}

}  // namespace

void addLettering(MeshBuilder& builder, std::string_view text, const std::function<SurfacePoint(vec2)>& surface) {
  const auto width = [](char letter) { return kLetterPitch * (letter == 'I' || letter == ' ' ? 0.62F : 1); };
  float end = 0;
  for (const char letter : text) end -= 0.5F * width(letter);
  builder.overlay = true;
  for (const char letter : text) {
    end += width(letter);
    if (letter < 'A' || letter > 'Z') continue;
    const std::string_view strokes = kCapitals.at(letter - 'A');
    const float middle = end - 0.5F * width(letter);
    const auto point = [&](std::size_t i) {
      return vec2(middle + ratio(strokes[i] - '2', 6), ratio(strokes[i + 1] - '3', 6));
    };
    for (std::size_t i = 0; i + 3 < strokes.size(); i += strokes[i + 2] == ' ' ? 3 : 2) {
      if (strokes[i + 2] != ' ') addStroke(builder, point(i), point(i + 2), surface);
    }
  }
  builder.overlay = false;
}

}  // namespace glowroom
