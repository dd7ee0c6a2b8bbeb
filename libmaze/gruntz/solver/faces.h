#pragma once

#include "libmaze/gruntz/solver/facts.h"
#include <map>

namespace maze::gruntz::solver {

/// Every tile that each cell may come to show, through switches, tools and blasts. None is ever taken back.
class Faces {
public:
    struct Face {
        TileId tile{};
        Attribute ground = Attribute::Clear;
        FactId cause = given;
    };
    /// An item that may be uncovered.
    struct Find {
        /// Its index among all that the map hides.
        std::size_t contents = 0;
        int item = 0;
        FactId cause = given;
    };

    /// `state` must last while this is used.
    void reset(const State& state);

    /// The present one first. The span lasts until the next change. Off the map is wall.
    std::span<const Face> at(Cell cell) const {
        if (!size_.contains(cell)) {
            return {&offMap, 1};
        }
        const std::size_t index = indexIn(size_, cell);
        return listOf_[index] == 0 ? std::span(&present_[index], 1) : std::span(lists_[listOf_[index] - 1]);
    }
    const Face* find(Cell cell, bool (*matches)(Attribute)) const;
    /// A giant rock and a small one may each leave something on one tile.
    std::span<const Find> findsAt(Cell cell) const {
        const std::vector<Find>* const finds = finds_.find(cell);
        return finds != nullptr ? std::span(*finds) : std::span<const Find>();
    }
    bool mayBreakBlueBrick() const { return mayBreakBlueBrick_; }

    void add(Cell cell, TileId tile, FactId cause);
    void setOff(const Trigger& trigger, FactId cause);
    void blast(Cell centre, FactId cause);
    void smash(Cell cell, Face face, FactId cause);
    void dig(Cell cell, Face face, FactId cause);

    /// A cell that has changed, once all that follows from that in the cell itself is added.
    std::optional<Cell> takeChanged();

private:
    void uncover(Cell cell, TileId usual, FactId cause);
    void release(Cell cell, const Hider& hider, FactId cause);
    void smashGiantRock(Cell cell, FactId cause);
    void flipAllRed(FactId cause);

    static constexpr Face offMap{{}, Attribute::Solid, given};
    const State* state_ = nullptr;
    Size size_;
    std::vector<Face> present_;
    /// From 1, and 0 for a cell that has only its present face.
    std::vector<std::uint32_t> listOf_;
    std::vector<std::vector<Face>> lists_;
    CellMap<std::vector<Find>> finds_;
    /// Cells in which all faces flip, and in which all are blown up.
    std::map<Cell, FactId> flips_;
    std::map<Cell, FactId> blasts_;
    std::optional<FactId> redFlips_;
    bool mayBreakBlueBrick_ = false;
    std::vector<Cell> changed_;
};

} // namespace maze::gruntz::solver
