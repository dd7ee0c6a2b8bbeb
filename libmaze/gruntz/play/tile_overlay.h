#pragma once

#include "libmaze/gruntz/format/tiles.h"
#include "libmaze/gruntz/play/cell_map.h"

#include <functional>
#include <memory>

namespace maze::gruntz {

/// The tiles of a run: those of the start, which all copies share, and the few that differ from them.
class TileOverlay {
public:
    TileOverlay() = default;
    explicit TileOverlay(const TileGrid& start);

    Size size() const { return size_; }
    Area cells() const { return {{}, size_}; }
    bool contains(Cell cell) const { return size_.contains(cell); }

    TileId operator[](Cell cell) const {
        const TileId* const changed = mayDiffer(cell) ? changes_.find(cell) : nullptr;
        return changed != nullptr ? *changed : (*start_)[cell];
    }
    void set(Cell cell, TileId tile);
    /// Replaces every tile by what `change` makes of it, in reading order.
    void transform(const std::function<TileId(TileId)>& change);

    /// A tile that is as at the start again is not among them.
    const CellMap<TileId>& changes() const { return changes_; }

private:
    static constexpr unsigned filterSide = 64;

    static std::size_t rowOf(Cell cell) { return static_cast<unsigned>(cell.y) % filterSide; }
    static std::uint64_t bitOf(Cell cell) {
        return std::uint64_t{1} << (static_cast<unsigned>(cell.x) % filterSide);
    }
    bool mayDiffer(Cell cell) const { return (filter_[rowOf(cell)] & bitOf(cell)) != 0; }

    std::shared_ptr<const TileGrid> start_;
    Size size_;
    CellMap<TileId> changes_;
    /// A bit for each cell that has ever changed, with the map folded onto a square. Most look-ups then need
    /// no search in `changes_`.
    std::array<std::uint64_t, filterSide> filter_{};
};

} // namespace maze::gruntz
