#pragma once

#include "libmaze/core/result.h"

#include <QString>

namespace editor {

/// Draws the level at `path` into a PNG file.
maze::Result<void> exportImage(const QString& path, const QString& imagePath, int tilePixels);

} // namespace editor
