#pragma once

#include "libmaze/core/result.h"

#include <QList>
#include <QString>

class QWidget;

/// What the designer is asked before a file is written.
namespace editor {

struct FileType {
    /// Such as "Replays (*.json)".
    QString filter;
    /// With its dot. Empty for a folder.
    QString extension;
};

/// Asks for a name, and gives a new one the extension of its type. Empty if the designer cancels. Whether
/// something there may be replaced is left to `mayReplace`.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& folder, const QString& name,
                       const QList<FileType>& types);

/// Asks if anything is at `path`. `sameKind` is the check of libmaze/outputs.h for what will be written.
bool mayReplace(QWidget* parent, const QString& path, const maze::Result<void>& sameKind);

} // namespace editor
