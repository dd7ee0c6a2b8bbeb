#include "editor/shell/dialogs/shortcut_list.h"

#include "editor/common/words.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace editor {

ShortcutList::ShortcutList(const Commands& commands, Preferences& preferences)
    : commands_(commands), preferences_(preferences), tree_(new QTreeWidget), recorder_(new QLineEdit),
      message_(plainLabel()) {
    auto* const search = new QLineEdit;
    search->setObjectName(QStringLiteral("shortcutSearch"));
    search->setPlaceholderText(tr("Search commands"));
    search->setAccessibleName(search->placeholderText());
    tree_->setAccessibleName(tr("Shortcuts"));
    tree_->setHeaderLabels({tr("Command"), tr("Keys")});
    tree_->setRootIsDecorated(false);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tree_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    for (const Commands::Entry& entry : commands.entries()) {
        tree_->addTopLevelItem(new QTreeWidgetItem({entry.title()}));
    }
    recorder_->setAccessibleName(tr("New shortcut"));
    recorder_->setObjectName(QStringLiteral("newShortcut"));
    recorder_->setPlaceholderText(tr("Click here and press the new keys"));
    recorder_->installEventFilter(this);
    auto* const clear = new QPushButton(tr("No Keys"));
    auto* const reset = new QPushButton(tr("Usual Keys"));
    message_->setWordWrap(true);
    auto* const row = new QHBoxLayout;
    row->addWidget(recorder_, 1);
    for (QPushButton* const button : {clear, reset}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    auto* const layout = new QVBoxLayout(this);
    layout->addWidget(search);
    layout->addWidget(tree_, 1);
    layout->addLayout(row);
    layout->addWidget(message_);

    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
        for (int index = tree_->topLevelItemCount(); index-- > 0;) {
            QTreeWidgetItem* const item = tree_->topLevelItem(index);
            item->setHidden(!(item->text(0) + u' ' + item->text(1)).contains(text, Qt::CaseInsensitive));
            if (!item->isHidden()) {
                tree_->setCurrentItem(item);
            }
        }
    });
    connect(clear, &QPushButton::clicked, this, [this] { assign(QList<QKeySequence>()); });
    connect(reset, &QPushButton::clicked, this, [this] { assign(std::nullopt); });
    tree_->setCurrentItem(tree_->topLevelItem(0));
    showKeys();
}

bool ShortcutList::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) {
        return QWidget::eventFilter(watched, event);
    }
    const auto& press = *static_cast<QKeyEvent*>(event);
    // The keyboard must still be able to leave.
    if (press.key() == Qt::Key_Tab || press.key() == Qt::Key_Backtab || press.key() == Qt::Key_Escape) {
        return false;
    }
    const bool isModifier = (press.key() >= Qt::Key_Shift && press.key() <= Qt::Key_ScrollLock) ||
                            press.key() == Qt::Key_AltGr || press.key() == Qt::Key_unknown;
    if (event->type() == QEvent::KeyPress && !isModifier) {
        assign(QList{QKeySequence(
            QKeyCombination(press.modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(press.key())))});
    }
    event->accept();
    return true;
}

const Commands::Entry* ShortcutList::chosen() const {
    return tree_->currentItem() != nullptr
               ? &commands_.entries()[static_cast<std::size_t>(tree_->currentIndex().row())]
               : nullptr;
}

void ShortcutList::assign(const std::optional<QList<QKeySequence>>& keys) {

    message_->clear();
    const Commands::Entry* const entry = chosen();
    if (entry == nullptr) {
        return;
    }
    for (const QKeySequence& key : keys.value_or(entry->command.keys)) {
        if (const Commands::Entry* const rival = commands_.rivalOf(*entry, key)) {
            message_->setText(tr("%1 is taken by “%2”. Give that command other keys first.")
                                  .arg(key.toString(QKeySequence::NativeText), rival->title()));
            return;
        }
    }
    preferences_.setShortcuts(toQString(entry->command.id), keys);
    showKeys();
}

void ShortcutList::showKeys() {
    int index = 0;
    for (const Commands::Entry& entry : commands_.entries()) {
        tree_->topLevelItem(index)->setText(1, keysText(*entry.action));
        ++index;
    }
}

} // namespace editor
