cmake_minimum_required(VERSION 3.25)
project(glowroom VERSION 1.0.0 LANGUAGES C CXX DESCRIPTION "A room with a lava lamp and a steamed window")

option(GLOWROOM_VIEWER "Build the program; without it, only the library and what that needs" ON)
option(GLOWROOM_TESTS "Build the tests, which need the program" OFF)
option(GLOWROOM_WERROR "Treat warnings as errors" OFF)
set(GLOWROOM_TEST_DATA "" CACHE PATH "Public pictures and models; the tests that need them are skipped without it")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

include(GNUInstallDirs)
include(scripts/cmake/library-dependencies.cmake)
if(GLOWROOM_VIEWER)
  include(scripts/cmake/viewer-dependencies.cmake)
endif()
include(scripts/cmake/embed.cmake)

add_compile_options(-Wall -Wextra -Wpedantic -fno-math-errno -fno-semantic-interposition
                    "$<$<BOOL:${GLOWROOM_WERROR}>:-Werror>")

# A layer is a folder of src/glowroom and a target of the same name. It may include only the layers that it links.
function(layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "src/glowroom/${name}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/main.cpp$")
  add_library(${name} STATIC ${sources})
  set_target_properties(${name} PROPERTIES OUTPUT_NAME glowroom-${name})
  target_link_libraries(${name} ${ARGN})
  add_library(glowroom::${name} ALIAS ${name})
endfunction()

layer(core PUBLIC glm::glm fmt::fmt Threads::Threads PRIVATE tomlplusplus::tomlplusplus)
layer(sim PUBLIC core)
layer(gl PUBLIC core glad)
layer(effects PUBLIC sim gl)
target_include_directories(core PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>"
                                       "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_include_directories(gl PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/shaders>") # for the .h files there
target_compile_features(core PUBLIC cxx_std_20)
file(GLOB_RECURSE built_in CONFIGURE_DEPENDS shaders/*.vert shaders/*.frag shaders/*.glsl shaders/*.h assets/*.toml)
embed(core embeddedFiles ${built_in})
include(scripts/cmake/install-library.cmake)

# The library that other programs link ends here.
if(NOT GLOWROOM_VIEWER)
  return()
endif()

layer(geometry PUBLIC core PRIVATE embree)
layer(scene PUBLIC geometry)
layer(lightmap PUBLIC scene)
layer(outdoors PUBLIC scene)
layer(world PUBLIC outdoors)
layer(platform PUBLIC core PRIVATE glfw PkgConfig::EGL)
layer(io PUBLIC world platform PRIVATE PkgConfig::PICTURES PkgConfig::MODELS meshoptimizer::meshoptimizer
                                       nlohmann_json::nlohmann_json)
layer(render PUBLIC world lightmap effects)
layer(ui PUBLIC world PRIVATE imgui::imgui)
layer(nodes PUBLIC ui render PRIVATE imgui::imgui)
# nodes is linked whole, since only scene, far below, asks for its list of effects. io comes last, so that stb is linked
# before Draco, which exports an old copy of stb_image.
layer(app PUBLIC "$<LINK_LIBRARY:WHOLE_ARCHIVE,nodes>" io PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_include_directories(geometry SYSTEM PRIVATE ${PICTURES_INCLUDE_DIRS})
target_compile_definitions(geometry PRIVATE GLOWROOM_EMBREE=${embree_VERSION_MAJOR})
target_compile_definitions(app PRIVATE GLOWROOM_VERSION="${PROJECT_VERSION}")
embed(ui embeddedFonts "${GLOWROOM_FONT}")

add_executable(glowroom src/glowroom/app/main.cpp)
target_link_libraries(glowroom PRIVATE app)
include(scripts/cmake/install-viewer.cmake)

if(GLOWROOM_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
