# `cmake --install`, the CMake package for other programs, and the .deb.
include(CMakePackageConfigHelpers)

install(TARGETS glowroom)
install(FILES assets/glowroom.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES assets/glowroom.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/glowroom)
install(TARGETS effects sim gl core glad EXPORT glowroom-targets)
install(EXPORT glowroom-targets NAMESPACE glowroom:: DESTINATION ${package_folder})
install(DIRECTORY src/glowroom/core src/glowroom/sim DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/glowroom
        FILES_MATCHING PATTERN "*.hpp")
install(FILES src/glowroom/effects/frame.hpp src/glowroom/effects/lamp_effect.hpp src/glowroom/effects/steam_effect.hpp
        DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/glowroom/effects)
write_basic_package_version_file(glowroom-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES scripts/cmake/glowroom-config.cmake "${PROJECT_BINARY_DIR}/glowroom-config-version.cmake"
        DESTINATION ${package_folder})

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
