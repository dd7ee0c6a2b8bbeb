#pragma once

#include "libmaze/challenge/format/data_folder.h"
#include "libmaze/challenge/questions/table.h"

namespace maze::challenge {

struct LayoutOptions {
    std::uint64_t seed = 1;
    /// Adds side branches with keys, and the locked doors that they open.
    bool withKeys = false;
    /// The pupils read it, so it is in their language.
    std::string keyName = "Key";
    /// If given, the rooms use its names.
    const DataFolder* data = nullptr;
};

/// A whole maze in which every question, in order, stands between the entrance and the exit.
Result<Maze> mazeFromQuestions(std::span<const QuestionRow> rows, const LayoutOptions& options);

} // namespace maze::challenge
