#include "editor/panels/field_editor.h"

#include "editor/art/icons.h"
#include "editor/common/words.h"
#include "editor/widgets/time_box.h"
#include "libmaze/core/strings.h"

#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QCoreApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace editor {
namespace {

QString asTyped(const std::string& value) {
    return QCoreApplication::translate("FieldEditor", "“%1”").arg(toQString(maze::excerpt(value)));
}

QString various() {
    return QCoreApplication::translate("FieldEditor", "various");
}

class LineEditor : public FieldEditor {
public:
    LineEditor(const maze::Field& field, Setter set, QLineEdit* line)
        : FieldEditor(field, std::move(set), line), line_(line) {
        line->setMaxLength(std::numeric_limits<int>::max());
        connect(line, &QLineEdit::editingFinished, this, &LineEditor::commit);
    }

    void display(const std::optional<std::string>& value) override {
        // Setting the same text again would move the cursor.
        line_->setPlaceholderText(isMixed() ? various() : whenEmpty());
        const QString text = isMixed() ? QString() : toQString(value.value_or(""));
        if (text != line_->text()) {
            line_->setText(text);
            line_->setCursorPosition(line_->hasFocus() ? static_cast<int>(text.size()) : 0);
        }
        shown_ = line_->text();
    }
    bool isPending() const override { return line_->text() != shown_; }
    void commit() override {
        if (isPending()) {
            shown_ = line_->text();
            enter(shown_.trimmed());
        }
    }

protected:
    virtual QString whenEmpty() const { return toQString(field().zeroLabel); }

private:
    QLineEdit* line_;
    QString shown_;
};

/// Cells can be typed, but are meant to be clicked.
class CellsEditor final : public LineEditor {
public:
    CellsEditor(const maze::Field& field, Setter set, std::function<void()> pick, QLineEdit* line)
        : LineEditor(field, std::move(set), line), pick_(std::move(pick)) {
        QAction* const action = line->addAction(icon("target"), QLineEdit::TrailingPosition);
        action->setText(QCoreApplication::translate("FieldEditor", "Pick on the map"));
        connect(action, &QAction::triggered, this, &CellsEditor::activate);
    }

    void activate() override {
        commit();
        pick_();
    }

protected:
    QString whenEmpty() const override { return QCoreApplication::translate("FieldEditor", "none"); }

private:
    std::function<void()> pick_;
};

/// Any text, with the field's choices on offer.
class SuggestingEditor final : public FieldEditor {
public:
    SuggestingEditor(const maze::Field& field, const PictureSource& pictures, Setter set, QComboBox* box)
        : FieldEditor(field, std::move(set), box), box_(box) {
        box->setEditable(true);
        box->setInsertPolicy(QComboBox::NoInsert);
        for (const maze::Choice& choice : field.choices) {
            box->addItem(choice.picture.empty() ? QIcon() : pictures(choice.picture), textFor(choice.value),
                         toQString(choice.value));
        }
        box->completer()->setFilterMode(Qt::MatchContains);
        box->completer()->setCompletionMode(QCompleter::PopupCompletion);
        connect(box, &QComboBox::activated, this, &SuggestingEditor::commit);
        connect(box->lineEdit(), &QLineEdit::editingFinished, this, &SuggestingEditor::commit);
    }

    void display(const std::optional<std::string>& value) override {
        const QString text = isMixed() ? QString() : textFor(value.value_or(""));
        box_->lineEdit()->setPlaceholderText(isMixed() ? various() : toQString(field().zeroLabel));
        if (text != box_->currentText()) {
            box_->setCurrentIndex(box_->findText(text));
            box_->setEditText(text);
            box_->lineEdit()->setCursorPosition(0);
        }
        shown_ = box_->currentText();
    }
    bool isPending() const override { return box_->currentText() != shown_; }
    void commit() override {
        if (isPending()) {
            shown_ = box_->currentText();
            const int index = box_->findText(shown_);
            enter(index >= 0 ? box_->itemData(index).toString() : shown_.trimmed());
        }
    }

    void activate() override {
        FieldEditor::activate();
        box_->showPopup();
    }

private:
    /// The values of a topic are the game's own names, and go by their labels.
    QString textFor(const std::string& value) const {
        const maze::Choice* const choice = field().topic.empty() ? nullptr : field().choiceFor(value);
        return choice != nullptr ? toQString(choice->label) : toQString(value);
    }

