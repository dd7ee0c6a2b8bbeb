#include "editor/shell/commands.h"

#include "editor/art/icons.h"
#include "editor/common/words.h"

#include <QMenu>

namespace editor {

Commands::Commands(QWidget& window, Workspace& workspace) : window_(window), workspace_(workspace) {
    connect(&workspace, &Workspace::stateChanged, this, &Commands::refresh);
    connect(&workspace.preferences(), &Preferences::changed, this, [this] {
        std::ranges::for_each(entries_, [this](Entry& entry) { bind(entry); });
        refresh();
    });
}

QAction* Commands::add(QMenu* menu, Command command) {
    auto* const action = new QAction(command.text, &window_);
    action->setObjectName(toQString(command.id));

    action->setCheckable(command.checked != nullptr);
    action->setAutoRepeat(false);
    if (command.icon != nullptr) {
        action->setIcon(icon(command.icon));
    }
    connect(action, &QAction::triggered, this, [this, run = command.run] {
        // A shortcut does not move the focus, so a value may still be waiting in its field.
        if (LevelPage* const page = workspace_.page()) {
            page->commitFields();
        }
        run();
        refresh();
    });
    menu->addAction(action);
    entries_.push_back({std::move(command), action, plainText(*menu->menuAction())});
    bind(entries_.back());
    return action;
}

void Commands::bind(Entry& entry) const {
    const auto keys = workspace_.preferences().shortcuts(entry.action->objectName());
    entry.isRebound = keys.has_value();
    entry.action->setShortcuts(keys.value_or(entry.command.keys));
}

QString Commands::Entry::title() const {
    return tr("%1: %2").arg(category, plainText(QAction(command.text)));
}

const Commands::Entry* Commands::rivalOf(const Entry& entry, const QKeySequence& key) const {
    const auto isRival = [&](const Entry& other) {
        const auto [low, high] = std::minmax(entry.command.mode, other.command.mode);
        // Commands that share a usual key belong to different games or tools.
        const bool usual = entry.command.keys.contains(key) && !other.isRebound;
        const bool hasKey =
            other.action->shortcuts().contains(key) ||
            (!other.isRebound &&
             (other.command.keys + other.command.objectKeys.value_or(other.command.keys)).contains(key));
        return &other != &entry && hasKey && !usual && (low != Mode::Editing || high != Mode::Playing);
    };
    const auto found = std::ranges::find_if(entries_, isRival);
    return found == entries_.end() ? nullptr : &*found;
}

QAction* Commands::operator[](std::string_view id) const {
    return std::ranges::find(entries_, id, [](const Entry& entry) -> auto& { return entry.command.id; })
        ->action;
}

bool Commands::isInMode(Mode mode) const {
    const LevelPage* const page = workspace_.page();
    switch (mode) {
    case Mode::Always: return true;
    case Mode::WithLevel: return page != nullptr;
    case Mode::Editing: return page != nullptr && page->playPane() == nullptr;
    case Mode::Playing: return page != nullptr && page->playPane() != nullptr;
    }
    return false;
}

void Commands::refresh() {
    const LevelPage* const page = workspace_.page();
    for (const auto& [command, action, category, isRebound] : entries_) {
        const bool applies = !command.applies || (page != nullptr && command.applies(page->view()));
        const bool inMode = applies && isInMode(command.mode);
        action->setVisible(applies);
        if (command.objectKeys && !isRebound) {
            action->setShortcuts(page != nullptr && page->view().isHandlingObjects() ? *command.objectKeys
                                                                                     : command.keys);
        }
        const bool enabled = inMode && (!command.enabled || command.enabled());
        action->setEnabled(enabled);
        if (command.checked) {
            action->setChecked(enabled && command.checked());
        }
        if (command.update && inMode) {
            command.update(*action);
        } else if (action->text() != command.text) {
            action->setText(command.text);
            action->setIcon(command.icon != nullptr ? icon(command.icon) : QIcon());
        }
        if (command.icon != nullptr) {
            const QString key = action->shortcut().toString(QKeySequence::NativeText);
            action->setToolTip(
                QStringLiteral("<nobr>%1</nobr>")
                    .arg((key.isEmpty() ? plainText(*action) : tr("%1 (%2)").arg(plainText(*action), key))
                             .toHtmlEscaped()));
        }
    }
}

void addGameCommands(QMenu* menu, Menu which, Commands& commands, Workspace& workspace) {
    for (const auto& gameUi : workspace.games().all()) {
        for (Command& command : gameUi->commands(workspace)) {
            if (command.menu != which) {
                continue;
            }
            if (command.mode != Mode::Always) {
                command.applies = [game = &gameUi->game(), applies = command.applies](EditView& view) {
                    return &view.document().level().game() == game && (!applies || applies(view));
                };
            }
            commands.add(menu, std::move(command));
        }
    }
}

QString plainText(const QAction& action) {
    QString text = action.text();
    for (qsizetype at = text.indexOf(u'&'); at >= 0; at = text.indexOf(u'&', at + 1)) {
        text.remove(at, 1);
    }
    return text.remove(u'…');
}

QString keysText(const QAction& action) {
    QStringList keys;
    for (const QKeySequence& key : action.shortcuts()) {
        keys << key.toString(QKeySequence::NativeText);
    }
    return keys.join(QStringLiteral(", "));
}

} // namespace editor
