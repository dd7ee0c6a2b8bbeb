#pragma once

#include "libmaze/mcminos/level.h"

/// Edits of the grid's text.
namespace maze::mcminos {

/// Writes tiles exactly as given, each cell at most once. Rows are padded or added only where needed.
Result<Change> writeCells(Level& level, std::vector<CellEdit> edits);

/// Text that lay beyond the old size stays beyond the new one.
Result<Change> resizeGrid(Level& level, Size size, Cell offset);

/// Gives a level without a grid one of floor.
Result<Change> addGrid(Level& level);

// These make the text agree with the level's size. None of them changes how the level plays.
Result<Change> padRows(Level& level);
Result<Change> trimRows(Level& level);
Result<Change> addMissingRows(Level& level);
Result<Change> dropExcessRows(Level& level);
/// Pads and adds rows, and drops what lies beyond the size only where that is bare floor.
Result<Change> fitRows(Level& level);

} // namespace maze::mcminos
