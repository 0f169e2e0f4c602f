// Draws glowroom's two effects in a program of one's own: `example OUT.ppm [PRESET]`.
// It uses EGL so as to need no display; a window from GLFW or SDL does as well.
#include <EGL/egl.h>
#include <EGL/eglext.h>
#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>
#include <glowroom/effects/lamp_effect.hpp>
#include <glowroom/effects/steam_effect.hpp>
#include <glowroom/sim/preset.hpp>

#include <fstream>
#include <glm/gtc/matrix_transform.hpp>
#include <iostream>

namespace {

constexpr int kWidth = 480;
constexpr int kHeight = 360;

void makeContext() {
  EGLDeviceEXT device = nullptr;
  EGLint count = 0;
  reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"))(1, &device, &count);
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
  eglInitialize(display, nullptr, nullptr);
  eglBindAPI(EGL_OPENGL_API);
  const std::array<EGLint, 5> version{EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 5, EGL_NONE};
  eglMakeCurrent(display, nullptr, nullptr, eglCreateContext(display, nullptr, nullptr, version.data()));
}

GLuint makeTexture(GLenum format) {
  GLuint texture = 0;
  glCreateTextures(GL_TEXTURE_2D, 1, &texture);
  glTextureStorage2D(texture, 1, format, kWidth, kHeight);
  return texture;
}

// This stands for your renderer: upright stripes, far away.
void drawScene(const glowroom::Frame& frame) {
  for (int x = 0; x < kWidth; x += 8) {
    const glm::vec3 color = x % 16 == 0 ? glm::vec3(0.02F, 0.04F, 0.15F) : glm::vec3(0.2F, 0.35F, 0.7F);
    glClearTexSubImage(frame.color, 0, x, 0, 0, 8, kHeight, 1, GL_RGB, GL_FLOAT, &color);
  }
  const float far = 1;
  glClearTexImage(frame.depth, 0, GL_DEPTH_COMPONENT, GL_FLOAT, &far);
}

// The effects work in linear light, and leave tone mapping to you.
void save(GLuint texture, const char* path) {
  std::vector<float> light(3 * kWidth * kHeight);
  glGetTextureImage(texture, 0, GL_RGB, GL_FLOAT, static_cast<GLsizei>(sizeof(float) * light.size()), light.data());
  std::ofstream file(path, std::ios::binary);
  file << "P6\n" << kWidth << ' ' << kHeight << "\n255\n";
  for (int y = kHeight - 1; y >= 0; --y) {
    for (int i = 0; i < 3 * kWidth; ++i) {
      const float value = light[3 * kWidth * y + i];
      file.put(static_cast<char>(std::lround(255 * glowroom::srgbFromLinear(value / (1 + value)))));
    }
  }
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc < 2) throw std::runtime_error("usage: example OUT.ppm [PRESET]");
  makeContext();
  glowroom::Context context(eglGetProcAddress);

  // The simulations hold no GL. A preset is a file saved from the viewer, or a built-in one's name.
  const glowroom::Preset preset = glowroom::loadPreset(argc > 2 ? argv[2] : "blizzard");
  glowroom::Lamp lamp(preset.lamp, preset.scheme, preset.lampSeed);
  glowroom::Pane pane(preset.pane, nullptr, preset.paneSeed);
  glowroom::LampEffect lampEffect(context);
  glowroom::SteamEffect steamEffect(context);

  const glowroom::Frame frame{
      .size = {kWidth, kHeight},
      .view = glm::lookAt(glm::vec3(0, 0.26F, 0.55F), glm::vec3(0, 0.26F, 0), glm::vec3(0, 1, 0)),
      .projection = glm::perspective(glm::radians(32.0F), float{kWidth} / kHeight, 0.05F, 50.0F),
      .color = makeTexture(GL_RGBA16F),
      .depth = makeTexture(GL_DEPTH_COMPONENT24),
  };
  const glm::mat4 worldFromLamp(1);
  const glm::mat4 worldFromPane = glm::translate(glm::mat4(1), glm::vec3(0, 0.26F, -0.2F));

  for (int step = 0; step <= 30; ++step) {
    lamp.advance(glowroom::toTicks(1.0 / 60));
    pane.advance(glowroom::toTicks(1.0 / 60));
    pane.wipeTo({0.1F + 0.005F * static_cast<float>(step), 0});  // metres from the pane's centre

    // Your solid things first, and then the effects from back to front.
    drawScene(frame);
    const glowroom::LampPose pose = lamp.pose();
    const glowroom::Surroundings surroundings{.ambient = glm::vec3(0.05F),
                                              .lights = {{{0, 0.25F, 0}, 0.1F * pose.light()}}};
    steamEffect.draw(frame, pane.pose(), worldFromPane, surroundings);
    lampEffect.draw(frame, pose, worldFromLamp, surroundings);
  }
  save(frame.color, argv[1]);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
