// The scheme's colours, in linear light, and the bulb's brightness.

uniform vec4 uBase;
uniform vec4 uOuter;
uniform vec4 uLiquidTop;
uniform vec4 uLiquidBottom;
uniform float uGlow;
