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
  const auto cluster = [&](vec2 centre, float radius) { return bell(glm::distance(point, centre) / radius); };
  return saturate(cluster(atBearing(-11, 1500), 430) + 0.9F * cluster(atBearing(13, 2100), 420) +
                  0.75F * cluster(atBearing(-38, 1900), 520) + 0.7F * cluster(atBearing(42, 1300), 330) +
                  0.6F * cluster(atBearing(-3, 3900), 900) + 0.7F * cluster(atBearing(110, 1500), 500));
}

/// From 0 to 1, over districts some hundreds of metres wide.
float district(vec2 point, std::uint32_t seed) { return valueNoise(point / 520.0F + 40.0F, 100 * seed); }

/// The brightest lights are the ones that are seen to twinkle.
void addLight(City& city, Random& random, vec3 position, vec3 color) {
  const bool twinkles = largest(color) > 110;
  (twinkles ? city.movingLights : city.steadyLights)
      .push_back({position,
                  static_cast<float>(twinkles ? CityLight::Twinkling : CityLight::Steady),
                  {},
                  random.unit(),
                  color});
}

/// Floodlights, signs and the brightest rooms. Out of focus, these are the discs, so there are many faint and few
/// bright.
void addLightsOn(City& city, const Building& building) {
  Random random(hash(city.buildings.size(), 3));
  constexpr std::array kColors{vec3(1, 0.42F, 0.09F), vec3(1, 0.42F, 0.09F),  vec3(1, 0.5F, 0.14F),
                               vec3(1, 0.62F, 0.25F), vec3(1, 0.62F, 0.25F),  vec3(1, 0.3F, 0.04F),
                               vec3(1, 0.8F, 0.5F),   vec3(1, 0.8F, 0.5F),    vec3(0.7F, 0.85F, 0.9F),
                               vec3(1, 0.07F, 0.04F), vec3(0.15F, 0.6F, 0.8F)};
  const vec3 size = building.max - building.min;
  const vec3 centre = building.min + 0.5F * size;
  const vec3 away = glm::normalize(centre * vec3(1, 0, 1));
  const float distance = glm::dot(centre, away);
  const float busy = 0.3F + 2.0F * cube(district({centre.x, centre.z}, 3));
  const int count = static_cast<int>(busy * size.y / (11 + distance / 70) + random.unit());
  const vec3 across = vec3(away.z, 0, -away.x) * std::min(size.x, size.z);
  for (int i = 0; i < count; ++i) {
    vec3 floor = centre - 0.5F * std::hypot(size.x, size.z) * away;
    floor.y = building.max.y - size.y * square(random.unit());
    const vec3 color = kColors.at(random.index(kColors.size()));
    const float brightness = std::min(4.0F / std::pow(random.unit() + 1e-4F, 1.25F), 1300.0F);
    if (brightness < 5.5F) continue;  // lost in the glow of the windows
    // A lit floor is a row of discs that overlap.
    const int row = distance < 2600 && brightness > 9 && brightness < 160 && color.g > 0.2F
                        ? 1 + static_cast<int>(random.index(4))
                        : 1;
    for (int light = 0; light < row; ++light) {
      const vec3 position = floor + across * (ratio(static_cast<float>(light) + random.unit(), row) - 0.5F);
      addLight(city, random, position, color * brightness * (light == 0 ? 1 : random.between(0.3F, 1)));
    }
  }
}

/// Returns the height of its top. Most towers are plain slabs; some step in as they rise, to one side or evenly.
float addTiers(City& city, Random& random, Building tier, int tiers) {
  const float height = tier.max.y - tier.min.y;
  for (int index = 1; index < tiers; ++index) {
    city.buildings.push_back(tier);
    const bool plantRoom = index == tiers - 1;
    const vec3 size = tier.max - tier.min;
    const float narrow = plantRoom ? random.between(0.25F, 0.7F) : random.between(0.55F, 1);
    const vec3 next = size * vec3(narrow, 0, plantRoom ? narrow : random.between(0.7F, 1));
    const vec2 shift = 0.5F + 0.45F * random.inDisc();
    tier.min += (size - next) * vec3(shift.x, 1, shift.y);
    tier.max = tier.min + next + vec3(0, plantRoom ? random.between(3, 8) : height * random.between(0.05F, 0.3F), 0);
    if (plantRoom) tier.offices = -1;
  }
  city.buildings.push_back(tier);
  return tier.max.y;
}

