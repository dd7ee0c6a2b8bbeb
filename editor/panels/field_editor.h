#pragma once

#include "editor/tools/cell_request.h"
#include "libmaze/core/field.h"

#include <QComboBox>
#include <QIcon>
#include <QObject>

class QWidget;

namespace editor {

/// The picture that a choice names.
using PictureSource = std::function<QIcon(const std::string& name)>;

class FieldEditor;

/// What a level's editor offers to the widgets of its fields.
struct FieldServices {
    PictureSource pictures;
    /// May add to a field's description, as with names that only the designer's copy of the game knows.
    std::function<void(maze::Field&)> complete = {};
    std::function<void(CellRequest)> askCells = {};
    /// Returns null for a field that needs no editor of the game's own.
    std::function<FieldEditor*(const maze::Field&, std::function<void(const std::string&)> set,
                               QWidget* parent)>
        createEditor = {};
    /// The name by which designers know a raw field, if that is not its key.
    std::function<QString(const std::string& key)> nameOfRawField = {};
    /// A picture to go above a group's fields, or null.
    std::function<QWidget*(const maze::FieldGroup&)> illustrate = {};
};

/// A box that is no wider than its column, while its list shows every entry in full.
class NarrowComboBox final : public QComboBox {
public:
    explicit NarrowComboBox(QWidget* parent);
    void showPopup() override;
};

/// The widget for one field, chosen from the field's description.
class FieldEditor : public QObject {
public:
    using Setter = std::function<void(const std::string& value)>;

    /// The editor and its widget belong to `parent`. `set` is called when the designer has entered a value.
    /// For a field of cells, `pick` lets him click them.
    static FieldEditor* create(const maze::Field& field, const FieldServices& services, Setter set,
                               std::function<void()> pick, QWidget* parent);

    QWidget* widget() const { return widget_; }
    const maze::Field& field() const { return field_; }
    const std::optional<std::string>& value() const { return value_; }
    bool isMixed() const { return mixed_; }
    /// With `mixed`, several objects differ in it, and no value is shown.
    void show(std::optional<std::string> value, bool mixed = false);
    /// Takes the focus, and opens its list or starts picking if it can.
    virtual void activate();
    /// Whether it needs the whole width, below its label.
    virtual bool isWide() const { return field_.kind == maze::FieldKind::Paragraphs; }
    /// Whether it shows more than its own value, and so follows every edit.
    virtual bool dependsOnOthers() const { return false; }
    /// Whether something has been typed but not entered yet.
    virtual bool isPending() const { return false; }
    /// Whether the designer is typing a name or looking through a list, so that the widget must stay.
    virtual bool isBeingChosen() const { return false; }
    /// Enters what has been typed.
    virtual void commit() {}

protected:
    FieldEditor(maze::Field field, Setter set, QWidget* widget);
    bool eventFilter(QObject* watched, QEvent* event) override;

    virtual void display(const std::optional<std::string>& value) = 0;

    void enter(const QString& value) const { set_(value.toStdString()); }

private:
    maze::Field field_;
    Setter set_;
    QWidget* widget_;
    std::optional<std::string> value_;
    bool mixed_ = false;
};

} // namespace editor
