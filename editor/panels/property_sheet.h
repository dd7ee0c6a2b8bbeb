#pragma once

#include "editor/document/subject.h"
#include "editor/panels/field_form.h"

#include <QScrollArea>
#include <QTimer>

class QToolButton;

namespace editor {

/// The fields of the selected objects, or else of the level, in groups that fold.
class PropertySheet : public QScrollArea {
    Q_OBJECT

public:
    PropertySheet(Document& document, FieldServices services);

    /// Enters whatever has been typed.
    void commit();
    /// Unfolds and scrolls to the field that has or holds this key. Null if there is none.
    FieldEditor* reveal(std::string_view key);
    /// Null if the sheet is all folded.
    QWidget* firstField() const;

Q_SIGNALS:
    /// Enter was pressed in a field.
    void finished();
    /// It has more or fewer rows now.
    void heightChanged();
    void edited(const std::string& key, const std::string& value);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    struct Section {
        maze::FieldGroup group;
        std::vector<maze::Field> fields;
        QToolButton* header = nullptr;
        /// Made when it is first unfolded.
        FieldForm* form = nullptr;
    };

    void documentChanged(Document::Aspect aspect);
    void focusField(const std::string& key);
    void syncSections();
    /// Null if the focus is elsewhere.
    FieldEditor* focusedEditor() const;
    void rebuild(std::vector<Section> sections);
    void setUnfolded(Section& section, bool unfolded);
    void markProblems();
    void set(const maze::Field& field, const std::string& value);
    void pick(const maze::Field& field);

    Document& document_;
    Subject subject_;
    FieldServices services_;
    std::vector<Section> sections_;
    QLabel* name_ = nullptr;
    /// The groups that the designer has folded or unfolded.
    std::map<std::string, bool> unfolded_;
    QTimer syncTimer_;
    int labelWidth_ = 0;
};

} // namespace editor
