#pragma once

#include "editor/common/preferences.h"

#include <QColor>
#include <QFont>

class QPalette;
class QWidget;

namespace editor {

/// Gives the whole application our style and the theme's palette.
void applyTheme(Theme theme);

QColor mixed(const QColor& from, const QColor& to, float amount);
QColor withAlpha(QColor color, int alpha);

/// What lies around a level.
QColor backdropColor(const QPalette& palette);
/// For borders and dividers.
QColor lineColor(const QPalette& palette);

QFont scaledFont(QFont font, double factor, QFont::Weight weight = QFont::Normal);

/// Shows a label's text in the theme's quieter colour.
void makeQuiet(QWidget* label);

} // namespace editor
