#include "glowroom/platform/headless.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <span>
#include <stdexcept>

namespace glowroom {

HeadlessContext::HeadlessContext(bool debug) {
  std::array<EGLDeviceEXT, 32> devices{};
  EGLint count = 0;
  const auto queryDevices = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(load("eglQueryDevicesEXT"));
  if (queryDevices != nullptr) queryDevices(devices.size(), devices.data(), &count);

  const std::array<EGLint, 9> attributes{EGL_CONTEXT_MAJOR_VERSION,
                                         4,
                                         EGL_CONTEXT_MINOR_VERSION,
                                         5,
                                         EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                         EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                         EGL_CONTEXT_OPENGL_DEBUG,
                                         debug ? EGL_TRUE : EGL_FALSE,
                                         EGL_NONE};
  // Mesa lists its software device last.
  for (EGLDeviceEXT device : std::span(devices).first(count)) {
    display_ = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
    if (eglInitialize(display_, nullptr, nullptr) == EGL_FALSE) continue;
    eglBindAPI(EGL_OPENGL_API);
    context_ = eglCreateContext(display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
    if (context_ != EGL_NO_CONTEXT && eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_TRUE)
      return;
    eglTerminate(display_);
  }
  throw std::runtime_error(kNeedsOpenGl);
}

HeadlessContext::~HeadlessContext() {
  eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  // The display stays: ending it unloads Mesa, whose own statics then look like leaks to a sanitizer.
  eglDestroyContext(display_, context_);
}

HeadlessContext::Function HeadlessContext::load(const char* name) { return eglGetProcAddress(name); }

}  // namespace glowroom
