#pragma once

#include "editor/document/document.h"
#include "editor/panels/field_editor.h"

namespace editor::challenge {

/// An editor for a value with a syntax of its own, so that nobody has to type | or ~. Null for other fields.
FieldEditor* createValueEditor(Document& document, const maze::Field& field, FieldEditor::Setter set,
                               QWidget* parent);

} // namespace editor::challenge
