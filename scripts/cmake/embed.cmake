# embed(TARGET FUNCTION FILE...) builds files into a target, as `std::span<const EmbeddedFile> FUNCTION()`.
# The build runs this same file as a script, to write that function.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(embed target function)
    set(output "${PROJECT_BINARY_DIR}/embedded/${function}.cpp")
    add_custom_command(
      OUTPUT "${output}"
      COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DFUNCTION=${function}" "-DROOT=${PROJECT_SOURCE_DIR}"
              "-DFILES=${ARGN}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      DEPENDS ${ARGN} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      VERBATIM)
    set_source_files_properties("${output}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
    target_sources(${target} PRIVATE "${output}")
  endfunction()
  return()
endif()

foreach(file IN LISTS FILES)
  file(RELATIVE_PATH name "${ROOT}" "${file}")
  file(SIZE "${file}" size)
  file(READ "${file}" bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND rows "  {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"glowroom/core/files.hpp\"
namespace glowroom {
static constexpr EmbeddedFile kFiles[] = {\n${rows}};
std::span<const EmbeddedFile> ${FUNCTION}() { return kFiles; }
}\n")
