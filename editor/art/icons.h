#pragma once

#include "libmaze/core/problem.h"

#include <QIcon>

namespace editor {

/// One of `resources/icons`. It is sharp at any size and takes the text colour of the current theme.
QIcon icon(const char* name);

QIcon iconOf(maze::Severity severity);

/// An icon that is drawn on demand, given its size in device pixels.
QIcon lazyIcon(std::function<QImage(int pixels)> draw);

} // namespace editor
