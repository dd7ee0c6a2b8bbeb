#pragma once

#include "editor/document/document.h"

/// Dialogs about a level that is a folder. For a single file there are none.
namespace editor {

/// Says so if an interrupted save had to be taken back first.
maze::Result<std::unique_ptr<Document>> openDocument(QWidget* parent, const QString& path);

/// Names the files at `source` that a copy of the level lacks.
void nameFilesLeftOut(QWidget* parent, const QString& source, std::span<const std::string> leftOut);

} // namespace editor
