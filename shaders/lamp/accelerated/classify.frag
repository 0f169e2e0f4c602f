// Tile classification: decides whether a tile can be interpolated from its corners. See tiles.glsl.
#pragma variant PHYSICAL  // the look
#include "lamp/accelerated/tiles.glsl"

out vec3 oSkip;

struct Corner {
  vec2 pixel;
  vec4 wax;
  SkipInterval skip;
  float distance;
  bool nearEdge;  // in the quarter that lies in this tile
};

Corner unpackCorner(int index) {
  ivec2 corner = ivec2(gl_FragCoord.xy) + ivec2(index & 1, index >> 1);
  vec4 skipAndDistance = texelFetch(uCornerSkips, corner, 0);
  return Corner(uGrid.firstPixel + TILE * vec2(corner), texelFetch(uCornerWax, corner, 0),
                unpackSkip(skipAndDistance.xyz), skipAndDistance.w,
                texelFetch(uCornersNearEdge, corner, 0)[index] > 0.0);
}

float pixelWidthAt(float distance) { return uLamp.camera.pixelAngle * (uLamp.camera.gapToBottle + distance); }

// The radiance is interpolated, so it must change little, and the two hits must lie on one piece of wax.
bool physicalCornersAgree(Corner a, Corner b) {
  const float MAX_CHANGE = 0.18;  // of the two corners' mean
  const float DIM_CHANNEL = 0.1;  // a channel so much dimmer than the brightest hardly shows
  const float MAX_SLOPE = 2.5;    // of the surface, as depth over width
  vec3 first = unpackWaxLayer(a.wax).radiance;
  vec3 second = unpackWaxLayer(b.wax).radiance;
  vec3 change = 2.0 * abs(first - second) / (first + second + DIM_CHANNEL * largest(first) + 1e-4);
  return largest(change) < MAX_CHANGE && abs(a.distance - b.distance) < MAX_SLOPE * TILE * pixelWidthAt(a.distance);
}

// Interpolation is exact on a sphere. There, the line between two points is at right angles to the sum of their
// normals. Anything else, a step or a crease, shows as an error in that.
bool classicCornersAgree(Corner a, Corner b) {
  const float MAX_ERROR = 0.2;  // pixels
  float pixelWidth = pixelWidthAt(a.distance);
  Ray rayA = rayThrough(a.pixel);
  Ray rayB = rayThrough(b.pixel);
  vec3 normalA = a.wax.xyz - unpackClassicWax(a.wax).nDotV * rayA.direction;
  vec3 normalB = b.wax.xyz - unpackClassicWax(b.wax).nDotV * rayB.direction;
  float error = dot(normalA + normalB, pointAt(rayA, a.distance) - pointAt(rayB, b.distance));

  // A sharp crease half way between two corners would pass that test, so with narrow blends the normal may turn less.
  const float PIXELS_PER_RADIAN = 20.0, TURN_WITH_NO_BLEND = 0.08, MAX_TURN = 0.4;
  float blend = min(uLamp.bottle.waxBlend.x, uLamp.bottle.vesselBlend.x);
  float maxTurn = clamp(blend / (PIXELS_PER_RADIAN * pixelWidth), TURN_WITH_NO_BLEND, MAX_TURN);
  return distance(a.wax.xyz, b.wax.xyz) < maxTurn && abs(error) < MAX_ERROR * pixelWidth;
}

bool agree(Corner a, Corner b) { return PHYSICAL ? physicalCornersAgree(a, b) : classicCornersAgree(a, b); }

// What both allow.
SkipInterval overlap(SkipInterval a, SkipInterval b) {
  return SkipInterval(min(a.start, b.start), Span(max(a.empty.start, b.empty.start), min(a.empty.end, b.empty.end)));
}

void main() {
  Corner a = unpackCorner(0), b = unpackCorner(1), c = unpackCorner(2), d = unpackCorner(3);
  vec4 distances = vec4(a.distance, b.distance, c.distance, d.distance);
  bool empty = distances == vec4(FAR);
  bool solid = all(lessThan(distances, vec4(FAR))) && agree(a, b) && agree(a, c) && agree(d, b) && agree(d, c);
  bool nearEdge = a.nearEdge || b.nearEdge || c.nearEdge || d.nearEdge;

  SkipInterval skip = overlap(overlap(a.skip, b.skip), overlap(c.skip, d.skip));
  skip.start = max(skip.start, 0.0);  // a margin may have taken it below 0, which would read as INTERPOLATE
  bool passedNoWax = skip.empty.start <= 0.0;
  if (passedNoWax) skip.empty = NO_SPAN;
  if ((empty || solid) && !nearEdge) skip.start = INTERPOLATE;
  oSkip = packSkip(skip);
}
