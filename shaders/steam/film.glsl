// A texel of the film of grease that a finger leaves, until the glass is cleaned. stroke.frag draws it.
#pragma pure

struct Film {
  float coverage;  // 1 where a finger has been
  float streaks;   // noise, from 0 to 1, that runs along the stroke
};

vec2 packFilm(Film film) { return vec2(film.coverage, film.streaks); }
Film unpackFilm(vec2 texel) { return Film(texel.x, texel.y); }
