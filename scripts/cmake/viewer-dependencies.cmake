# What the program needs beyond the library.
find_package(PkgConfig REQUIRED)
find_package(glfw3 3.3 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(embree REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(EGL REQUIRED IMPORTED_TARGET egl)
pkg_check_modules(PICTURES REQUIRED IMPORTED_TARGET stb libexif lcms2 libwebp libwebpdemux)
pkg_check_modules(MODELS REQUIRED IMPORTED_TARGET tinygltf tinyobjloader)
find_library(GLOWROOM_DRACO draco REQUIRED) # Debian 13's draco.pc has wrong paths
target_link_libraries(PkgConfig::MODELS INTERFACE "${GLOWROOM_DRACO}")
find_file(GLOWROOM_FONT NAMES Inter-Regular.otf Inter-Regular.ttf PATHS /usr/share/fonts
          PATH_SUFFIXES opentype/inter truetype/inter inter REQUIRED)

# Dear ImGui: a CMake package has its back ends built in, while Debian ships them as sources.
find_package(imgui CONFIG QUIET)
if(imgui_DIR)
  # Again, aloud: if it lacks something, its headers must not be mixed with another version's library.
  find_package(imgui CONFIG REQUIRED)
else()
  pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui)
  find_path(IMGUI_BACKENDS imgui_impl_glfw.cpp PATHS /usr/share/doc/libimgui-dev/examples/backends REQUIRED)
  add_library(imgui_backends STATIC ${IMGUI_BACKENDS}/imgui_impl_glfw.cpp ${IMGUI_BACKENDS}/imgui_impl_opengl3.cpp)
  target_include_directories(imgui_backends SYSTEM PUBLIC ${IMGUI_INCLUDEDIR}/backends)
  target_compile_definitions(imgui_backends PRIVATE GLFW_INCLUDE_NONE)
  target_link_libraries(imgui_backends PUBLIC PkgConfig::IMGUI glfw ${CMAKE_DL_LIBS})
  add_library(imgui::imgui ALIAS imgui_backends)
endif()
