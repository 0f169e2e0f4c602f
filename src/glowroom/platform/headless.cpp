#include "glowroom/platform/headless.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string_view>

namespace glowroom {
namespace {

template <class Function>
Function find(const char* name) {
  return reinterpret_cast<Function>(HeadlessContext::load(name));
}

bool isSoftware(EGLDeviceEXT device) {
  const char* extensions = find<PFNEGLQUERYDEVICESTRINGEXTPROC>("eglQueryDeviceStringEXT")(device, EGL_EXTENSIONS);
  return extensions != nullptr && std::string_view(extensions).find("EGL_MESA_device_software") != std::string::npos;
}

/// Of the current context's GPU, by GL_NVX_gpu_memory_info, which NVIDIA's and Mesa's drivers have. A GPU that is part
/// of the processor has little or none.
int ownKilobytes() {
  constexpr unsigned kDedicatedMemory = 0x9047;
  int kilobytes = 0;
  find<void (*)(unsigned, int*)>("glGetIntegerv")(kDedicatedMemory, &kilobytes);
  find<unsigned (*)()>("glGetError")();  // clears the error of a driver that lacks it
  return kilobytes;
}

}  // namespace

HeadlessContext::HeadlessContext(bool debug) {
  constexpr int kSurelyACard = 6 << 20;  // kilobytes; trying each GPU of a server would only take time
  std::array<EGLDeviceEXT, 32> devices{};
  EGLint count = 0;
  const auto queryDevices = find<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT");
  if (queryDevices != nullptr) queryDevices(devices.size(), devices.data(), &count);
  const auto software = std::stable_partition(devices.begin(), devices.begin() + count,
                                              [](EGLDeviceEXT device) { return !isSoftware(device); });

  // The first device is often the weak one of a laptop's two.
  int mostKilobytes = -1;
  for (auto device = devices.begin(); device != devices.begin() + count; ++device) {
    if (mostKilobytes >= kSurelyACard || (mostKilobytes >= 0 && device >= software)) break;
    Handles tried = open(*device, debug);
    if (tried.context == EGL_NO_CONTEXT) continue;
    if (const int kilobytes = ownKilobytes(); kilobytes > mostKilobytes) {
      mostKilobytes = kilobytes;
      std::swap(tried, handles_);
    }
    close(tried);
  }
  if (handles_.context == EGL_NO_CONTEXT) throw std::runtime_error(kNeedsOpenGl);
  eglMakeCurrent(handles_.display, EGL_NO_SURFACE, EGL_NO_SURFACE, handles_.context);
}

HeadlessContext::~HeadlessContext() { close(handles_); }

HeadlessContext::Handles HeadlessContext::open(void* device, bool debug) {
  const std::array<EGLint, 9> attributes{EGL_CONTEXT_MAJOR_VERSION,
                                         4,
                                         EGL_CONTEXT_MINOR_VERSION,
                                         5,
                                         EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                         EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                         EGL_CONTEXT_OPENGL_DEBUG,
                                         debug ? EGL_TRUE : EGL_FALSE,
                                         EGL_NONE};
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
  if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE) return {};
  eglBindAPI(EGL_OPENGL_API);
  EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
  if (context != EGL_NO_CONTEXT && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE) {
    return {display, context};
  }
  eglTerminate(display);
  return {};
}

void HeadlessContext::close(Handles handles) {
  if (handles.context == EGL_NO_CONTEXT) return;
  eglMakeCurrent(handles.display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  // The display stays: ending it unloads Mesa, whose own statics then look like leaks to a sanitizer.
  eglDestroyContext(handles.display, handles.context);
}

HeadlessContext::Function HeadlessContext::load(const char* name) { return eglGetProcAddress(name); }

}  // namespace glowroom
