#pragma once

#include "editor/panels/field_editor.h"

class QLabel;
class QToolButton;
class QVBoxLayout;

namespace editor {

/// How a value that is a list of small records is taken apart and put together.
struct RowsForm {
    using Row = QStringList;
    /// Labels with their values.
    using Choices = QList<std::pair<QString, QString>>;

    struct Column {
        enum class Kind : std::uint8_t { Paragraph, Text, Choice, Check, Caption };
        Kind kind = Kind::Text;
        /// A placeholder, or the words of a check box or caption. In a caption, %1 is the row's number.
        QString text = {};
        std::function<Choices()> choices = {};
        bool startsLine = false;
        std::function<bool(qsizetype index, const Row& row)> isShown = {};
    };

    std::vector<Column> columns;
    QString addText;
    /// Characters that would break the value apart, and so cannot be typed.
    QString reserved;
    /// None if the value is not of this form. It is then edited as plain text.
    std::function<std::optional<QList<Row>>(const std::string&)> parse;
    std::function<QString(const QList<Row>&)> join;
    std::function<Row(qsizetype count)> fresh;
};

/// Edits such a value row by row, entering it at every keystroke.
class RowsEditor final : public FieldEditor {
public:
    RowsEditor(const maze::Field& field, RowsForm form, Setter set, QWidget* parent);

    bool isWide() const override { return true; }
    bool dependsOnOthers() const override { return true; }

protected:
    void display(const std::optional<std::string>& value) override;

private:
    void rebuild();
    QWidget* makeRow(qsizetype index);
    QWidget* makeCell(qsizetype index, qsizetype column);
    QWidget* makeParagraph(const QString& text, const std::function<void(const QString&)>& set);
    void sayWhatIsReserved();
    void edited();

    RowsForm form_;
    QList<RowsForm::Row> rows_;
    /// Set while the value is not of the form.
    std::optional<QString> raw_;
    /// The value that the rows stand for, and the choices that they offer.
    std::optional<QString> shown_;
    QList<RowsForm::Choices> choices_;
    QVBoxLayout* list_;
    QToolButton* add_;
    QLabel* refusal_;
};

} // namespace editor
