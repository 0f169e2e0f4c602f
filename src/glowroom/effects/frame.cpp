#include "glowroom/effects/frame.hpp"

#include "glowroom/gl/device.hpp"

namespace glowroom {

Context::Context(Function (*load)(const char*)) : device_(std::make_unique<gl::Device>(load)) {}
Context::~Context() = default;

}  // namespace glowroom
