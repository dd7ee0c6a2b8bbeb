#pragma once

#include "libmaze/core/level.h"

#include <QString>

namespace testing {

/// Two versions of a level.
struct Versions {
    std::filesystem::path path;
    std::array<std::unique_ptr<maze::Level>, 2> levels;

    /// Which of them is stored now; -1 if neither is.
    int stored() const;
};

/// One level of each game, with its place in `folder`.
std::vector<Versions> versionsIn(const QString& folder);

/// The test program starts itself with this, a folder, the index of a level there, and the version to save
/// first.
inline constexpr const char* keepSavingOption = "--keep-saving";
/// Saves the two versions in turn until it is killed, and prints a line after the first.
int keepSaving(const QString& folder, int level, int firstVersion);

} // namespace testing
