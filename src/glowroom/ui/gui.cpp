#include "glowroom/ui/gui.hpp"

#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <utility>

#include "glowroom/core/color.hpp"
#include "glowroom/core/files.hpp"

namespace glowroom {

std::span<const EmbeddedFile> embeddedFonts();

namespace {

/// Dusk blue, with the lamp's amber for whatever can be moved.
ImGuiStyle theme() {
  ImGuiStyle style;
  ImGui::StyleColorsDark(&style);
  const auto paint = [&](std::uint32_t rgba, std::initializer_list<ImGuiCol> parts) {
    const vec4 color = Color{rgba}.srgb();
    for (const ImGuiCol part : parts) style.Colors[part] = {color.r, color.g, color.b, color.a};
  };
  paint(0xece7dfff, {ImGuiCol_Text});
  paint(0x9a9cadff, {ImGuiCol_TextDisabled});
  paint(0x0f111ce0, {ImGuiCol_WindowBg});
  paint(0x171a29fa, {ImGuiCol_PopupBg});
  paint(0xffffff14, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Separator, ImGuiCol_Border});
  paint(0xffffff0d, {ImGuiCol_Header, ImGuiCol_Tab});
  paint(0x00000000, {ImGuiCol_ScrollbarBg});
  paint(0xffffff28, {ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered});
  paint(0xf0913c66, {ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TabActive,
                     ImGuiCol_TextSelectedBg});
  paint(0xf0913c99, {ImGuiCol_SliderGrab, ImGuiCol_PlotHistogram});
  paint(0xffb05cff, {ImGuiCol_SliderGrabActive, ImGuiCol_CheckMark});
  style.WindowRounding = 9;
  style.FrameRounding = style.GrabRounding = style.TabRounding = style.PopupRounding = style.ChildRounding = 4;
  style.WindowBorderSize = 0;
  style.WindowPadding = {11, 10};
  style.FramePadding = {6, 3};
  style.ItemSpacing = {5, 5};
  style.GrabMinSize = 7;
  style.ScrollbarSize = 9;
  style.IndentSpacing = 12;
  return style;
}

}  // namespace

Gui::Gui(GLFWwindow* window, float scale) : fontScale_(scale) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;
  const std::string_view font = embeddedFonts().front().bytes;
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  io.Fonts->AddFontFromMemoryTTF(const_cast<char*>(font.data()), static_cast<int>(font.size()), std::round(15 * scale),
                                 &config);
  ImGui_ImplGlfw_InitForOpenGL(window, true);
  ImGui_ImplOpenGL3_Init("#version 450 core");
}

Gui::~Gui() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
}

void Gui::beginFrame(float scale) {
  if (scale != scale_) {
    scale_ = scale;
    ImGui::GetStyle() = theme();
    ImGui::GetStyle().ScaleAllSizes(scale);
    ImGui::GetIO().FontGlobalScale = scale / fontScale_;
  }
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
#if IMGUI_VERSION_NUM < 18700
  ImGuiIO& io = ImGui::GetIO();
  for (const int code : std::exchange(heldForOneFrame_, {})) io.KeysDown[code] = false;
  constexpr int kLeftControl = 341;
  constexpr int kRightControl = 345;
  io.KeyCtrl = io.KeysDown[kLeftControl] || io.KeysDown[kRightControl];
  for (const auto& [code, control] : pressed_) {
    if (code < 0 || std::exchange(io.KeysDown[code], true)) continue;
    heldForOneFrame_.push_back(code);
    io.KeyCtrl = io.KeyCtrl || control;
  }
#endif
  pressed_.clear();
  ImGui::NewFrame();
}

void Gui::endFrame() {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

bool Gui::covers(vec2 point) {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  return !context.OpenPopupStack.empty() || std::ranges::any_of(context.Windows, [&](const ImGuiWindow* window) {
    const bool solid = (window->Flags & (ImGuiWindowFlags_NoMouseInputs | ImGuiWindowFlags_ChildWindow)) == 0;
    return window->Active && !window->Hidden && solid && window->Rect().Contains(ImVec2(point.x, point.y));
  });
}

bool Gui::typing() { return ImGui::GetIO().WantTextInput; }
bool Gui::editing() { return ImGui::IsAnyItemActive(); }

}  // namespace glowroom
