#pragma once

#include "libmaze/core/result.h"

#include <QString>

namespace editor {

class Workspace;

inline constexpr int largestExportTile = 1024;

/// Asks for a size and a file, and draws the current level into that.
void askToExportImage(Workspace& workspace);

/// Draws the level at `path` into a PNG file. Only with `force` does that replace anything but a picture.
maze::Result<void> exportImage(const QString& path, const QString& imagePath, int tilePixels, bool force);

} // namespace editor
