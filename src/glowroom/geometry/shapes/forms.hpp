// The builders behind buildShape(), by the file that holds them.
#pragma once

#include "glowroom/geometry/shapes/parts.hpp"

namespace glowroom {

// books.cpp
void addBooks(MeshBuilder& builder, const Geometry& row);

// fittings.cpp
void addFitting(MeshBuilder& builder, const Geometry& fitting);

// masonry.cpp
void addBricks(MeshBuilder& builder, const Geometry& wall);

// pages.cpp
/// Half of an open book: `side` is -1 for the left and 1 for the right.
void addPages(MeshBuilder& builder, const Geometry& block, float side);

// plant.cpp
void addPlant(MeshBuilder& builder, const Geometry& plant);

// soft.cpp
void addCloth(MeshBuilder& builder, const Geometry& cloth);
void addCushion(MeshBuilder& builder, const Geometry& cushion);
void addFolded(MeshBuilder& builder, const Geometry& cloth);
void addDrift(MeshBuilder& builder, const Geometry& drift);

// swept.cpp
void addStyledTube(MeshBuilder& builder, const Geometry& tube);
void addMoulding(MeshBuilder& builder, const Geometry& moulding);
void addGarland(MeshBuilder& builder, const Geometry& garland);

// turned.cpp
void addTurned(MeshBuilder& builder, const Geometry& lathe);

}  // namespace glowroom
