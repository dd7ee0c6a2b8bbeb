#include "editor/shell/workspace.h"

#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "editor/document/document_file.h"
#include "editor/shell/dialogs/new_level_dialog.h"
#include "editor/shell/folder_notices.h"
#include "editor/shell/samples.h"
#include "editor/shell/saving.h"
#include "editor/shell/start_page.h"
#include "libmaze/core/level_folders.h"
#include "libmaze/games.h"
#include "libmaze/sets.h"

#include "editor/shell/dialogs/open_dialog.h"
#include <QFileDialog>
#include <QMessageBox>
#include <QStandardPaths>
#include <QTabBar>

namespace editor {
namespace {

/// That of the files by which a level of this game is opened.
QString extensionToOpen(const maze::Game& game) {
    const auto* const folders = game.capability<maze::LevelFolders>();
    return toQString(folders != nullptr ? folders->fileExtension() : game.extension());
}

} // namespace

Workspace::Workspace(GameUis& games, Preferences& preferences) : games_(games), preferences_(preferences) {
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    setElideMode(Qt::ElideMiddle);
    tabBar()->setFocusPolicy(Qt::NoFocus);
    connect(this, &QTabWidget::tabCloseRequested, this, &Workspace::closeTab);
    connect(this, &QTabWidget::currentChanged, this, [this] {
        tabBar()->setVisible(!pages().isEmpty());
        Q_EMIT stateChanged();
        if (QWidget* const current = currentWidget()) {
            current->setFocus();
        }
    });
}

Workspace::~Workspace() {
    // Their recovery copies go with them, so they must not outlast the members.
    disconnect(this, &QTabWidget::currentChanged, this, nullptr);
    qDeleteAll(pages());
}

QList<LevelPage*> Workspace::pages() const {
    QList<LevelPage*> all;
    for (int index = 0; index < count(); ++index) {
        if (auto* const page = qobject_cast<LevelPage*>(widget(index))) {
            all << page;
        }
    }
    return all;
}

LevelPage* Workspace::pageFor(const QString& path) const {
    for (LevelPage* const page : pages()) {
        if (isSameFile(path, page->document().path())) {
            return page;
        }
    }
    return nullptr;
}

void Workspace::showStartPage() {
    if (startPage_.isNull()) {
        startPage_ = new StartPage(games_, preferences_, *this);
        // Queued, because opening a level deletes the page that asked for it.
        connect(startPage_, &StartPage::newRequested, this, &Workspace::askNew, Qt::QueuedConnection);
        connect(startPage_, &StartPage::openRequested, this, &Workspace::askOpen, Qt::QueuedConnection);
        connect(startPage_, &StartPage::fileChosen, this, &Workspace::open, Qt::QueuedConnection);
        connect(startPage_, &StartPage::sampleChosen, this, &Workspace::openSample, Qt::QueuedConnection);
        insertTab(0, startPage_, tr("Start"));
    }
    setCurrentWidget(startPage_);
}

void Workspace::add(std::unique_ptr<Document> document) {
    GameUi& gameUi = games_.of(document->level());
    recovery_.keep(*document);
    auto* const page = new LevelPage(std::move(document), gameUi, preferences_, prefabs_);
    connect(page, &LevelPage::stateChanged, this, [this, page] {
        showName(*page);
        Q_EMIT stateChanged();
    });
    Q_EMIT pageAdded(page);
    setCurrentIndex(addTab(page, {}));
    showName(*page);
    delete startPage_;
}

void Workspace::tabInserted(int index) {
    for (const auto side : {QTabBar::LeftSide, QTabBar::RightSide}) {
        if (QWidget* const button = tabBar()->tabButton(index, side)) {
            button->setAccessibleName(tr("Close tab"));
        }
    }
}

void Workspace::showName(LevelPage& page) {
    const Document& document = page.document();
    const int index = indexOf(&page);
    setTabText(index, withoutMnemonics(document.fileName()) +
                          (document.isModified() ? QStringLiteral(" *") : QString()));
    setTabToolTip(index,
                  editor::toolTip({}, document.path().isEmpty() ? tr("Not saved yet")
                                                                : QDir::toNativeSeparators(document.path())));
}

void Workspace::importPrefab(const QString& path) {
    const auto prefab = prefabs_.import(path);
    if (!prefab) {
        showError(this, tr("The prefab could not be added."), toQString(prefab.error().describe()));
    } else if (page() != nullptr && page()->document().level().game().id() == prefab->piece.game) {
        page()->showPrefabs();
    } else {
        QMessageBox::information(this, tr("Prefab Added"),
                                 tr("You will find it under Prefabs when a level of its game is open."));
    }
}

void Workspace::open(const QString& given) {
    // By content, since a mail program may have renamed it.
    const bool isJson = given.endsWith(u".json", Qt::CaseInsensitive);
    if (given.endsWith(toQString(maze::prefabSuffix), Qt::CaseInsensitive) ||
        (isJson && maze::readFileUpTo(toPath(given), maze::largestPrefab).and_then(maze::readPrefab))) {
        importPrefab(given);
        return;
    }
    if (const auto set = maze::setAt(toPath(given))) {
        const QString folder = absolutePath(fromPath(set->folder));
        preferences_.addRecentFile(folder);
        Q_EMIT setWanted(&games_.of(*set->game), folder);
        return;
    }
    // One of a folder's files stands for the folder.
    const QString path = QDir::cleanPath(fromPath(maze::levelPathOf(toPath(given))));
    if (LevelPage* const page = pageFor(path)) {
        setCurrentWidget(page);
        return;
    }
    auto document = openDocument(this, path);
    if (!document) {
        showError(this, tr("The level could not be opened."), toQString(document.error().describe()));
        return;
    }
    preferences_.addRecentFile((*document)->path());
    add(std::move(*document));
}

void Workspace::restore(const RecoveryFile& kept) {
    if (!kept.path.isEmpty() && pageFor(kept.path) == nullptr) {
        if (auto stored = openDocument(this, kept.path)) {
            add(std::move(*stored));
        }
    }
    LevelPage* const page = pageFor(kept.path);
    if (!kept.level || (page != nullptr && page->playPane() == nullptr &&
                        page->document().file().recover(*kept.level, kept.fingerprint))) {
        return;
    }
    // No two tabs may have one file.
    auto document = page == nullptr
                        ? std::make_unique<Document>(kept.level->clone(), kept.path, kept.fingerprint)
                        : std::make_unique<Document>(kept.level->clone());
    const QString extension = toQString(kept.level->game().extension());
    document->file().suggestName(kept.name.endsWith(extension) ? kept.name.chopped(extension.size())
                                                               : kept.name);
    document->undoStack().resetClean();
    document->file().refresh();
    add(std::move(document));
}

void Workspace::openSample(const QString& resource) {
    if (auto level = readSample(resource)) {
        const bool untitled = (*level)->title().empty();
        auto document = std::make_unique<Document>(std::move(*level));
        document->file().suggestName(untitled ? sampleName(resource) : QString());
        add(std::move(document));
        if (auto win = readSampleWin(resource)) {
            page()->runs().wins().adopt(std::move(*win));
        }
    }
}

void Workspace::askNew() {
    NewLevelDialog dialog(games_, page() != nullptr ? &page()->document().level().game() : nullptr, this);
    if (dialog.exec() == QDialog::Accepted) {
        add(std::make_unique<Document>(dialog.takeLevel()));
    }
}

QString Workspace::folder() const {
    const QString current = page() != nullptr ? page()->document().path() : QString();
    const QString nearby = current.isEmpty() ? preferences_.recentFiles().value(0) : current;
    if (!nearby.isEmpty() && QFileInfo(nearby).dir().exists()) {
        return QFileInfo(nearby).path();
    }
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QDir(documents).exists() ? documents : QDir::homePath();
}

void Workspace::askOpen() {
    QStringList patterns;
    for (const auto& gameUi : games_.all()) {
        patterns << u'*' + extensionToOpen(gameUi->game());
    }
    const QString filters = tr("Levels (%1 *.json);;All files (*)").arg(patterns.join(u' '));
    for (const QString& path : askForLevels(this, folder(), filters)) {
        open(path);
    }
}

void Workspace::askOpenFolder() {
    const QString path = QFileDialog::getExistingDirectory(this, tr("Open a Maze or a Level Set"), folder());
    if (!path.isEmpty()) {
        open(path);
    }
}

void Workspace::openUnsaved(std::unique_ptr<maze::Level> level) {
    if (level) {
        auto document = std::make_unique<Document>(std::move(level));
        document->undoStack().resetClean();
        add(std::move(document));
    }
}

bool Workspace::closeTab(int index) {
    QWidget* const closing = widget(index);
    if (auto* const page = qobject_cast<LevelPage*>(closing)) {
        if (!confirmSave(*this, *page)) {
            return false;
        }
        if (!page->document().path().isEmpty()) {
            closed_ << page->document().path();
        }
    }
    removeTab(indexOf(closing));
    delete closing;
    if (count() == 0) {
        showStartPage();
    }
    tabBar()->setVisible(!pages().isEmpty());
    Q_EMIT stateChanged();
    return true;
}

} // namespace editor
