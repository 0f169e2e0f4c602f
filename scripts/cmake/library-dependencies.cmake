# What the effects library needs. All of it comes from packages: scripts/packages.txt lists Debian's.
find_package(Threads REQUIRED)
find_package(glm REQUIRED)
find_package(fmt REQUIRED)
find_package(tomlplusplus REQUIRED)

# glad, generated with no network. Its symbols are renamed, so that they cannot clash with a host's own glad.
set(glad_folder "${PROJECT_BINARY_DIR}/glad")
if(NOT EXISTS "${glad_folder}/renamed")
  find_program(GLAD_GENERATOR glad REQUIRED)
  execute_process(COMMAND "${GLAD_GENERATOR}" --quiet --reproducible --api gl:core=4.5 --extensions=
                          --out-path "${glad_folder}" c COMMAND_ERROR_IS_FATAL ANY)
  foreach(file include/glad/gl.h src/gl.c)
    file(READ "${glad_folder}/${file}" text)
    string(REGEX REPLACE "(glad_gl|gladLoadGL|GLAD_GL_VERSION)" "glowroom_\\1" text "${text}")
    file(WRITE "${glad_folder}/${file}" "${text}")
  endforeach()
  file(TOUCH "${glad_folder}/renamed")
endif()
add_library(glad STATIC "${glad_folder}/src/gl.c")
set_target_properties(glad PROPERTIES OUTPUT_NAME glowroom-glad)
target_include_directories(glad SYSTEM PUBLIC "$<BUILD_INTERFACE:${glad_folder}/include>")
