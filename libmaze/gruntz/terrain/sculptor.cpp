#include "libmaze/gruntz/terrain/sculptor.h"

#include <ranges>

namespace maze::gruntz {
namespace {

Area cornersOf(Cell cell) {
    return {cell, {2, 2}};
}

} // namespace

// Each repair moves a corner one way only, so both loops end.

bool Sculptor::cover(Area corners, Material material) {
    for (const Cell corner : corners) {
        setMaterial(corner, material);
    }
    while (!unchecked_.empty()) {
        const Cell cell = takeUnchecked();
        const Shape shape = material == Material::Ground ? Shape() : landscape_.shapeOf(cell, material);
        if (!shape.isEmpty() && landscape_.lowestLevel(cell) != landscape_.highestLevel(cell)) {
            return false;
        }
        if (shape.isSaddle()) {
            for (const Cell corner : cornersOf(cell)) {
                setMaterial(corner, material);
            }
        }
        clearMaterialsThatClash(cell, material);
    }
    return true;
}

void Sculptor::move(Area corners, Way way, int level) {
    for (const Cell corner : corners) {
        moveCorner(corner, way, level);
    }
    while (!unchecked_.empty()) {
        const Cell cell = takeUnchecked();
        // A cliff drops by one level, and has no saddle.
        const int foremost = way == Way::Up ? landscape_.highestLevel(cell) : landscape_.lowestLevel(cell);
        const bool isSaddle = landscape_.shapeAtLevel(cell, foremost).isSaddle();
        const int needed = isSaddle ? foremost : foremost - static_cast<int>(way);
        for (const Cell corner : cornersOf(cell)) {
            moveCorner(corner, way, needed);
        }
        clearMaterialsThatClash(cell, Material::Ground);
    }
}

void Sculptor::clearMaterialsThatClash(Cell cell, Material painted) {
    const bool isCliff = landscape_.lowestLevel(cell) != landscape_.highestLevel(cell);
    const bool holdsPainted = painted != Material::Ground && !landscape_.shapeOf(cell, painted).isEmpty();
    for (const Material other : {Material::SecondGround, Material::Water, Material::Death}) {
        const Shape shape = landscape_.shapeOf(cell, other);
        if (other == painted || !(isCliff || holdsPainted || shape.isSaddle())) {
            continue;
        }
        for (const Corner corner : allCorners) {
            if (shape.has(corner)) {
                setMaterial(cell + offsetOf(corner), Material::Ground);
            }
        }
    }
}

void Sculptor::moveCorner(Cell corner, Way way, int level) {
    const int present = landscape_.levels[corner];
    set(corner, landscape_.materials[corner],
        way == Way::Up ? std::max(present, level) : std::min(present, level));
}

void Sculptor::set(Cell corner, Material material, int level) {
    if (landscape_.materials[corner] == material && landscape_.levels[corner] == level) {
        return;
    }
    history_.push_back({corner, landscape_.materials[corner], landscape_.levels[corner]});
    landscape_.materials[corner] = material;
    landscape_.levels[corner] = level;
    for (const Cell cell : landscape_.cellsAround(corner)) {
        unchecked_.push_back(cell);
    }
}

Cell Sculptor::takeUnchecked() {
    const Cell cell = unchecked_.back();
    unchecked_.pop_back();
    return cell;
}

std::vector<Cell> Sculptor::changedCells() const {
    std::vector<Cell> cells;
    for (const OldCorner& old : history_) {
        for (const Cell cell : landscape_.cellsAround(old.corner)) {
            cells.push_back(cell);
        }
    }
    std::ranges::sort(cells);
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
    return cells;
}

void Sculptor::takeBack() {
    for (const OldCorner& old : std::views::reverse(history_)) {
        landscape_.materials[old.corner] = old.material;
        landscape_.levels[old.corner] = old.level;
    }
    history_.clear();
    unchecked_.clear();
}

} // namespace maze::gruntz
