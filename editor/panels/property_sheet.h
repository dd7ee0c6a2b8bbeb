#pragma once

#include "editor/document/document.h"
#include "editor/panels/field_form.h"

#include <QScrollArea>

class QToolButton;

namespace editor {

/// The level's fields, in groups that fold.
class PropertySheet : public QScrollArea {
    Q_OBJECT

public:
    PropertySheet(Document& document, PictureSource pictures);

    /// Enters whatever has been typed.
    void commit();
    /// Unfolds and scrolls to a field. Returns its widget, or null if there is no such field.
    QWidget* reveal(std::string_view key);

Q_SIGNALS:
    /// Enter was pressed in a field.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Section {
        maze::FieldGroup group;
        std::vector<maze::Field> fields;
        QToolButton* header = nullptr;
        /// Made when it is first unfolded.
        FieldForm* form = nullptr;
    };

    void documentChanged(Document::Aspect aspect);
    void syncSections();
    void rebuild(std::vector<Section> sections);
    void setUnfolded(Section& section, bool unfolded);

    Document& document_;
    PictureSource pictures_;
    std::vector<Section> sections_;
    int labelWidth_ = 0;
};

} // namespace editor
