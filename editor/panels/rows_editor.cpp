#include "editor/panels/rows_editor.h"

#include "editor/art/icons.h"
#include "editor/art/theme.h"
#include "editor/common/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpressionValidator>
#include <QToolButton>
#include <QVBoxLayout>

namespace editor {

using Kind = RowsForm::Column::Kind;

RowsEditor::RowsEditor(const maze::Field& field, RowsForm form, Setter set, QWidget* parent)
    : FieldEditor(field, std::move(set), new QWidget(parent)), form_(std::move(form)), list_(new QVBoxLayout),
      refusal_(plainLabel()) {
    auto* const add = new QToolButton;
    add->setText(form_.addText);
    add->setIcon(icon("add"));
    add->setIconSize({14, 14});
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    add->setAutoRaise(true);
    add_ = add;
    connect(add, &QToolButton::clicked, this, [this] {
        rows_ << form_.fresh(rows_.size());
        rebuild();
        edited();
        const QWidget* const row = list_->count() > 0 ? list_->itemAt(list_->count() - 1)->widget() : nullptr;
        if (row == nullptr) {
            return;
        }
        if (auto* const line = row->findChild<QLineEdit*>()) {
            line->setFocus(Qt::TabFocusReason);
        } else if (auto* const box = row->findChild<QPlainTextEdit*>()) {
            box->setFocus(Qt::TabFocusReason);
        }
    });
    list_->setSpacing(3);
    auto* const layout = new QVBoxLayout(widget());
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addLayout(list_);
    refusal_->setWordWrap(true);
    layout->addWidget(refusal_);
    refusal_->hide();
    layout->addWidget(add, 0, Qt::AlignLeft);

    widget()->setFocusProxy(add);
    widget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void RowsEditor::sayWhatIsReserved() {
    const QStringList signs = form_.reserved.split(QString(), Qt::SkipEmptyParts);
    refusal_->setText(
        QCoreApplication::translate(
            "FieldEditor", "%1 cannot be used here: in the game's file it separates one entry from the next.")
            .arg(signs.join(u' ')));
    refusal_->show();
}

QWidget* RowsEditor::makeParagraph(const QString& text, const std::function<void(const QString&)>& set) {
    auto* const box = new QPlainTextEdit(text);
    box->setTabChangesFocus(true);
    box->setUndoRedoEnabled(false);
    box->setFixedHeight((box->fontMetrics().lineSpacing() * 4) + 12);
    connect(box, &QPlainTextEdit::textChanged, this, [this, box, set, accepted = text]() mutable {
        const QString typed = box->toPlainText();
        if (std::ranges::none_of(form_.reserved, [&](QChar sign) { return typed.contains(sign); })) {
            accepted = typed;
            // The value is one line of a file.
            set(QString(typed).replace(u'\n', u' '));
            return;
        }
        const QSignalBlocker blocker(box);
        const qsizetype position = box->textCursor().position() - (typed.size() - accepted.size());
        box->setPlainText(accepted);
        QTextCursor cursor = box->textCursor();
        cursor.setPosition(static_cast<int>(std::clamp<qsizetype>(position, 0, accepted.size())));
        box->setTextCursor(cursor);
        sayWhatIsReserved();
    });
    return box;
}

void RowsEditor::edited() {
    shown_ = raw_.value_or(form_.join(rows_)).trimmed();
    enter(*shown_);
}

void RowsEditor::display(const std::optional<std::string>& value) {
    const std::string text = isMixed() ? "" : value.value_or("");
    QList<RowsForm::Choices> choices;
    for (const RowsForm::Column& column : form_.columns) {
        choices << (column.choices ? column.choices() : RowsForm::Choices());
    }
    // Rebuilding would take the focus from whoever is typing.
    const bool isNews = shown_ != toQString(text);
    if (isNews) {
        shown_ = toQString(text);
        const auto rows = form_.parse(text);
        rows_ = rows.value_or(QList<RowsForm::Row>());
        raw_ = rows ? std::nullopt : shown_;
    }
    if (choices_ != choices || isNews) {
        choices_ = choices;
        rebuild();
    }
    add_->setText(isMixed() ? QCoreApplication::translate("FieldEditor", "various") : form_.addText);
}

void RowsEditor::rebuild() {
    refusal_->hide();
    while (const std::unique_ptr<QLayoutItem> item{list_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    add_->setVisible(!raw_);
    if (raw_) {
        auto* const line = new QLineEdit(*raw_);
        connect(line, &QLineEdit::textEdited, this, [this](const QString& text) {
            raw_ = text.isEmpty() ? std::nullopt : std::optional(text);
            edited();
            if (!raw_) {
                rebuild();
            }
        });
        line->setAccessibleName(widget()->accessibleName());
        list_->addWidget(line);
    }
    for (qsizetype index = 0; index < rows_.size(); ++index) {
        QWidget* const row = makeRow(index);
        list_->addWidget(row);
        row->show();
    }
}

QWidget* RowsEditor::makeRow(qsizetype index) {
    auto* const row = new QWidget(widget());
    auto* const lines = new QVBoxLayout(row);
    lines->setContentsMargins(0, 0, 0, 0);
    lines->setSpacing(2);
    QHBoxLayout* line = nullptr;
    qsizetype column = 0;
    for (const RowsForm::Column& form : form_.columns) {
        if (line == nullptr || form.startsLine) {
            line = new QHBoxLayout;
            line->setSpacing(3);
            line->setContentsMargins(form.startsLine ? 12 : 0, 0, form.startsLine ? 23 : 0, 0);
            lines->addLayout(line);
        }
        if (!form.isShown || form.isShown(index, rows_[index])) {
            line->addWidget(makeCell(index, column), form.kind <= Kind::Choice ? 1 : 0);
        }
        ++column;
    }
    auto* const remove = new QToolButton;
    remove->setIcon(icon("close"));
    remove->setIconSize({12, 12});
    remove->setFixedWidth(20);
    remove->setAutoRaise(true);
    remove->setAccessibleName(QCoreApplication::translate("FieldEditor", "Remove"));
    remove->setToolTip(remove->accessibleName());
    connect(remove, &QToolButton::clicked, this, [this, index] {
        rows_.removeAt(index);
        rebuild();
        edited();
    });
    static_cast<QHBoxLayout*>(lines->itemAt(0))->addWidget(remove);
    return row;
}

QWidget* RowsEditor::makeCell(qsizetype index, qsizetype column) {
    const RowsForm::Column& form = form_.columns[static_cast<std::size_t>(column)];
    const QString value = rows_[index].value(column);
    const auto set = [this, index, column](const QString& text) {
        rows_[index][column] = text;
        edited();
    };
    if (form.kind == Kind::Caption) {
        return plainLabel(form.text.contains(u'%') ? form.text.arg(index + 1) : form.text);
    }
    if (form.kind == Kind::Check) {
        auto* const box = new QCheckBox(form.text);
        box->setChecked(!value.isEmpty());
        connect(box, &QCheckBox::clicked, this,
                [set](bool on) { set(on ? QStringLiteral("1") : QString()); });
        return box;
    }
    QWidget* cell = nullptr;
    if (form.kind == Kind::Paragraph) {
        cell = makeParagraph(value, set);
    } else if (form.kind == Kind::Text) {
        auto* const line = new QLineEdit(value);
        line->setPlaceholderText(form.text);
        line->setCursorPosition(0);
        line->setValidator(new QRegularExpressionValidator(
            QRegularExpression(QStringLiteral("[^%1]*").arg(form_.reserved)), line));
        connect(line, &QLineEdit::textEdited, this, set);
        connect(line, &QLineEdit::inputRejected, this, &RowsEditor::sayWhatIsReserved);
        cell = line;
    } else {
        auto* const box = new NarrowComboBox(nullptr);
        for (const auto& [label, choice] : choices_.value(column)) {
            box->addItem(label, choice);
        }
        if (box->findData(value) < 0) {
            box->addItem(value, value);
        }
        box->setCurrentIndex(box->findData(value));
        connect(box, &QComboBox::activated, this, [this, set, box] {
            set(box->currentData().toString());
            if (std::ranges::any_of(form_.columns,
                                    [](const RowsForm::Column& each) { return each.isShown != nullptr; })) {
                rebuild();
            }
        });
        cell = box;
    }
    cell->setAccessibleName(form.text.isEmpty() ? widget()->accessibleName() : form.text);
    cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    cell->setFocusPolicy(Qt::StrongFocus);
    cell->installEventFilter(this);
    return cell;
}

} // namespace editor
