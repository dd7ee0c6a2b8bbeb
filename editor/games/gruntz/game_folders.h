#pragma once

#include <QStringList>

namespace editor::gruntz {

/// Whether the folder has the game's program, its archive or its folder for custom maps.
bool holdsGame(const QString& folder);

/// Those of the usual places, on Windows or under Wine, that hold the game.
QStringList usualGameFolders();

} // namespace editor::gruntz
