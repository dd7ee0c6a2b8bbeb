#pragma once

#include <QString>

namespace editor {

/// Translates a name or description from a file in `resources/prefabs`.
QString wordsOfShippedPrefab(const std::string& english);

} // namespace editor
