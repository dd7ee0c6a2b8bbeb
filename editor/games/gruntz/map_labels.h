#pragma once

#include "editor/games/gruntz/map_marks.h"

/// Words on a map.
namespace editor::gruntz {

/// Delays and durations, notes and the names of scenery, as far as the zoom leaves room for them.
void paintLabels(const MapMarks& marks);

/// Small light text on a dark plate, around a point that is measured in tiles.
void paintLabel(const MapMarks& marks, QPointF centre, const QString& text);

} // namespace editor::gruntz
