cmake_minimum_required(VERSION 3.25)
project(example CXX)

find_package(glowroom 1.0 REQUIRED)
find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)

add_executable(example main.cpp)
target_link_libraries(example PRIVATE glowroom::effects OpenGL::OpenGL OpenGL::EGL)
