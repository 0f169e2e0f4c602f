# find_package(glowroom) gives glowroom::effects, and glowroom::sim for the simulations alone.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(glm)
find_dependency(fmt)
find_dependency(tomlplusplus)
include("${CMAKE_CURRENT_LIST_DIR}/glowroom-targets.cmake")
