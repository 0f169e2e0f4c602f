find_package(GTest REQUIRED)
include(GoogleTest)

add_library(test_support STATIC support/files.cpp support/child.cpp support/pictures.cpp support/models.cpp)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC app GTest::gmock_main nlohmann_json::nlohmann_json
                      PRIVATE PkgConfig::PICTURES PkgConfig::MODELS meshoptimizer::meshoptimizer)
target_compile_definitions(
  test_support PUBLIC PROGRAM="$<TARGET_FILE:glowroom>" SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
                      BUILD_FOLDER="${PROJECT_BINARY_DIR}" DATA_FOLDER="${GLOWROOM_TEST_DATA}"
                      FAKE_HARDWARE="$<TARGET_FILE:fake_hardware>")

add_library(fake_hardware MODULE support/fake_hardware.cpp)
target_link_libraries(fake_hardware PRIVATE glad glfw PkgConfig::EGL ${CMAKE_DL_LIBS})

# Each folder is one program, and a label for `ctest -L`.
foreach(kind cpu gl golden cli window)
  file(GLOB sources CONFIGURE_DEPENDS ${kind}/*.cpp)
  add_executable(${kind}_tests ${sources})
  target_link_libraries(${kind}_tests PRIVATE test_support)
  add_dependencies(${kind}_tests glowroom fake_hardware)
  # The window tests run against the clock, so they have the machine to themselves.
  string(COMPARE EQUAL ${kind} window alone)
  gtest_discover_tests(${kind}_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${kind} TIMEOUT 400 RUN_SERIAL ${alone})
endforeach()

# Built here only so that the compiler and the linters see it; a test builds it against the installed package.
add_library(example OBJECT ../docs/example/main.cpp)
target_link_libraries(example PRIVATE effects)
