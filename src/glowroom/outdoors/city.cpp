#include "glowroom/outdoors/city.hpp"

#include <array>

#include "glowroom/core/random.hpp"

namespace glowroom {
namespace {

constexpr float kStreet = 18;
constexpr float kEdge = 6500;

/// The street grid's point at a bearing from the window's axis, in degrees to the right.
vec2 atBearing(float degrees, float distance) {
  const float angle = glm::radians(degrees) + City::kGridAngle;
  return distance * vec2(std::sin(angle), -std::cos(angle));
}

struct Road {
  vec2 from;
  vec2 to;
  float height;

  [[nodiscard]] vec3 at(float weight, float aside) const {
    const vec2 along = glm::normalize(to - from);
    const vec2 point = glm::mix(from, to, weight) + aside * vec2(-along.y, along.x);
    return {point.x, City::kGround + height, point.y};
  }
  [[nodiscard]] float distanceTo(vec2 point) const {
    const vec2 along = to - from;
    return glm::distance(point, from + along * saturate(glm::dot(point - from, along) / glm::dot(along, along)));
  }
};

/// Two boulevards that run away from the window, and a raised motorway across them.
std::array<Road, 3> roads() {
  return {{{atBearing(-22, 230), atBearing(3, 5200), 2},
           {atBearing(32, 260), atBearing(21, 4200), 2},
           {atBearing(-58, 1350), atBearing(52, 1500), 42}}};
}

/// From 0 in the suburbs to 1 among the towers.
float downtown(vec2 point) {
  const auto cluster = [&](vec2 centre, float radius) {
    return std::exp(-square(glm::distance(point, centre) / radius));
  };
  return saturate(cluster(atBearing(-11, 1500), 430) + 0.9F * cluster(atBearing(13, 2100), 420) +
                  0.75F * cluster(atBearing(-38, 1900), 520) + 0.7F * cluster(atBearing(42, 1300), 330) +
                  0.6F * cluster(atBearing(-3, 3900), 900) + 0.7F * cluster(atBearing(110, 1500), 500));
}

void addBuilding(City& city, Random& random, vec2 centre, float lot) {
  const float density = downtown(centre);
  const bool tower = random.chance(0.012F + 0.42F * density) && glm::length(centre) > 520;
  const float height = tower ? 62 + (50 + 260 * density) * std::pow(random.unit(), 1.7F)
                             : 12 + (26 + 45 * density) * square(random.unit());
  const float narrow = random.between(0.62F, 0.95F);
  vec2 half = 0.5F * lot * vec2(narrow, random.between(0.62F, 0.95F));
  const float seed = random.unit();
  const float offices = random.chance(tower ? 0.3F + 0.6F * density : 0.12F) ? 1 : 0;

  // Towers step in as they rise, and near roofs carry a plant room.
  const int tiers = tower ? 2 + static_cast<int>(random.index(3)) : glm::length(centre) < 1100 ? 2 : 1;
  float floor = City::kGround;
  for (int tier = 0; tier < tiers; ++tier) {
    const bool last = tier > 0 && tier == tiers - 1;
    const float top =
        last ? floor + random.between(3, 9) : floor + height * (tier == 0 ? 1 : random.between(0.06F, 0.18F));
    city.buildings.push_back({{centre.x - half.x, floor, centre.y - half.y},
                              {centre.x + half.x, top, centre.y + half.y},
                              seed,
                              last ? -1 : offices});
    floor = top;
    half *= tier + 2 == tiers ? random.between(0.3F, 0.6F) : random.between(0.68F, 0.86F);
  }
  // A few floodlights and signs, bright enough to stand out as halos through steam.
  const float distance = glm::length(centre);
  if (distance < 3200 && random.chance(tower ? 0.4F : 0.16F)) {
    constexpr std::array kColors{vec3(1, 0.5F, 0.13F),   vec3(1, 0.5F, 0.13F), vec3(1, 0.72F, 0.35F),
                                 vec3(1, 0.36F, 0.07F),  vec3(1, 0.85F, 0.6F), vec3(1, 0.12F, 0.1F),
                                 vec3(0.2F, 0.75F, 0.9F)};
    const vec2 front = centre * (1 - 0.6F * lot / distance);
    const vec3 color = kColors.at(random.index(kColors.size()));
    const vec3 position(front.x, City::kGround + height * random.between(0.85F, 1) + (tower ? 0 : 9.0F), front.y);
    city.steadyLights.push_back({position, CityLight::Steady, {}, 0, color * (45 + 330 * cube(random.unit()))});
  }
  if (height < 170) return;
  if (random.chance(0.45F)) {
    const float mast = random.between(20, 60);
    city.buildings.push_back(
        {{centre.x - 0.8F, floor, centre.y - 0.8F}, {centre.x + 0.8F, floor + mast, centre.y + 0.8F}, seed, -1});
    floor += mast;
  }
  city.movingLights.push_back({{centre.x, floor + 2, centre.y}, CityLight::Beacon, {}, seed, vec3(45, 2, 0.8F)});
}

void addBlock(City& city, Random& random, vec2 corner) {
  const vec2 middle = corner + 0.5F * City::kBlock;
  const float distance = glm::length(middle);
  const float ahead = glm::dot(middle, atBearing(0, 1)) / distance;
  if (distance < 150 || distance > (ahead > 0.3F ? kEdge : 2000)) return;

  // Far blocks are a few pixels high, so one building and some specks of light do for each.
  const int lots = distance < 2000 && ahead > 0.3F ? 2 : 1;
  const float lot = (City::kBlock - kStreet) / static_cast<float>(lots);
  for (int i = 0; i < lots * lots; ++i) {
    const vec2 centre = corner + 0.5F * kStreet + lot * (vec2(i % lots, i / lots) + 0.5F);
    const bool cleared = std::ranges::any_of(roads(), [&](const Road& road) { return road.distanceTo(centre) < 31; });
    const float built = distance < 3000 ? 0.94F : 0.22F + downtown(centre);
    if (!cleared && random.chance(built)) addBuilding(city, random, centre, std::min(lot, 62.0F));
  }
  for (int i = 0; i < 2; ++i) {
    const vec2 spot = corner + City::kBlock * (i == 0 ? vec2(random.unit(), 0) : vec2(0, random.unit()));
    const vec3 color = random.chance(0.75F)  ? vec3(1, 0.5F, 0.16F)
                       : random.chance(0.8F) ? vec3(0.9F, 0.9F, 0.8F)
                                             : vec3(0.2F, 0.8F, 1);
    const float height = random.between(8, distance > 1500 ? 45 : 24);
    city.steadyLights.push_back(
        {{spot.x, City::kGround + height, spot.y}, CityLight::Steady, {}, 0, color * (1.5F + 9 * cube(random.unit()))});
  }
}

void addRoad(City& city, Random& random, const Road& road) {
  const float length = glm::distance(road.from, road.to);
  for (int i = 0; i < static_cast<int>(length / 20); ++i) {
    const vec3 position = road.at(20 * ratio(i, length), i % 2 == 0 ? 15 : -15) + vec3(0, 9, 0);
    city.steadyLights.push_back({position, CityLight::Steady, {}, 0, vec3(6.5F, 3, 0.8F)});
  }
  const vec3 forward = glm::normalize(road.at(1, 0) - road.at(0, 0));
  for (int i = 0; i < static_cast<int>(length / 11); ++i) {
    const float way = i % 2 == 0 ? 1 : -1;
    const float lane = way * random.between(2, 11);
    const vec3 position = road.at(std::pow(random.unit(), 1.4F), lane);
    const vec3 velocity = way * forward * random.between(13, 22);
    city.movingLights.push_back(
        {position, CityLight::Car, velocity, random.unit(), way > 0 ? vec3(11, 0.6F, 0.25F) : vec3(11, 8.5F, 5)});
  }
}

}  // namespace

City::City() {
  Random random(14);
  const int blocks = static_cast<int>(kEdge / kBlock);
  for (int z = -blocks; z < blocks; ++z) {
    for (int x = -blocks; x < blocks; ++x) addBlock(*this, random, kBlock * vec2(x, z));
  }
  for (const Road& road : roads()) {
    addRoad(*this, random, road);
    if (road.height < 10) boulevards.emplace_back(road.from, road.to);
  }
  for (int i = 0; i < 900; ++i) {
    const float bearing = random.between(-75, 75);
    const vec2 spot = atBearing(bearing, random.between(22, 60));
    const vec3 position(spot.x, random.between(-22, 26), spot.y);
    const vec3 velocity = vec3(0.5F, -1.6F, 0) + 0.4F * vec3(random.inDisc(), 0);
    movingLights.push_back({position, CityLight::Snow, velocity, random.unit(), vec3(random.between(0.6F, 2))});
  }
  std::ranges::stable_sort(buildings, {},
                           [](const Building& building) { return std::hypot(building.min.x, building.min.z); });
}

}  // namespace glowroom
