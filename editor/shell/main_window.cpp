#include "editor/shell/main_window.h"

#include "editor/art/flat_style.h"
#include "editor/art/icons.h"
#include "editor/art/theme.h"
#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "editor/shell/latin_keys.h"
#include "editor/shell/recovery_bar.h"
#include "editor/shell/saving.h"
#include "editor/shell/screen_fit.h"
#include "libmaze/sets.h"

#include <QCloseEvent>
#include <QGuiApplication>
#include <QLabel>
#include <QLayout>
#include <QMenuBar>
#include <QMimeData>
#include <QPushButton>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

#include <ranges>

namespace editor {
namespace {

QStringList localFilesIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths << pathOfUrl(url);
        }
    }
    return paths;
}

/// Leaves one before each group that has anything to show.
void hideSpareSeparators(QToolBar& bar) {
    const QList<QAction*> actions = bar.actions();
    bool anythingFollows = false;
    for (QAction* const each : std::views::reverse(actions)) {
        if (each->isSeparator()) {
            each->setVisible(std::exchange(anythingFollows, false));
        } else {
            anythingFollows = anythingFollows || each->isVisible();
        }
    }
}

QWidget* makePlayButton(QAction* action) {
    auto* const button = new QPushButton;
    button->setObjectName(QStringLiteral("playButton"));
    button->setFocusPolicy(Qt::NoFocus);
    button->setMinimumWidth(110);
    FlatStyle::makePrimary(button);
    const auto follow = [button, action] {
        button->setText(QStringLiteral("%1   %2").arg(plainText(*action), keysText(*action)));
        button->setIcon(action->icon());
        button->setEnabled(action->isEnabled());
    };
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    follow();
    return button;
}

} // namespace

void setUpApplication() {
    QCoreApplication::setOrganizationName(QStringLiteral("Mazewright"));
    QCoreApplication::setApplicationName(QStringLiteral("Mazewright"));
    QGuiApplication::setDesktopFileName(QStringLiteral("mazewright"));
    QCoreApplication::setApplicationVersion(QStringLiteral(MAZEWRIGHT_VERSION));
    useLatinKeys();
    fitWindowsToScreen();
}

MainWindow::MainWindow()
    : workspace_(new Workspace(games_, preferences_)), commands_(*this, *workspace_),
      docks_(*this, *workspace_) {
    setWindowIcon(QIcon(icon("mazewright").pixmap(64)));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(new QWidget);
    recoveryBar_ = new RecoveryBar(*workspace_, centralWidget());
    auto* const column = new QVBoxLayout(centralWidget());
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(recoveryBar_);
    column->addWidget(workspace_, 1);
    addMenus();
    addToolBar();
    addStatusBar();
    connect(workspace_, &Workspace::stateChanged, this, &MainWindow::showState);
    // After the bars, so that the docks come back to as much room as they left.
    connect(workspace_, &Workspace::stateChanged, &docks_, &Docks::follow);
    connect(workspace_, &QTabWidget::currentChanged, pointer_, &QLabel::clear);
    connect(workspace_, &Workspace::pageAdded, this, [this](const LevelPage* page) {
        connect(page, &LevelPage::viewMoved, this, &MainWindow::showZoom);
        connect(&page->view(), &EditView::pointedAt, pointer_, [this, page](const QString& text) {
            if (page == workspace_->page()) {
                pointer_->setText(text);
            }
        });
    });
    if (!restoreGeometry(preferences_.windowGeometry())) {
        resize(1360, 860);
    }
    docks_.restoreLayout(preferences_.windowLayout());
}

MainWindow::~MainWindow() {
    // The tabs refer to this object's members, so they must not wait for the base class to delete them.
    workspace_->disconnect();
    delete recoveryBar_;
    delete workspace_;
}

void MainWindow::start(const QStringList& paths) {
    show();
    reopenFiles();
    for (const QString& path : paths) {
        workspace_->open(path);
    }
    if (workspace_->count() == 0) {
        workspace_->showStartPage();
    }
    recoveryBar_->offer();
}

bool MainWindow::isBusy() const {
    return docks_.isAboutToGrow() || (workspace_->page() != nullptr && workspace_->page()->isBusy());
}

void MainWindow::openInFront(const QStringList& paths) {
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
    for (const QString& path : paths) {
        workspace_->open(path);
    }
}

void MainWindow::rememberOpenFiles() {
    if (!preferences_.reopensFiles()) {
        return;
    }
    OpenFiles files{.set = docks_.openSet(), .isSetInFront = docks_.isSetInFront()};
    for (const LevelPage* const page : workspace_->pages()) {
        if (!page->document().path().isEmpty()) {
            files.levels << page->document().path();
        }
    }
    if (const LevelPage* const page = workspace_->page()) {
        files.currentLevel = page->document().path();
    }
    preferences_.setOpenFiles(files);
}

void MainWindow::reopenFiles() {
    const OpenFiles files = preferences_.takeOpenFiles();
    if (!preferences_.reopensFiles()) {
        return;
    }
    if (!files.set.isEmpty() && maze::setAt(toPath(files.set))) {
        workspace_->open(files.set);
        if (!files.isSetInFront) {
            docks_.sendSetBack();
        }
    }
    for (const QString& path : files.levels) {
        if (pathExists(path)) {
            workspace_->open(path);
        }
    }
    if (LevelPage* const page = workspace_->pageFor(files.currentLevel)) {
        workspace_->setCurrentWidget(page);
    }
}

