#pragma once

#include "libmaze/core/level.h"

namespace maze {

/// The capability of a game whose levels are folders.
class LevelFolders {
public:
    virtual ~LevelFolders() = default;

    /// With its dot: that of the files in such a folder, any of which stands for it.
    virtual std::string_view fileExtension() const = 0;
    /// Why a folder that `Game::folderOf` does not know is no level.
    virtual Text whyNoLevel() const = 0;

    /// Takes back a save of the level in `folder` that did not finish, and reports that in sentences.
    virtual std::vector<Text> rollBackSave(const std::filesystem::path& folder) const = 0;

    /// The files in `folder` that a copy of `level` would replace or remove, though by their content they are
    /// no part of a level.
    virtual Result<std::vector<std::string>>
    foreignFilesAtRisk(const Level& level, const std::filesystem::path& folder) const = 0;
};

} // namespace maze
