// Loaded into the program with LD_PRELOAD, this stands in for hardware that a test machine lacks. The variable FAKE
// says which, and what the program does with it is printed.
//
//   wait-in-swap, wait-in-blit, wait-at-first-touch   a slow display, whose driver waits for it at that place
//   slow-gpu                                          a GPU that really is slow
//   monitors                                          a second monitor, which holds the window
//   gpus                                              a GPU with no memory of its own, and then a card
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <dlfcn.h>
#include <glad/gl.h>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <thread>
#include <tuple>
#include <utility>

namespace {

#define REAL(name) reinterpret_cast<decltype(&(name))>(dlsym(RTLD_NEXT, #name))

bool faking(std::string_view what) {
  const char* fake = std::getenv("FAKE");
  return fake != nullptr && what == fake;
}

void waitForDisplay() { std::this_thread::sleep_for(std::chrono::milliseconds(125)); }

bool windowBound = true;
bool backBufferTouched = false;

void touchBackBuffer() {
  if (!std::exchange(backBufferTouched, true) && faking("wait-at-first-touch")) waitForDisplay();
}

template <class Function>
Function windowGl(const char* name) {
  return reinterpret_cast<Function>(REAL(glfwGetProcAddress)(name));
}

void bindFramebuffer(GLenum target, GLuint framebuffer) {
  windowBound = framebuffer == 0;
  windowGl<PFNGLBINDFRAMEBUFFERPROC>("glBindFramebuffer")(target, framebuffer);
}

void clear(GLbitfield mask) {
  if (windowBound) touchBackBuffer();
  windowGl<PFNGLCLEARPROC>("glClear")(mask);
}

/// Mesa looks at the window for any draw while it is bound for reading, as it always is.
void drawArrays(GLenum mode, GLint first, GLsizei count, GLsizei instances) {
  if (faking("slow-gpu")) std::this_thread::sleep_for(std::chrono::milliseconds(8));
  touchBackBuffer();
  windowGl<PFNGLDRAWARRAYSINSTANCEDPROC>("glDrawArraysInstanced")(mode, first, count, instances);
}

void blit(GLuint from, GLuint to, GLint a, GLint b, GLint c, GLint d, GLint e, GLint f, GLint g, GLint h,
          GLbitfield mask, GLenum filter) {
  if (to == 0 && faking("wait-in-blit")) waitForDisplay();
  windowGl<PFNGLBLITNAMEDFRAMEBUFFERPROC>("glBlitNamedFramebuffer")(from, to, a, b, c, d, e, f, g, h, mask, filter);
}

void textureStorage(GLuint texture, GLsizei levels, GLenum format, GLsizei width, GLsizei height) {
  if (format == GL_DEPTH_COMPONENT24) std::fprintf(stderr, "scene of %dx%d\n", width, height);
  windowGl<PFNGLTEXTURESTORAGE2DPROC>("glTextureStorage2D")(texture, levels, format, width, height);
}

std::array<int, 2> gpus{0, 4 << 20};  // kilobytes of their own
const int* gpuInUse = nullptr;
const int* gpuLastOpened = nullptr;
std::array<std::pair<EGLContext, const int*>, 2> contexts{};
EGLDeviceEXT realGpu = nullptr;

template <class Function>
Function headlessGl(const char* name) {
  return reinterpret_cast<Function>(REAL(eglGetProcAddress)(name));
}

EGLBoolean queryDevices(EGLint, EGLDeviceEXT* devices, EGLint* count) {
  std::array<EGLDeviceEXT, 32> real{};
  headlessGl<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT")(real.size(), real.data(), count);
  realGpu = real.at(*count - 1);
  devices[0] = gpus.data();
  devices[1] = &gpus[1];
  *count = 2;
  return EGL_TRUE;
}

const char* queryDeviceString(EGLDeviceEXT, EGLint) { return ""; }

void getInteger(GLenum name, GLint* value) {
  constexpr GLenum kDedicatedMemory = 0x9047;
  headlessGl<PFNGLGETINTEGERVPROC>("glGetIntegerv")(name, value);
  if (name == kDedicatedMemory) *value = *gpuInUse;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-redundant-declaration)
extern "C" {

GLFWglproc glfwGetProcAddress(const char* procname) {
  const std::string_view name = procname;
  if (name == "glBindFramebuffer") return reinterpret_cast<GLFWglproc>(bindFramebuffer);
  if (name == "glClear") return reinterpret_cast<GLFWglproc>(clear);
  if (name == "glDrawArraysInstanced") return reinterpret_cast<GLFWglproc>(drawArrays);
  if (name == "glBlitNamedFramebuffer") return reinterpret_cast<GLFWglproc>(blit);
  if (name == "glTextureStorage2D") return reinterpret_cast<GLFWglproc>(textureStorage);
  return REAL(glfwGetProcAddress)(procname);
}

void glfwSwapBuffers(GLFWwindow* window) {
  if (faking("wait-in-swap")) waitForDisplay();
  REAL(glfwSwapBuffers)(window);
  backBufferTouched = false;
  std::fprintf(stderr, "frame\n");
}

// The real monitor is moved far aside, and a slow one takes its place.
static GLFWvidmode secondMode{960, 540, 8, 8, 8, 3};
static GLFWmonitor* const kSecond = reinterpret_cast<GLFWmonitor*>(&secondMode);

GLFWmonitor** glfwGetMonitors(int* count) {
  static std::array<GLFWmonitor*, 2> both{glfwGetPrimaryMonitor(), kSecond};
  if (!faking("monitors")) return REAL(glfwGetMonitors)(count);
  *count = 2;
  return both.data();
}

const GLFWvidmode* glfwGetVideoMode(GLFWmonitor* monitor) {
  return monitor == kSecond ? &secondMode : REAL(glfwGetVideoMode)(monitor);
}

void glfwGetMonitorPos(GLFWmonitor* monitor, int* xpos, int* ypos) {
  *xpos = faking("monitors") && monitor != kSecond ? 5000 : 0;
  *ypos = 0;
}

void glfwSetWindowMonitor(GLFWwindow*, GLFWmonitor* monitor, int, int, int, int, int) {
  std::fprintf(stderr, "fullscreen on the %s monitor\n", monitor == kSecond ? "second" : "first");
}

__eglMustCastToProperFunctionPointerType eglGetProcAddress(const char* procname) {
  using Function = __eglMustCastToProperFunctionPointerType;
  const std::string_view name = faking("gpus") ? procname : "";
  if (name == "eglQueryDevicesEXT") return reinterpret_cast<Function>(queryDevices);
  if (name == "eglQueryDeviceStringEXT") return reinterpret_cast<Function>(queryDeviceString);
  if (name == "glGetIntegerv") return reinterpret_cast<Function>(getInteger);
  return REAL(eglGetProcAddress)(procname);
}

EGLDisplay eglGetPlatformDisplay(EGLenum platform, void* native_display, const EGLAttrib* attrib_list) {
  gpuLastOpened = static_cast<const int*>(native_display);
  return REAL(eglGetPlatformDisplay)(platform, faking("gpus") ? realGpu : native_display, attrib_list);
}

EGLBoolean eglMakeCurrent(EGLDisplay dpy, EGLSurface draw, EGLSurface read, EGLContext ctx) {
  for (auto& [context, gpu] : contexts) {
    if (ctx == EGL_NO_CONTEXT || !faking("gpus")) break;
    if (context == EGL_NO_CONTEXT) std::tie(context, gpu) = std::pair(ctx, gpuLastOpened);
    if (context != ctx) continue;
    gpuInUse = gpu;
    std::fprintf(stderr, "on the %s\n", *gpu > 0 ? "card" : "processor");
    break;
  }
  return REAL(eglMakeCurrent)(dpy, draw, read, ctx);
}
}
// NOLINTEND(readability-identifier-naming, readability-redundant-declaration)
