#pragma once

#include "libmaze/challenge/format/maze.h"

/// Getting a maze into the real program, by starting from files that came from it.
namespace maze::challenge {

/// A copy without the program's logs.
Maze withoutLogs(const Maze& maze);

struct Transfer {
    Maze maze;
    /// Whatever found no line in the template.
    std::vector<Text> leftOut;
    /// The template's own values, for those entries whose syntax we only assume.
    std::vector<Text> examples;
};

/// A copy of the template whose rooms are clones with the values of `ours`, and whose own files have our
/// exits, chest points and secrets.
Result<Transfer> transfer(const Maze& ours, const Maze& pattern);

} // namespace maze::challenge