    QComboBox* box_;
    QString shown_;
};

class ParagraphsEditor final : public FieldEditor {
public:
    ParagraphsEditor(const maze::Field& field, Setter set, QPlainTextEdit* text)
        : FieldEditor(field, std::move(set), text), text_(text) {
        text->setTabChangesFocus(true);
        text->setReadOnly(field.readOnly);
        text->setFixedHeight((text->fontMetrics().lineSpacing() * (field.readOnly ? 22 : 4)) + 12);
    }

    void display(const std::optional<std::string>& value) override {
        text_->setPlaceholderText(isMixed() ? various() : QString());
        const QString text = isMixed() ? QString() : toQString(value.value_or(""));
        if (text != typed()) {
            text_->setPlainText(text);
            text_->moveCursor(text_->hasFocus() ? QTextCursor::End : QTextCursor::Start);
        }
        shown_ = typed();
    }
    bool isPending() const override { return typed() != shown_; }
    void commit() override {
        if (isPending()) {
            shown_ = typed();
            enter(shown_);
        }
    }

private:
    /// Unlike the widget's plain text, this keeps no-break spaces.
    QString typed() const {
        return text_->document()
            ->toRawText()
            .replace(QChar::ParagraphSeparator, u'\n')
            .replace(QChar::LineSeparator, u'\n');
    }

    QPlainTextEdit* text_;
    QString shown_;
};

class NumberEditor final : public FieldEditor {
public:
    NumberEditor(const maze::Field& field, Setter set, QSpinBox* spin)
        : FieldEditor(field, std::move(set), spin), spin_(spin) {
        showUnit();
        spin->setKeyboardTracking(false);
        connect(spin, &QSpinBox::valueChanged, this, [this](int value) { enter(QString::number(value)); });
    }

    void display(const std::optional<std::string>& value) override {
        const QSignalBlocker blocker(spin_);
        const std::string text = value.value_or(field().defaultValue);
        // What the file says is shown even when it is out of range, or no number at all.
        const auto number = isMixed() ? std::nullopt : maze::parseInteger(text);
        const int shown = number.value_or(std::max(field().minimum, std::numeric_limits<int>::min() + 1) - 1);
        spin_->setRange(std::min(shown, field().minimum), std::max(shown, field().maximum));
        if (number) {
            spin_->setSpecialValueText(spin_->minimum() == 0 ? toQString(field().zeroLabel) : QString());
        } else {
            spin_->setSpecialValueText(isMixed() ? various() : asTyped(text));
        }
        spin_->setValue(shown);
        showUnit();
        shown_ = spin_->text();
    }
    bool isPending() const override { return spin_->text() != shown_; }
    void commit() override { spin_->interpretText(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        // Typing replaces the value, which may be a word. Later, because the click places the cursor first.
        if (event->type() == QEvent::FocusIn &&
            static_cast<QFocusEvent*>(event)->reason() == Qt::MouseFocusReason) {
            QMetaObject::invokeMethod(spin_, &QSpinBox::selectAll, Qt::QueuedConnection);
        }
        return FieldEditor::eventFilter(watched, event);
    }

private:
    void showUnit() {
        const bool isOne = spin_->value() == 1 && !field().unitOfOne.empty();
        const maze::Text& unit = isOne ? field().unitOfOne : field().unit;
        if (!unit.empty()) {
            const QStringList around = toQString(unit).split(QStringLiteral("%1"));
            spin_->setPrefix(around.value(0));
            spin_->setSuffix(around.value(1));
        }
    }

    QSpinBox* spin_;
    QString shown_;
};

class FlagEditor final : public FieldEditor {
public:
    FlagEditor(const maze::Field& field, Setter set, QCheckBox* box)
        : FieldEditor(field, std::move(set), box), box_(box) {
        connect(box, &QCheckBox::clicked, this, [this](bool on) { enter(QString::number(on ? 1 : 0)); });
    }

    void display(const std::optional<std::string>& value) override {
        const Qt::CheckState state =
            value.value_or(field().defaultValue) == "1" ? Qt::Checked : Qt::Unchecked;
        box_->setCheckState(isMixed() ? Qt::PartiallyChecked : state);
        box_->setTristate(false);
    }

private:
    QCheckBox* box_;
};

class ChoiceEditor final : public FieldEditor {
public:
    ChoiceEditor(const maze::Field& field, const PictureSource& pictures, Setter set, QComboBox* box)
        : FieldEditor(field, std::move(set), box), box_(box) {
        for (const maze::Choice& choice : field.choices) {
            box->addItem(choice.picture.empty() ? QIcon() : pictures(choice.picture), toQString(choice.label),
                         toQString(choice.value));
        }
        connect(box, &QComboBox::activated, this, [this](int index) {
            if (index != shownIndex_) {
                enter(box_->itemData(index).toString());
            }
        });
    }

