// A .h file among the shaders is compiled twice, as GLSL and as C++. So a binding, a size or a uniform block is
// declared once, and a name or type that does not match is a compile error in the language that has it wrong.
//
//   struct STD140 Name { ... };         a struct that is laid out alike in both; arrays must be of vec4s or structs
//   UNIFORM_BLOCK(slot, Type, uName);   GLSL reads uName.field; C++ calls device.set(uName, {...})
//   TEXTURE(unit, samplerType, uName);  GLSL samples uName; C++ calls device.bind(uName, texture)
//   FUNCTION float name(...) { ... }    a formula that both need
#pragma once

#ifdef __cplusplus
#include <glowroom/gl/glsl.hpp>  // has these macros for C++
#else
#define SHARED_BEGIN(space)
#define SHARED_END
#define SHARED_USING(space, name)
#define STD140
#define bool32 bool
#define FUNCTION
// clang-format off
#define UNIFORM_BLOCK(slot, Type, name) layout(std140, binding = slot) uniform name##Block { Type name; }
// clang-format on
#define TEXTURE(unit, type, name) layout(binding = unit) uniform type name
#endif
