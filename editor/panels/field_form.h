#pragma once

#include "editor/panels/field_editor.h"
#include "libmaze/core/problem.h"

#include <QWidget>

#include <span>

class QLabel;

namespace editor {

/// Where a form's values live.
struct FieldStore {
    std::function<std::optional<std::string>(const std::string& key)> get;
    std::function<void(const maze::Field& field, const std::string& value)> set;
    std::function<bool(const std::string& key)> isMixed = [](const std::string&) { return false; };
    std::function<void(const maze::Field& field)> pick = {};
};

/// A label and an editor for each of some fields.
class FieldForm : public QWidget {
    Q_OBJECT

public:
    FieldForm(std::span<const maze::Field> fields, FieldStore store, const FieldServices& services,
              QWidget* parent = nullptr);

    /// The width that the labels of these fields need, so that several forms can line up.
    static int labelWidthFor(std::span<const maze::Field> fields, const QFontMetrics& metrics);
    void setLabelWidth(int width);

    /// Shows the values that have changed in the store.
    void refresh();
    /// Enters whatever has been typed.
    void commit();
    /// Marks each field that one of the problems is about.
    void markProblems(std::span<const maze::Problem* const> problems);
    /// Null if the form has no such field.
    FieldEditor* editorFor(std::string_view key) const;

private:
    struct Row {
        std::string key;
        QLabel* mark = nullptr;
        FieldEditor* editor = nullptr;
    };
    void show(const Row& row) const;

    FieldStore store_;
    std::vector<Row> rows_;
};

} // namespace editor
