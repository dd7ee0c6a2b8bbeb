#include "editor/shell/player_window.h"

#include "editor/art/icons.h"
#include "editor/art/theme.h"
#include "editor/common/words.h"
#include "editor/document/document_file.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QShortcut>
#include <QToolButton>

namespace editor {

maze::Result<std::unique_ptr<PlayerWindow>> PlayerWindow::create(std::unique_ptr<maze::Level> level,
                                                                 const QString& name, const GameUis& games) {
    const bool isFolder = level->game().extension().empty() && !name.endsWith(u".json");
    auto document = std::make_unique<Document>(std::move(level));
    document->file().suggestName(isFolder ? name : QFileInfo(name).completeBaseName());
    auto session = PlaySession::start(document->level(),
                                      {.setup = games.of(document->level()).usualSetup(document->level())});
    if (!session) {
        return maze::fail(session.error());
    }
    (*session)->handToPlayer();
    GameUi& gameUi = games.of(document->level());
    return std::make_unique<PlayerWindow>(std::move(document), std::move(*session), gameUi);
}

PlayerWindow::PlayerWindow(std::unique_ptr<Document> document, std::unique_ptr<PlaySession> session,
                           GameUi& gameUi)
    : document_(std::move(document)), session_(std::move(session)),
      view_(gameUi.createPlayView(*session_, *document_)) {
    const std::string title = document_->level().title();
    // Qt replaces [*] in a title, unless it is doubled.
    setWindowTitle((title.empty() ? document_->fileName() : toQString(title)).replace("[*]", "[*][*]"));
    setWindowIcon(QIcon(icon("mazewright").pixmap(64)));
    resize(1200, 720);
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(makeBar());
    layout->addWidget(view_, 1);
    view_->setFocus();
    connect(view_, &PlayView::leaveRequested, this, &QWidget::close, Qt::QueuedConnection);
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, this, [this] {
        if (!view_->cancel()) {
            close();
        }
    });
    connect(new QShortcut(Qt::Key_F11, this), &QShortcut::activated, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

PlayerWindow::~PlayerWindow() {
    // The view refers to the session, so it has to go first.
    session_->disconnect();
    delete view_;
}

QWidget* PlayerWindow::makeBar() {
    auto* const bar = new QWidget;
    auto* const row = new QHBoxLayout(bar);
    row->setContentsMargins(12, 4, 6, 4);
    const std::string named = document_->level().title();
    QLabel* const title = plainLabel(named.empty() ? document_->fileName() : toQString(named));
    title->setFont(scaledFont(font(), 1.15, QFont::DemiBold));
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(title, 1);

    QList<QAction*> actions = view_->actions();
    const auto add = [&](const char* picture, const QString& text, const std::function<void()>& run) {
        QAction* const action = addAction(icon(picture), text);
        connect(action, &QAction::triggered, this, run);
        actions << action;
        return action;
    };
    if (!session_->goesByTurns()) {
        add("pause", tr("Pause"), [this] {
            session_->setRunning(!session_->isRunning());
        })->setShortcut(Qt::Key_P);
    }
    // Where answers are typed, no letter is a command.
    add("restart", tr("Start Again"), [this] {
        restart();
    })->setShortcut(session_->goesByTurns() ? QKeySequence() : QKeySequence(Qt::Key_R));
    add("close", tr("Leave"), [this] { close(); });
    for (QAction* const action : actions) {
        auto* const button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        row->addWidget(button);
    }
    return bar;
}

bool PlayerWindow::mayEndRun(const QString& question, const QString& yes) {
    const bool isOver = session_->isOver() || view_->wasFinishedEarly();
    if (session_->recording().length() == 0 || (isOver && !view_->hasUnsavedResult())) {
        return true;
    }
    const bool wasRunning = session_->isRunning();
    session_->setRunning(false);
    QMessageBox box(QMessageBox::Question, tr("Are You Sure?"), question, QMessageBox::Cancel, this);
    box.setInformativeText(isOver ? tr("The result has not been saved.") : tr("This game will be lost."));
    const QPushButton* const accept = box.addButton(yes, QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    const bool isAccepted = box.clickedButton() == accept;
    session_->setRunning(wasRunning && !isAccepted);
    return isAccepted;
}

void PlayerWindow::restart() {
    if (mayEndRun(tr("Start again?"), tr("Start Again"))) {
        session_->restart(session_->reading());
    }
}

void PlayerWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayEndRun(tr("Leave the game?"), tr("Leave")));
    if (event->isAccepted()) {
        Q_EMIT left();
    }
}

} // namespace editor
