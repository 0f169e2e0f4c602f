#include "glowroom/sim/lamp/keyframes.hpp"

#include "glowroom/core/random.hpp"

namespace glowroom {
namespace {

/// Generated keys, and the curve between keys, may reach a little farther than a file's.
vec4 asStored(vec4 place) { return glm::clamp(place, vec4(-1, -1, -1, 0), vec4(1, 2, 1, 8)); }

/// Up and down once or twice a loop, wandering from side to side.
std::vector<Keyframe> generateTrack(const LampParams& params, int sphere, std::uint32_t seed) {
  constexpr int kKeysPerTrip = 8;
  Random random(hash(seed, sphere));
  const float size = 1 + params.sizeVariety * random.between(-1, 1);
  const int trips = random.chance(size < 1 ? 0.6F : 0.15F) ? 2 : 1;
  // Steps of the golden ratio spread any number of spheres evenly round the trip.
  const float phase = unitFloat(hash(seed)) + static_cast<float>(sphere) * std::numbers::phi_v<float>;
  const float min = random.between(0, 0.06F);
  const float max = random.between(0.8F, 0.98F);
  const vec2 lane = random.inDisc();

  std::vector<Keyframe> track;
  for (int key = 0; key < kKeysPerTrip * trips; ++key) {
    const float climb = std::abs(2 * glm::fract(phase + ratio(key, kKeysPerTrip)) - 1);
    const vec2 across = 0.9F * lane + 0.25F * random.inDisc();
    track.push_back(
        {params.loopSeconds * ratio(key, kKeysPerTrip * trips), {across.x, glm::mix(min, max, climb), across.y, size}});
  }
  return track;
}

}  // namespace

Keyframes::Keyframes(const LampParams& params, std::uint32_t seed)
    : tracks_(params.blobs), loopSeconds_(params.loopSeconds) {
  for (const auto& row : params.keyframes) {
    if (row.size() != 6 || row[0] < 0 || row[0] >= static_cast<float>(params.blobs)) continue;
    const vec4 place = asStored({row[2], row[3], row[4], row[5]});
    tracks_[static_cast<std::size_t>(row[0])].push_back({glm::mod(row[1], loopSeconds_), place});
  }
  for (int sphere = 0; sphere < params.blobs; ++sphere) {
    if (tracks_[sphere].empty()) tracks_[sphere] = generateTrack(params, sphere, seed);
    std::ranges::stable_sort(tracks_[sphere], {}, &Keyframe::time);
  }
}

vec4 Keyframes::placeAt(std::size_t sphere, double seconds) const {
  const std::vector<Keyframe>& keys = tracks_.at(sphere);
  const auto time = static_cast<float>(std::fmod(seconds, loopSeconds_));
  const std::size_t next = std::ranges::upper_bound(keys, time, {}, &Keyframe::time) - keys.begin();
  const auto key = [&](std::size_t offset) { return keys[(next + 2 * keys.size() + offset - 2) % keys.size()]; };
  const float from = key(1).time - (next == 0 ? loopSeconds_ : 0);
  const float to = key(2).time + (next == keys.size() ? loopSeconds_ : 0);
  return catmullRom(key(0).place, key(1).place, key(2).place, key(3).place, (time - from) / std::max(to - from, 1e-6F));
}

std::vector<WaxShape> Keyframes::shapes(const LampParams& params, const Vessel& vessel, double seconds) const {
  std::vector<WaxShape> shapes{{{0, params.topSphere.x, 0}, params.topSphere.y},
                               {{0, params.bottomSphere.x, 0}, params.bottomSphere.y}};
  shapes.reserve(tracks_.size() + 2);
  const float meanRadius = params.blobSize * params.crowding();
  for (std::size_t sphere = 0; sphere < tracks_.size(); ++sphere) {
    const vec4 place = placeAt(sphere, seconds);
    const float y = Vessel::kBottom + place.y * Vessel::kHeight;
    const float radius = meanRadius * std::max(place.w, 0.0F);
    const float room = std::max(vessel.radiusAt(y) - 0.5F * radius, 0.0F);
    shapes.push_back({{place.x * room, y, place.z * room}, radius});
  }
  return shapes;
}

Rows Keyframes::withTrack(Rows rows, std::size_t sphere, const std::vector<Keyframe>& track) {
  const auto number = static_cast<float>(sphere);
  std::erase_if(rows, [&](const auto& row) { return std::floor(row[0]) == number; });
  const auto tidy = [](float value) { return std::round(value * 1000) / 1000; };  // for a readable file
  for (const Keyframe& key : track) {
    const vec4 place = asStored(key.place);
    rows.push_back({number, tidy(key.time), tidy(place.x), tidy(place.y), tidy(place.z), tidy(place.w)});
  }
  return rows;
}

}  // namespace glowroom