    void display(const std::optional<std::string>& value) override {
        const std::string text = value.value_or(field().defaultValue);
        const auto listed = static_cast<int>(field().choices.size());
        box_->removeItem(listed);
        const maze::Choice* const choice = field().choiceFor(text);
        if (choice != nullptr && !isMixed()) {
            shownIndex_ = static_cast<int>(choice - field().choices.data());
        } else {
            box_->addItem(isMixed() ? various() : asTyped(text), toQString(text));
            shownIndex_ = listed;
        }
        box_->setCurrentIndex(shownIndex_);
    }

    void activate() override {
        FieldEditor::activate();
        box_->showPopup();
    }

    bool isBeingChosen() const override {
        const bool isTyping = box_->hasFocus() && lastLetter_.isValid() &&
                              lastLetter_.elapsed() < QApplication::keyboardInputInterval();
        return isTyping || box_->view()->isVisible();
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::KeyPress && !static_cast<QKeyEvent*>(event)->text().isEmpty()) {
            lastLetter_.start();
        }
        return FieldEditor::eventFilter(watched, event);
    }

private:
    QComboBox* box_;
    QElapsedTimer lastLetter_;
    int shownIndex_ = -1;
};

} // namespace

NarrowComboBox::NarrowComboBox(QWidget* parent) : QComboBox(parent) {
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setIconSize({20, 20});
    setMaxVisibleItems(14);
}

void NarrowComboBox::showPopup() {
    static_cast<QListView*>(view())->setSpacing(2);
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
    QComboBox::showPopup();
}

FieldEditor::FieldEditor(maze::Field field, Setter set, QWidget* widget)
    : QObject(widget), field_(std::move(field)), set_(std::move(set)), widget_(widget) {
    widget->setObjectName(toQString(field_.key));
    widget->setAccessibleName(toQString(field_.label));
    widget->setFocusPolicy(Qt::StrongFocus);
    widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    widget->installEventFilter(this);
}

FieldEditor* FieldEditor::create(const maze::Field& field, const FieldServices& services, Setter set,
                                 std::function<void()> pick, QWidget* parent) {
    if (services.createEditor) {
        if (FieldEditor* const special = services.createEditor(field, set, parent)) {
            return special;
        }
    }
    const PictureSource& pictures = services.pictures;
    if (field.kind == maze::FieldKind::Cell || field.kind == maze::FieldKind::Cells) {
        return new CellsEditor(field, std::move(set), std::move(pick), new QLineEdit(parent));
    }
    if (field.kind == maze::FieldKind::Milliseconds) {
        return new NumberEditor(field, std::move(set), new TimeBox(parent));
    }
    if (field.kind == maze::FieldKind::Flag) {
        return new FlagEditor(field, std::move(set), new QCheckBox(parent));
    }
    if (field.kind == maze::FieldKind::Paragraphs) {
        return new ParagraphsEditor(field, std::move(set), new QPlainTextEdit(parent));
    }
    const bool number = field.kind == maze::FieldKind::Integer;
    if (!field.choices.empty() && (number || field.onlyChoices)) {
        return new ChoiceEditor(field, pictures, std::move(set), new NarrowComboBox(parent));
    }
    if (!field.choices.empty()) {
        return new SuggestingEditor(field, pictures, std::move(set), new NarrowComboBox(parent));
    }
    if (number) {
        return new NumberEditor(field, std::move(set), new QSpinBox(parent));
    }
    return new LineEditor(field, std::move(set), new QLineEdit(parent));
}

void FieldEditor::activate() {
    widget_->setFocus(Qt::TabFocusReason);
}

void FieldEditor::show(std::optional<std::string> value, bool mixed) {
    mixed_ = mixed;
    value_ = std::move(value);
    display(value_);
}

bool FieldEditor::eventFilter(QObject* watched, QEvent* event) {
    // Scrolling past a field must not change it.
    if (event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus() && !field_.readOnly) {
        event->ignore();
        return true;
    }
    // With nothing typed to take back, Undo and Redo are meant for the level.
    if (event->type() == QEvent::ShortcutOverride && !isPending()) {
        const auto* const key = static_cast<QKeyEvent*>(event);
        if (key->modifiers().testFlag(Qt::ControlModifier) &&
            (key->key() == Qt::Key_Z || key->key() == Qt::Key_Y)) {
            return true;
        }
    }
    // Esc takes back what was typed, and then goes on to do what it does anywhere.
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        display(value_);
    }
    if (event->type() == QEvent::FocusOut && field_.kind == maze::FieldKind::Paragraphs) {
        commit();
    }
    return QObject::eventFilter(watched, event);
}

} // namespace editor
