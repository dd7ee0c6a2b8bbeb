#pragma once

#include "libmaze/core/level_sets.h"

/// Level sets of any game on disk. It is the part of the registry that is not public.
namespace maze {

struct FoundSet {
    const Game* game = nullptr;
    std::filesystem::path folder;
};

std::optional<FoundSet> setAt(const std::filesystem::path& path);
/// In a folder and below it, sorted.
std::vector<FoundSet> findSets(const std::filesystem::path& folder);

} // namespace maze
