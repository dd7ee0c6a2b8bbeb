#pragma once

#include "libmaze/core/level.h"

#include <QString>

namespace editor {

/// What is kept of an open level against a crash. The format is in docs/safety.md.
struct RecoveryFile {
    /// As its tab shows it.
    QString name;
    /// Empty for a level that has never been saved.
    QString path;
    /// Of the stored version that the designer has last seen.
    QByteArray fingerprint;
    /// Null if the level was as it is stored.
    std::shared_ptr<const maze::Level> level;

    maze::Result<void> write(const QString& file) const;
    static maze::Result<RecoveryFile> read(const QString& file);
    /// Such a file is not ours to offer or to remove.
    static bool isOfLaterRelease(const QString& file);
};

} // namespace editor
