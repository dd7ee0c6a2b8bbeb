#include "editor/shell/workspace.h"

#include "editor/common/file_questions.h"
#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "editor/shell/dialogs/new_level_dialog.h"
#include "editor/shell/folder_notices.h"
#include "editor/shell/start_page.h"
#include "libmaze/folders.h"
#include "libmaze/games.h"
#include "libmaze/outputs.h"
#include "libmaze/sets.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QTabBar>

namespace editor {
namespace {

QString filterFor(const maze::Game& game) {
    if (game.extension().empty()) {
        return Workspace::tr("%1 folder (*)").arg(toQString(game.name()));
    }
    return Workspace::tr("%1 levels (*%2)").arg(toQString(game.name()), toQString(game.extension()));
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
        startPage_ = new StartPage(games_, preferences_);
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
    auto* const page = new LevelPage(std::move(document), gameUi, preferences_);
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

void Workspace::open(const QString& given) {
    if (const auto set = maze::setAt(toPath(given))) {
        const QString folder = absolutePath(fromPath(set->folder));
        preferences_.addRecentFile(folder);
        Q_EMIT setWanted(&games_.of(*set->game), folder);
        return;
    }
    // A room file stands for its maze.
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
    if (auto stored =
            pageFor(kept.path) == nullptr && !kept.path.isEmpty() ? openDocument(this, kept.path) : nullptr;
        stored && *stored) {
        add(std::move(*stored));
    }
    LevelPage* const page = pageFor(kept.path);
    if (!kept.level || (page != nullptr && page->playPane() == nullptr &&
                        page->document().recover(*kept.level, kept.fingerprint))) {
        return;
    }
    // No two tabs may have one file.
    auto document = page == nullptr
                        ? std::make_unique<Document>(kept.level->clone(), kept.path, kept.fingerprint)
                        : std::make_unique<Document>(kept.level->clone());
    document->suggestName(kept.name.chopped(kept.name.endsWith(toQString(kept.level->game().extension()))
                                                ? std::ssize(kept.level->game().extension())
                                                : 0));
    document->undoStack().resetClean();
    document->lookAtStorage();
    add(std::move(document));
}

void Workspace::openSample(const QString& resource) {
    if (auto level = readSample(resource)) {
        const bool untitled = (*level)->title().empty();
        auto document = std::make_unique<Document>(std::move(*level));
        document->suggestName(untitled ? sampleName(resource) : QString());
        add(std::move(document));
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
        patterns << (gameUi->game().extension().empty() ? QStringLiteral("*.txt")
                                                        : u'*' + toQString(gameUi->game().extension()));
    }
    const QString filters = tr("Levels (%1 *.json);;All files (*)").arg(patterns.join(u' '));
    for (const QString& path : QFileDialog::getOpenFileNames(this, tr("Open Level"), folder(), filters)) {
        open(path);
    }
}

void Workspace::askOpenFolder() {
    if (const QString path =
            QFileDialog::getExistingDirectory(this, tr("Open a Maze or a Level Set"), folder());
        !path.isEmpty()) {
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

bool Workspace::write(LevelPage& page, const QString& path) {
    if (const auto saved = page.document().saveAs(path); !saved) {
        showError(this, tr("The level was not saved. Your changes are still here."),
                  toQString(saved.error().describe()));
        return false;
    }
    preferences_.addRecentFile(page.document().path());
    return true;
}

bool Workspace::mayOverwrite(LevelPage& page) {
    Document& document = page.document();
    document.lookAtStorage();
    if (document.stored() == Document::Stored::AsSeen || document.stored() == Document::Stored::Gone) {
        return true;
    }
    QMessageBox box(QMessageBox::Warning, tr("Changed by Another Program"), {}, QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("Another program has changed “%1”. Saving would replace that version with yours. To keep "
                   "both, cancel and use Save As.")
                    .arg(document.fileName()));
    const QPushButton* const overwrite = box.addButton(tr("&Overwrite"), QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == overwrite;
}

bool Workspace::save(LevelPage& page) {
    return page.document().path().isEmpty() ? saveAs(page)
                                            : mayOverwrite(page) && write(page, page.document().path());
}

bool Workspace::saveAs(LevelPage& page) {
    const maze::Level& level = page.document().level();
    const QString path = askWhereToSave(this, tr("Save Level"), folder(), page.document().fileName(),
                                        {{filterFor(level.game()), toQString(level.game().extension())},
                                         {tr("Mazewright's JSON form (*.json)"), QStringLiteral(".json")}});
    if (path.isEmpty()) {
        return false;
    }
    // A room file stands for its maze.
    const LevelPage* const holder = pageFor(fromPath(maze::levelPathOf(toPath(path))));
    if (holder == &page) {
        return save(page);
    }
    if (holder != nullptr) {
        showError(this, tr("The level was not saved. Your changes are still here."),
                  tr("%1 is open in another tab. Close that tab first.").arg(QDir::toNativeSeparators(path)));
        return false;
    }
    const QString source = page.document().path();
    // Asked first, since the copy may be made inside the folder that it comes from.
    const std::vector<std::string> leftOut = maze::filesLeftOutOfCopy(level, toPath(source));
    if (!mayReplace(this, path, maze::checkLevelOutput(level, toPath(path))) || !write(page, path)) {
        return false;
    }
    nameFilesLeftOut(this, source, leftOut);
    return true;
}

bool Workspace::confirmSave(LevelPage& page) {
    page.commitFields();
    if (!page.document().isModified()) {
        return true;
    }
    setCurrentWidget(&page);
    QMessageBox box(QMessageBox::Question, tr("Unsaved Changes"), {},
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("Save the changes to “%1”?").arg(page.document().fileName()));
    box.button(QMessageBox::Discard)->setText(tr("&Don't Save"));
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(page));
}

bool Workspace::confirmAllSaves() {
    return std::ranges::all_of(pages(), [this](LevelPage* page) { return confirmSave(*page); });
}

bool Workspace::closeTab(int index) {
    QWidget* const closing = widget(index);
    if (auto* const page = qobject_cast<LevelPage*>(closing)) {
        if (!confirmSave(*page)) {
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
