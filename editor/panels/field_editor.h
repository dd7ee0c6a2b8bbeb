#pragma once

#include "libmaze/core/field.h"

#include <QIcon>
#include <QObject>

class QWidget;

namespace editor {

/// The picture that a choice names.
using PictureSource = std::function<QIcon(const std::string& name)>;

/// The widget for one field, chosen from the field's description.
class FieldEditor : public QObject {
public:
    using Setter = std::function<void(const std::string& value)>;

    /// The editor and its widget belong to `parent`. `set` is called when the designer has entered a value.
    static FieldEditor* create(const maze::Field& field, const PictureSource& pictures, Setter set,
                               QWidget* parent);

    QWidget* widget() const { return widget_; }
    const std::optional<std::string>& value() const { return value_; }
    void show(std::optional<std::string> value);
    /// Whether something has been typed but not entered yet.
    virtual bool isPending() const { return false; }
    /// Enters it.
    virtual void commit() {}

protected:
    FieldEditor(maze::Field field, Setter set, QWidget* widget);
    bool eventFilter(QObject* watched, QEvent* event) override;

    virtual void display(const std::optional<std::string>& value) = 0;
    const maze::Field& field() const { return field_; }
    void enter(const QString& value) const { set_(value.toStdString()); }

private:
    maze::Field field_;
    Setter set_;
    QWidget* widget_;
    std::optional<std::string> value_;
};

} // namespace editor
