#pragma once

#include "libmaze/gruntz/terrain/landscape.h"

namespace maze::gruntz {

/// Changes the corners of a landscape, and as many round them as it takes for every cell to have a tile.
class Sculptor {
public:
    enum class Way : std::int8_t { Down = -1, Up = 1 };

    explicit Sculptor(Landscape landscape) : landscape_(std::move(landscape)) {}

    const Landscape& landscape() const { return landscape_; }

    /// False if the material would have to lie on a cliff. The work is then half done, and has to be taken
    /// back.
    bool cover(Area corners, Material material);
    /// Moves those of the corners to `level` that are short of it.
    void move(Area corners, Way way, int level);

    /// The cells that touch a corner which has changed since `keep` or `takeBack`. Each is listed once.
    std::vector<Cell> changedCells() const;
    void keep() { history_.clear(); }
    void takeBack();

private:
    struct OldCorner {
        Cell corner;
        Material material = Material::Ground;
        int level = 0;
    };

    void set(Cell corner, Material material, int level);
    void setMaterial(Cell corner, Material material) { set(corner, material, landscape_.levels[corner]); }
    void moveCorner(Cell corner, Way way, int level);
    Cell takeUnchecked();
    void clearMaterialsThatClash(Cell cell, Material painted);

    Landscape landscape_;
    std::vector<OldCorner> history_;
    std::vector<Cell> unchecked_;
};

} // namespace maze::gruntz
