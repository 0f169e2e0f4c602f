# Installs the program, and makes the .deb.
install(TARGETS glowroom)
install(FILES assets/glowroom.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES assets/glowroom.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

# Code and type that are built into the program carry their notices with them. Shared libraries bring their own.
set(GLOWROOM_NOTICES /usr/share/doc CACHE PATH "Holds PACKAGE/copyright for each package that is built in")
file(READ LICENSE notices)
foreach(part "Dear ImGui:libimgui-dev" "GLM:libglm-dev" "CLI11:libcli11-dev" "Inter:fonts-inter" "glad:python3-glad"
             "fmt:libfmt-dev" "toml++:libtomlplusplus-dev" "JSON for Modern C++:nlohmann-json3-dev"
             "tinygltf:libtinygltf-dev" "tinyobjloader:libtinyobjloader-dev" "Draco:libdraco-dev")
  string(REPLACE ":" ";" part "${part}")
  list(POP_FRONT part name package)
  if(NOT EXISTS "${GLOWROOM_NOTICES}/${package}/copyright")
    message(WARNING "There is no licence notice for ${name} in ${GLOWROOM_NOTICES}; add one before you pass this build on")
    continue()
  endif()
  file(READ "${GLOWROOM_NOTICES}/${package}/copyright" notice)
  string(APPEND notices "\n\n======== ${name} ========\n\n${notice}")
endforeach()
file(WRITE "${PROJECT_BINARY_DIR}/copyright" "${notices}")
install(FILES "${PROJECT_BINARY_DIR}/copyright" TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The glowroom authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Drivers and libGL are opened at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ffmpeg)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libglm-dev, libfmt-dev, libtomlplusplus-dev")
include(CPack)
