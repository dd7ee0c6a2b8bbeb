#pragma once

#include "libmaze/core/mending.h"

namespace maze {

/// The places of these problems name files within the set's folder.
struct SetFindings {
    std::vector<Problem> problems;
    std::vector<Problem> mended;
};

/// The capability of a game whose levels come in sets.
class LevelSets {
public:
    virtual ~LevelSets() = default;

    virtual std::span<const ProblemKind> setProblemKinds() const = 0;

    /// The set's folder, if `path` is that or the file that lists its levels.
    virtual std::optional<std::filesystem::path> setAt(const std::filesystem::path& path) const = 0;
    /// The files of its levels, in the order in which they are played.
    virtual Result<std::vector<std::filesystem::path>>
    levelsOfSet(const std::filesystem::path& folder) const = 0;
    /// The problems of the set as such, once those that `options` picks are mended on disk.
    virtual Result<SetFindings> checkSet(const std::filesystem::path& folder,
                                         const MendOptions& options) const = 0;
};

} // namespace maze
