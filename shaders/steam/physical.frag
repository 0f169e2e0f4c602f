// Steam as real fog, one pixel from the glass to its colour. docs/steam.md walks through it.
// The drops are drawn over this, by drop.frag.
#pragma vertex "steam/lit_pane.vert"
#include "steam/fog.glsl"
#include "steam/over_glass.glsl"

in vec2 vUv;     // from 0 to 1 over the pane
in vec2 vPoint;  // metres from its centre
in PaneLight vLight;
out vec4 oColor;

void main() {
  // 1. Glass: what lies on this point of the pane.
  Beads beads = unpackBeads(texture(uBeads, vPoint / BEAD_TILE));
  Film film = unpackFilm(textureLod(uFilm, vUv, 0.0).rg);
  Glass glass = Glass(gradientAt(vUv), maskAt(vUv), breathAt(vPoint, beads.patchiness), film, beads);

  // 2. Fog: how much of it there is, and how much of the pixel it covers.
  Fog fog = fogOn(uPane.steam, glass, vLight.warmth);

  // 3. Behind: each bead is a tiny lens, which shows the blurred scene from its far side.
  vec3 behind = blurredAt(gl_FragCoord.xy - beads.slope * fog.beadHeight * uPane.beadReach);

  // 4. Shade: that light, and the room's own that the fog scatters towards the eye.
  vec3 color = shadeFog(uPane.steam, glass, fog, vLight, behind);

  oColor = overGlass(vec4(color, 1.0) * fog.coverage);
}
