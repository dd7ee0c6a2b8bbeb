#pragma once

#include "editor/games/gruntz/terrain/edge_outline.h"

#include <QRgb>

namespace editor::gruntz {

/// Rows of blocks: boulders, bricks, canes or panels.
struct Masonry {
    int rows = 1;
    /// In a row of one tile. With none, the rows are plain layers of the two colours.
    int blocks = 0;
    /// From 0 for a rectangle to 1 for an oval.
    double roundness = 0;
    /// From 0 for equal blocks to 1 for natural stones.
    double roughness = 0;
    /// Each block has a mix of these two.
    QRgb colour = 0;
    QRgb otherColour = 0;
    QRgb joints = 0;
};

/// The look of one of the eight areas.
struct AreaStyle {
    /// Its pictures are "terrain-NAME-ground" and so on.
    const char* name = "";
    /// See `EdgeOutline`.
    double squareness = 2;
    /// How a cliff's lip hangs over its face.
    Trim lipTrim = Trim::Straight;
    /// How second ground, banks and water end.
    Trim groundTrim = Trim::Straight;
    QRgb lip = 0;
    Masonry face;
    /// The line round second ground.
    QRgb seam = 0;
    QRgb bank = 0;
    /// What stands on the bank and blocks the way.
    Masonry kerb;
    QRgb water = 0;
    /// The band round a death area, and the teeth on it.
    QRgb rim = 0;
    QRgb teeth = 0;
    /// Where the wall of a death area meets its inside.
    QRgb glow = 0;
    QRgb steps = 0;
    QRgb planks = 0;
};

/// `area` is from 1 to 8.
const AreaStyle& styleOf(int area);

} // namespace editor::gruntz
