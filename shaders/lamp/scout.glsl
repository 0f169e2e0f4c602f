// One scout ray serves a block of pixels this many across.
const int SCOUT_BLOCK = 4;
