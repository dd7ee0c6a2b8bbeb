#pragma once

#include "libmaze/gruntz/objects/survey.h"

namespace maze::gruntz {

/// Where an enemy or a hazard acts, and the points by which a designer can drag that. Lengths are in tiles,
/// from the map's corner.
struct Ranges {
    struct Spot {
        double x = 0;
        double y = 0;
    };
    struct Handle {
        Spot spot;
        /// Changes the object so that the handle comes to lie near another spot.
        std::function<void(Object&, Spot)> dragTo;
    };

    /// What an enemy senses, or where a beam goes round. A radius of 0 is none.
    Spot centre;
    double radius = 0;
    /// What a defender senses, which is a square.
    Area square;
    /// Where an enemy wanders, or slime creeps.
    Area area;
    /// The tiles at which a hazard turns, as long as nothing on the map changes.
    std::vector<Cell> path;
    std::vector<Handle> handles;
};

/// Empty for any other object.
Ranges rangesOf(const Object& object, const Survey& survey);

} // namespace maze::gruntz
