#pragma once

#include "editor/common/words.h"
#include "editor/panels/field_editor.h"
#include "libmaze/challenge/format/line_file.h"
#include "libmaze/challenge/questions/sums.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace editor::challenge {

/// One line in the file, but wrapped here, and entered as it is typed.
class QuestionEditor final : public FieldEditor {
public:
    QuestionEditor(const maze::Field& field, Setter set, std::function<QString()> samples,
                   std::function<void()> adoptRanges, QWidget* parent)
        : FieldEditor(field, std::move(set), new QWidget(parent)), samples_(std::move(samples)),
          adoptRanges_(std::move(adoptRanges)), text_(new QPlainTextEdit), examples_(plainLabel()) {
        examples_->setObjectName(QStringLiteral("samples"));
        examples_->setWordWrap(true);
        examples_->setMargin(6);
        examples_->setAutoFillBackground(true);
        examples_->setBackgroundRole(QPalette::AlternateBase);
        auto* const layout = new QVBoxLayout(widget());
        layout->setContentsMargins(0, 0, 0, 0);
        layout->setSpacing(3);
        layout->addWidget(text_);
        layout->addWidget(examples_);
        widget()->setFocusProxy(text_);
        widget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
        text_->setAccessibleName(toQString(field.label));
        text_->installEventFilter(this);
        text_->setTabChangesFocus(true);
        text_->setUndoRedoEnabled(false);
        text_->setFixedHeight((text_->fontMetrics().lineSpacing() * 2) + 12);
        connect(text_, &QPlainTextEdit::textChanged, this, [this] {
            wasTyped_ = true;
            enter(typed());
        });
    }

    bool isWide() const override { return true; }
    bool dependsOnOthers() const override { return true; }
    /// A range such as [2-9] becomes a NUM only when the typing is done.
    bool isPending() const override {
        return wasTyped_ && maze::challenge::hasTypedRange(typed().toStdString());
    }
    void commit() override {
        if (isPending() && !text_->signalsBlocked()) {
            wasTyped_ = false;
            adoptRanges_();
        }
    }

protected:
    void display(const std::optional<std::string>& value) override {
        const QString text = isMixed() ? QString() : toQString(value.value_or(""));
        if (text != typed()) {
            const QSignalBlocker blocker(text_);
            text_->setPlainText(text);
            text_->moveCursor(QTextCursor::End);
        }
        examples_->setText(isMixed() ? QString() : samples_());
        examples_->setVisible(!examples_->text().isEmpty());
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (event->type() == QEvent::FocusOut) {
            commit();
        }
        if (key == Qt::Key_Return || key == Qt::Key_Enter) {
            commit();
            event->ignore();
            return true;
        }
        return FieldEditor::eventFilter(watched, event);
    }

private:
    QString typed() const {
        return toQString(maze::challenge::stripped(text_->document()
                                                       ->toRawText()
                                                       .replace(QChar::ParagraphSeparator, u' ')
                                                       .replace(QChar::LineSeparator, u' ')
                                                       .toStdString()));
    }

    std::function<QString()> samples_;
    std::function<void()> adoptRanges_;
    bool wasTyped_ = false;
    QPlainTextEdit* text_;
    QLabel* examples_;
};

} // namespace editor::challenge