void addBuilding(City& city, Random& random, vec2 centre, float lot) {
  const float density = downtown(centre);
  const float distance = glm::length(centre);
  const bool tower = random.chance(0.04F * square(district(centre, 1)) + 0.3F * density) && distance > 520;
  const float height = tower ? 55 + (70 + 250 * density) * std::pow(random.unit(), 2.0F)
                             : 9 + (14 + 45 * district(centre, 1) + 45 * density) * square(random.unit());
  const float width = random.between(0.5F, tower ? 1.6F : 1.15F);
  const vec2 half = 0.5F * lot * vec2(width, random.between(0.5F, 1));
  const float seed = random.unit();
  const float offices = random.chance(tower ? 0.3F + 0.6F * density : 0.12F) ? 1 : 0;
  // Old quarters do not follow the grid.
  const float turn = std::round(3 * district(centre, 2)) * 0.45F + random.between(-0.12F, 0.12F);
  const Building body{{centre.x - half.x, City::kGround, centre.y - half.y},
                      {centre.x + half.x, City::kGround + height, centre.y + half.y},
                      seed,
                      offices,
                      turn};
  const int tiers = tower ? 2 + static_cast<int>(2.6F * cube(random.unit())) : distance < 1100 ? 2 : 1;
  float top = addTiers(city, random, body, tiers);
  if (distance < 4500) addLightsOn(city, body);
  if (height < 150) return;

  const vec3 roof = 0.5F * (city.buildings.back().min + city.buildings.back().max);
  if (random.chance(0.3F)) {
    const float mast = random.between(15, 60);
    city.buildings.push_back(
        {{roof.x - 0.8F, top, roof.z - 0.8F}, {roof.x + 0.8F, top + mast, roof.z + 0.8F}, seed, -1});
    top += mast;
  }
  city.movingLights.push_back({{roof.x, top + 2, roof.z}, CityLight::Beacon, {}, seed, vec3(45, 2, 0.8F)});
}

void addBlock(City& city, Random& random, vec2 corner) {
  const vec2 middle = corner + 0.5F * City::kBlock;
  const float distance = glm::length(middle);
  const float ahead = glm::dot(middle, atBearing(0, 1)) / distance;
  const bool park = district(middle, 4) > 0.72F + downtown(middle);
  if (park || distance < 170 || distance > (ahead > 0.3F ? kEdge : 2000)) return;

  // Far blocks are a few pixels high, so one building and some specks of light do for each.
  const int lots = distance < 2000 && ahead > 0.3F ? 2 : 1;
  const float lot = (City::kBlock - kStreet) / static_cast<float>(lots);
  for (int i = 0; i < lots * lots; ++i) {
    const vec2 centre = corner + 0.5F * kStreet + lot * (vec2(i % lots, i / lots) + 0.5F + 0.2F * random.inDisc());
    const bool cleared = std::ranges::any_of(roads(), [&](const Road& road) { return road.distanceTo(centre) < 31; });
    const float built = distance < 3000 ? 0.86F : 0.18F + downtown(centre);
    if (!cleared && random.chance(built)) addBuilding(city, random, centre, std::min(lot, 62.0F));
  }
  const vec2 spot = corner + City::kBlock * vec2(random.unit(), 0);
  const vec3 color = random.chance(0.8F) ? vec3(1, 0.45F, 0.12F) : vec3(0.9F, 0.9F, 0.8F);
  const float height = random.between(8, distance > 1500 ? 45 : 24);
  addLight(city, random, {spot.x, City::kGround + height, spot.y}, color * (1.5F + 9 * cube(random.unit())));
}

void addRoad(City& city, Random& random, const Road& road) {
  const float length = glm::distance(road.from, road.to);
  for (int i = 0; i < static_cast<int>(length / 36); ++i) {
    const vec3 position = road.at(36 * ratio(i, length), i % 2 == 0 ? 15 : -15) + vec3(0, 9, 0);
    city.steadyLights.push_back({position, CityLight::Steady, {}, 0, vec3(6, 2.4F, 0.5F)});
  }
  const vec3 forward = glm::normalize(road.at(1, 0) - road.at(0, 0));
  for (int i = 0; i < static_cast<int>(length / 36); ++i) {
    const float way = i % 2 == 0 ? 1 : -1;
    const float lane = way * random.between(2, 11);
    const vec3 position = road.at(std::pow(random.unit(), 1.4F), lane);
    const vec3 velocity = way * forward * random.between(13, 22);
    city.movingLights.push_back(
        {position, CityLight::Car, velocity, random.unit(),
         (way > 0 ? vec3(1, 0.04F, 0.015F) : vec3(1, 0.78F, 0.48F)) * (4 + 110 * square(cube(random.unit())))});
  }
}

}  // namespace

City::City() {
  Random random(6);
  const int blocks = static_cast<int>(kEdge / kBlock);
  for (int z = -blocks; z < blocks; ++z) {
    for (int x = -blocks; x < blocks; ++x) addBlock(*this, random, kBlock * vec2(x, z));
  }
  for (const Road& road : roads()) {
    addRoad(*this, random, road);
    if (road.height < 10) boulevards.emplace_back(road.from, road.to);
  }
  for (int i = 0; i < kFlakes; ++i) {
    const float bearing = random.between(-75, 75);
    const vec2 spot = atBearing(bearing, random.between(16, 50));
    const vec3 position(spot.x, random.between(-18, 22), spot.y);
    const vec3 velocity = vec3(0.5F, -1.6F, 0) + 0.4F * vec3(random.inDisc(), 0);
    movingLights.push_back({position, CityLight::Snow, velocity, random.unit(), vec3(random.between(0.6F, 2))});
  }
  std::ranges::stable_sort(buildings, {}, [](const Building& building) {
    return std::pair(building.sector(), std::hypot(building.min.x, building.min.z));
  });
}

}  // namespace glowroom
