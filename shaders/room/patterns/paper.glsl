// Patterns of ink on paper.
#include "room/patterns/parts.glsl"

// A print in two inks: a moon over ranges of hills.
vec3 print(vec2 uv) {
  float ink = (0.42 - 0.5 * (1.0 - uv.y)) * smoothstep(0.1, 0.104, distance(uv, vec2(0.6, 0.72)));
  for (int range = 0; range < 4; ++range) {
    float crest = 0.46 - 0.115 * range + 0.22 * fbm(vec2(uv.x, 0.0), ivec2(3, 1), uint(10 + 3 * range));
    ink = mix(ink, 0.4 + 0.2 * range - 0.8 * (crest - uv.y), smoothstep(0.0, 0.003, crest - uv.y));
  }
  return vec3(ink + 0.06 * random(ivec2(gl_FragCoord.xy), 1u), 0.5, 0.0);
}

// The distance to one joined-up letter, which runs from 0 to 1 along its line. It is a single turn of the pen: a hump,
// a small loop, or a long loop above or below. Distances are in letter widths.
float toLetter(vec2 point, vec4 luck) {
  const int PIECES = 7;
  float height = luck.x < 0.2 ? 1.9 : luck.x < 0.3 ? -1.05 : 0.5 + 0.4 * luck.y;
  float loop = luck.x < 0.3 ? 0.3 : luck.z < 0.45 ? 0.42 : 0.16 * (luck.z - 1.0);
  float nearest = FAR;
  vec2 last = vec2(0.0);
  for (int piece = 1; piece <= PIECES; ++piece) {
    float t = float(piece) / float(PIECES);
    vec2 next = vec2(t + loop * sin(2.0 * PI * t), height * square(sin(PI * t)));
    nearest = min(nearest, toSegment(point, last, next));
    last = next;
  }
  return nearest;
}

// Two ruled pages side by side. The writing stops part of the way down the second.
vec3 writing(vec2 uv) {
  const float LINES = 32.0;
  const float LETTERS = 100.0;
  const float SLANT = 0.4;
  int line = int(uv.y * LINES);
  int page = int(uv.x * 2.0);
  float above = (fract(uv.y * LINES) - 0.35) * LETTERS / LINES;
  float rule = within(0.03, 0.16, abs(above + 0.12)) * step(6.0, float(line)) * step(float(line), 24.0);
  float drift = tiledNoise(vec2(uv.x, float(line) / LINES), ivec2(19, LINES), 1u);
  vec2 pen = vec2(fract(uv.x * 2.0) * 0.5 * LETTERS - SLANT * above + 1.6 * drift, above - 0.3 * drift + 0.08);

  vec4 lineLuck = random4(ivec2(line, page), 3u);
  float margin = page == 0 ? 7.0 : 6.0;
  float end = 45.0 - 4.0 * lineLuck.x - (lineLuck.y < 0.2 ? 20.0 * lineLuck.z + 6.0 : 0.0);
  bool written = line <= 24 && line >= (page == 0 ? 7 : 13) && line != (page == 0 ? 16 : 20);
  float nearest = FAR;
  for (int offset = -1; offset <= 1; ++offset) {
    float letter = floor(pen.x) + float(offset);
    vec4 luck = random4(ivec2(letter, line), uint(4 + page));
    bool inked = written && letter >= margin && letter < end && luck.w > 0.19;
    if (inked) nearest = min(nearest, toLetter(pen - vec2(letter, 0.0), luck));
  }
  float ink = within(0.05, 0.2, nearest) * (0.88 + 0.12 * drift);
  return vec3(max(ink, 0.26 * rule) + 0.04 * tiledNoise(uv, ivec2(90), 2u), 0.5,
              0.002 * tiledNoise(uv, ivec2(14, 9), 6u));
}
