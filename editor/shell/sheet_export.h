#pragma once

#include "libmaze/core/result.h"

#include <QString>

namespace editor {

/// That of its file or folder.
QString nameOfLevelAt(const QString& path);

/// Writes the pages for the level at `path`. Only with `force` do they replace anything but a PDF file.
maze::Result<void> exportSheet(const QString& path, const QString& sheetPath, bool force);

} // namespace editor
