#pragma once

#include "editor/games/mcminos/sets/set_document.h"

/// The questions behind the edits of a set. Each makes its edit, unless the designer backs out.
namespace editor::mcminos {

/// `category` is the one on offer.
void askNewLevel(SetDocument& document, const std::string& category, QWidget* parent);
void askLevelFiles(SetDocument& document, const std::string& category, QWidget* parent);
void askNewName(SetDocument& document, const std::string& level, QWidget* parent);
void askInfo(SetDocument& document, const std::string& category, QWidget* parent);

} // namespace editor::mcminos
