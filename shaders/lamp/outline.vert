// One square point for each block that holds an outline of the wax.
#include "lamp/survey.glsl"

uniform vec2 uBlockSize;  // in clip space

flat out vec3 vCourse;

void main() {
  ivec2 block = ivec2(gl_VertexID, gl_InstanceID);
  vCourse = texelFetch(uBlockCourses, block, 0).xyz;
  vec2 centre = (vec2(block) + 0.5) * uBlockSize - 1.0;
  gl_Position = vec4(vCourse.x == FILL_IN ? vec2(9.0) : centre, 0.0, 1.0);
  gl_PointSize = BLOCK;
}
