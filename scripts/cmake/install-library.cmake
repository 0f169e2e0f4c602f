# Installs the library, with the CMake package that other programs find it by, and the manual.
include(CMakePackageConfigHelpers)

install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/glowroom)
install(TARGETS effects sim gl core glad EXPORT glowroom-targets)
install(EXPORT glowroom-targets NAMESPACE glowroom:: DESTINATION ${package_folder})
install(DIRECTORY src/glowroom/core src/glowroom/sim DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/glowroom
        FILES_MATCHING PATTERN "*.hpp")
file(GLOB public_headers CONFIGURE_DEPENDS src/glowroom/effects/*.hpp) # those in its folders are private
install(FILES ${public_headers} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/glowroom/effects)
write_basic_package_version_file(glowroom-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES scripts/cmake/glowroom-config.cmake "${PROJECT_BINARY_DIR}/glowroom-config-version.cmake"
        DESTINATION ${package_folder})
