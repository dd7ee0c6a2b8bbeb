#pragma once

#include "editor/games/command.h"
#include "editor/games/mcminos/sets/set_document.h"
#include "editor/panels/field_editor.h"

/// The questions behind the edits of a set. Each makes its edit, unless the designer backs out.
namespace editor::mcminos {

/// Makes an empty set, and opens it.
void askNewSet(CommandHost& host);
/// Writes a copy of the set that holds only what the game reads.
void askExport(const LevelSet& set, QWidget* parent);

/// `category` is the one on offer. Returns the new level's file, or nothing.
QString askNewLevel(SetDocument& document, const std::string& category, QWidget* parent);
void askLevelFiles(SetDocument& document, const std::string& category, QWidget* parent);
void askNewName(SetDocument& document, const std::string& level, QWidget* parent);
void askInfo(SetDocument& document, const std::string& category, const PictureSource& pictures,
             QWidget* parent);

} // namespace editor::mcminos
