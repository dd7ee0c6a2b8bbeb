#pragma once

#include "editor/panels/property_sheet.h"

#include <QDialog>

namespace editor {

/// The selected objects' fields, with OK and Cancel. It works on a copy of the level, and OK is one undo
/// step.
class ObjectDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens one, which deletes itself. It steps aside while the designer clicks cells for a field.
    static void edit(Document& document, const FieldServices& services, QWidget* parent);

    void accept() override;

private:
    ObjectDialog(Document& document, FieldServices services, QWidget* parent);
    ~ObjectDialog() override;

    Document& document_;
    Document scratch_;
    PropertySheet* sheet_;
    std::vector<std::pair<std::string, std::string>> edits_;
};

} // namespace editor