void MainWindow::addMenus() {
    addFileCommands(menuBar()->addMenu(tr("&File")), commands_, *workspace_);
    addEditCommands(menuBar()->addMenu(tr("&Edit")), commands_, *workspace_);
    QMenu* const view = menuBar()->addMenu(tr("&View"));
    addViewCommands(view, commands_, *workspace_);
    docks_.addCommands(view, commands_);
    addToolCommands(menuBar()->addMenu(tr("&Tools")), commands_, *workspace_);
    addLevelCommands(menuBar()->addMenu(tr("&Level")), commands_, *workspace_);
    addPlayCommands(menuBar()->addMenu(tr("&Play")), commands_, *workspace_);
    addHelpCommands(menuBar()->addMenu(tr("&Help")), commands_, *workspace_);
    commands_.refresh();
}

void MainWindow::addToolBar() {
    // A bar within the bar, so that in a narrow window the tools give way and Play stays.
    toolBar_ = QMainWindow::addToolBar(tr("Tools"));
    toolBar_->setObjectName(QStringLiteral("tools"));
    toolBar_->setMovable(false);
    auto* const tools = new QToolBar;
    tools->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    tools->layout()->setContentsMargins(0, 0, 0, 0);
    for (QToolBar* const bar : {toolBar_, tools}) {
        bar->setIconSize({20, 20});
    }
    const auto addGroup = [this, tools](std::initializer_list<const char*> ids) {
        if (!tools->actions().isEmpty()) {
            tools->addSeparator();
        }
        for (const char* const id : ids) {
            tools->addAction(commands_[id]);
        }
    };
    addGroup({"file.new", "file.open", "file.save"});
    addGroup({"edit.undo", "edit.redo"});
    for (const std::vector<ToolInfo>& group : games_.toolGroups()) {
        tools->addSeparator();
        for (const ToolInfo& tool : group) {
            tools->addAction(commands_[tool.id]);
        }
    }
    addGroup({"tool.mirror-horizontal", "tool.mirror-vertical"});
    addGroup({"stamp.flip-horizontal", "stamp.flip-vertical", "stamp.rotate-right"});
    addGroup({"level.resize", "level.replace"});
    for (const auto& gameUi : games_.all()) {
        for (const Command& command : gameUi->commands(*workspace_)) {
            if (command.icon != nullptr && command.menu == Menu::Level) {
                tools->addAction(commands_[command.id]);
            }
        }
    }
    tools_ = tools;
    toolBar_->addWidget(tools);
    toolBar_->addAction(commands_["play.solve"]);
    toolBar_->addAction(commands_["play.fromHere"]);
    toolBar_->addWidget(makePlayButton(commands_["play.toggle"]));
}

void MainWindow::addStatusBar() {
    pointer_ = plainLabel();
    pointer_->setObjectName(QStringLiteral("pointer"));
    pointer_->setIndent(6);
    pointer_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    summary_ = plainLabel();
    makeQuiet(summary_);
    zoom_ = plainLabel();
    zoom_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    zoom_->setMinimumWidth(fontMetrics().horizontalAdvance(QStringLiteral("0000 %")) + 12);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(pointer_, 1);
    statusBar()->addPermanentWidget(summary_);
    statusBar()->addPermanentWidget(zoom_);
    for (const char* const id : {"view.zoomOut", "view.zoomIn", "view.fit"}) {
        auto* const button = new QToolButton;
        button->setDefaultAction(commands_[id]);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        button->setFixedSize(22, 20);
        statusBar()->addPermanentWidget(button);
    }
}

void MainWindow::showState() {
    const LevelPage* const page = workspace_->page();
    statusBar()->setVisible(page != nullptr);
    toolBar_->setVisible(page != nullptr);
    if (page == nullptr) {
        setWindowTitle(QCoreApplication::applicationName());
        return;
    }
    hideSpareSeparators(*tools_);
    const Document& document = page->document();
    // Qt replaces [*] in a title, unless it is doubled.
    const QString name = document.fileName().replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"));
    setWindowTitle(
        tr("%1%2 - Mazewright").arg(name, document.isModified() ? QStringLiteral(" *") : QString()));
    QStringList parts;
    for (const maze::Text& part : document.level().summary()) {
        parts << toQString(part);
    }
    if (const QString win = page->runs().wins().status(); !win.isEmpty()) {
        parts.prepend(win);
    }
    summary_->setText(parts.join(QStringLiteral("  ·  ")));
    if (page->playPane() != nullptr) {
        pointer_->clear();
    }
    showZoom();
}

void MainWindow::showZoom() {
    const BoardView* const board = workspace_->page() != nullptr ? workspace_->page()->board() : nullptr;
    zoom_->setText(board != nullptr ? tr("%1 %").arg(qRound(board->zoom() * 100)) : QString());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(confirmAllSaves(*workspace_));
    if (event->isAccepted()) {
        preferences_.setWindow(saveGeometry(), docks_.saveLayout());
        rememberOpenFiles();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFilesIn(*event->mimeData()).isEmpty()) {
        // Never a move, after which the source might delete the file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that an error's dialog does not hold up the program that the files came from.
    QTimer::singleShot(0, this, [this, paths = localFilesIn(*event->mimeData())] {
        for (const QString& path : paths) {
            workspace_->open(path);
        }
    });
}

} // namespace editor
