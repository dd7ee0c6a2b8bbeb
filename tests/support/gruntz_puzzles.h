#pragma once

#include "tests/support/text_map.h"

namespace testing {

/// A text map with things on the tiles that are marked by letters and digits that `textMap` does not use.
/// Rows lie between walls only where the text says so; the edge of the map is a wall.
class PuzzleMap : public Map {
public:
    explicit PuzzleMap(std::string_view rows);

    /// Each of these puts its thing on every tile with that mark.
    PuzzleMap& item(char mark, std::string_view name);
    PuzzleMap& call(char mark, int order, int item);
    PuzzleMap& hide(char mark, int coverTile, int item);
    PuzzleMap& tiles(char mark, int tile);
    PuzzleMap& object(char mark, std::string_view logic, Values values = {}, std::string_view imageSet = {});
    PuzzleMap& enemy(char mark, maze::gruntz::Conduct conduct, int tool, int sense = 0);
    PuzzleMap& teleporter(char mark, char destination);
    /// All the switches drive all the gates.
    PuzzleMap& wire(char switches, int switchTile, char gates, int gateTile, Values timing = {},
                    int requiredItem = 0);

private:
    std::vector<maze::Cell> cellsOf(char mark) const;

    std::string rows_;
};

struct GruntzPuzzle {
    std::string name;
    PuzzleMap map;
    /// Empty if it can be won. Otherwise some words of the reason why not, or "?" if the solver has no proof.
    std::string cause = {};
};

/// Ours, across all the mechanics that the solver covers.
std::vector<GruntzPuzzle> gruntzPuzzles();

} // namespace testing
