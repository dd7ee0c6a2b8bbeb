#include "editor/shell/set_dock.h"

#include "editor/document/document_file.h"
#include "editor/shell/dock_title.h"

#include <QMainWindow>

namespace editor {

SetDock::SetDock(QMainWindow& window, QDockWidget& beside, Workspace& workspace, const Commands& commands)
    : QDockWidget(tr("Level Set"), &window), window_(window), beside_(beside), workspace_(workspace),
      commands_(commands) {
    setObjectName(QStringLiteral("levelSetDock"));
    setFeatures(DockWidgetClosable | DockWidgetMovable);
    setMinimumWidth(258);
    auto* const title = new DockTitle(*this);
    setTitleBarWidget(title);
    auto* const panel = new TabbedPanel;
    setWidget(panel);
    title->showTabsOf(panel);

    hide();
}

void SetDock::open(GameUi& game, const QString& folder) {
    auto* const holder = static_cast<TabbedPanel*>(widget());
    if (game_ != &game) {
        game_ = &game;
        delete holder->currentWidget();
        const auto followRename = [this](const QString& from, const QString& to) {
            for (const LevelPage* const page : workspace_.pages()) {
                page->document().file().followRename(from, to);
            }
        };
        const SetPanelHost host{
            .open = [this](const QString& path) { workspace_.open(path); },
            .play = [this](const QString& path,
                           std::function<void(bool)> ended) { play(path, std::move(ended)); },
            .hasUnsavedEdits =
                [this](const QString& path) {
                    const LevelPage* const page = workspace_.pageFor(path);
                    return page != nullptr && page->document().isModified();
                },
            .renamed = followRename};
        holder->add(game.createSetPanel(host), windowTitle());
    }
    if (static_cast<SetPanel*>(holder->currentWidget())->open(folder)) {
        folder_ = folder;
        if (window_.dockWidgetArea(this) == Qt::NoDockWidgetArea) {
            window_.tabifyDockWidget(&beside_, this);
        }
        show();
        raise();
        holder->setFocus();
    }
}

void SetDock::play(const QString& path, std::function<void(bool)> ended) {
    LevelPage* const last = borrowed_;
    const bool wasOpen = workspace_.pageFor(path) != nullptr;
    if (LevelPage* const playing = workspace_.page(); playing != nullptr && playing->playPane() != nullptr) {
        playing->stopPlaying();
    }
    workspace_.open(path);
    LevelPage* const page = workspace_.pageFor(path);
    if (last != nullptr && last != page && !last->document().undoStack().canUndo()) {
        last->runs().forgetPlayedWin();
        workspace_.closeTab(workspace_.indexOf(last));
    }
    borrowed_ = wasOpen && last != page ? nullptr : page;
    if (page != nullptr && page->playPane() == nullptr) {
        commands_["play.toggle"]->trigger();
    }
    if (page == nullptr || page->playPane() == nullptr) {
        ended(false);
        return;
    }
    // Long enough to see that it was won. The timer goes with the play-test, if that is left meanwhile.
    constexpr int pauseMs = 1200;
    auto* const pause = new QTimer(page->playPane());
    pause->setSingleShot(true);
    const PlaySession* const session = &page->playPane()->session();
    connect(session, &PlaySession::advanced, pause, [pause, session] {
        if (session->simulation().outcome() == maze::Outcome::Won) {
            pause->start(pauseMs);
        }
    });
    connect(
        pause, &QTimer::timeout, this, [ended = std::move(ended)] { ended(true); },
        static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

} // namespace editor
