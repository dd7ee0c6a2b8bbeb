#pragma once

#include "libmaze/core/geometry.h"
#include "libmaze/gruntz/edit/copying.h"
#include "libmaze/gruntz/objects/logic_table.h"

#include <QString>

class QMenu;

/// What can be done to the selected objects of a map. Each edit is one undo step.
namespace editor::gruntz {

class MapCanvas;

/// `pixels` are the map's. Moves in a row with the same `mergeKey` are one step.
void moveSelected(MapCanvas& canvas, maze::Cell pixels, const QString& mergeKey = {});
void duplicateSelected(MapCanvas& canvas);
void centreSelected(MapCanvas& canvas);
/// With none selected, for all.
void calcCowIdOfSelected(MapCanvas& canvas);
/// Links the one selected object to a tile, or removes that link.
void linkSelected(MapCanvas& canvas, maze::Cell tile);
/// If the switch in hand has just been painted on `tile` and moves nothing yet, asks what it should move.
void askForSwitchTarget(MapCanvas& canvas, maze::Cell tile);
/// Asks for a click on each tile that the one selected teleporter needs.
void askForTargets(MapCanvas& canvas, maze::gruntz::Logic logic);

void turnSelected(MapCanvas& canvas, maze::Transform transform);

// These also serve selected tiles, whose objects go along.
void selectPuzzle(MapCanvas& canvas);
bool hasTeamObjects(const MapCanvas& canvas);
/// One for each team, which gives it the selection.
void addTeamActions(QMenu& menu, MapCanvas& canvas);
/// False, and it does nothing, where there are only tiles to deal with.
bool eraseWithObjects(MapCanvas& canvas);

/// They do not on another plane, or if they are hidden or locked.
bool objectsGoWithTiles(const MapCanvas& canvas);
maze::gruntz::Decorations decorationsFor(const MapCanvas& canvas);

} // namespace editor::gruntz
