#include "editor/games/gruntz/installed_game.h"

#include "editor/common/file_questions.h"
#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "editor/games/gruntz/game_folders.h"
#include "libmaze/games.h"
#include "libmaze/outputs.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace editor::gruntz {
namespace {

constexpr const char* archiveKey = "gruntz/archive";
constexpr const char* folderKey = "gruntz/folder";

struct CopyQuestion {
    Q_DECLARE_TR_FUNCTIONS(editor::gruntz::CopyQuestion)
};

/// Asks if the map has errors.
bool mayCopy(const maze::Level& level, QWidget* parent) {
    constexpr qsizetype mostListed = 10;
    QStringList errors;
    for (const maze::Problem& problem : level.check({})) {
        if (problem.kind.severity != maze::Severity::Error) {
            continue;
        }
        QString line = toQString(problem.message);
        if (!problem.place.cells.empty()) {
            const maze::Cell cell = problem.place.cells.front();
            line += QStringLiteral(" (%1, %2)").arg(cell.x).arg(cell.y);
        }
        errors << QStringLiteral("• ") + line;
    }
    if (errors.isEmpty()) {
        return true;
    }
    QStringList listed = errors.mid(0, mostListed);
    if (errors.size() > mostListed) {
        listed << CopyQuestion::tr("Further errors: %1").arg(errors.size() - mostListed);
    }
    QMessageBox box(QMessageBox::Warning, CopyQuestion::tr("Copy a Map with Errors"), {},
                    QMessageBox::Yes | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Cancel);
    box.setText(
        CopyQuestion::tr("These errors would stop the game or spoil the map:\n\n%1\n\nCopy it anyway?")
            .arg(listed.join(u'\n')));
    return box.exec() == QMessageBox::Yes;
}

} // namespace

std::vector<GamePath> InstalledGame::paths() {
    const QStringList folders = usualGameFolders();
    QStringList archives;
    for (const QString& folder : folders) {
        if (const auto archive = maze::findIgnoringCase(toPath(folder), "GRUNTZ.REZ")) {
            archives << fromPath(*archive);
        }
    }
    return {{archiveKey, tr("Gruntz art"), tr("Your GRUNTZ.REZ"), false, archives},
            {folderKey, tr("Gruntz folder"), tr("The folder of GRUNTZ.EXE"), true, folders}};
}

QString InstalledGame::askForFolder(QWidget* parent) {
    if (const QStringList usual = usualGameFolders(); !usual.isEmpty()) {
        QMessageBox box(QMessageBox::Question, tr("Where Is Gruntz?"),
                        tr("Gruntz was found on this computer. Which folder should get the map?"),
                        QMessageBox::Cancel, parent);
        QList<QAbstractButton*> buttons;
        for (const QString& folder : usual) {
            buttons << box.addButton(withoutMnemonics(QDir::toNativeSeparators(folder)),
                                     QMessageBox::AcceptRole);
        }
        box.setDefaultButton(qobject_cast<QPushButton*>(buttons.front()));
        const QAbstractButton* const other = box.addButton(tr("&Another Folder…"), QMessageBox::ActionRole);
        box.exec();
        if (box.clickedButton() != other) {
            return usual.value(buttons.indexOf(box.clickedButton()));
        }
    }
    return QFileDialog::getExistingDirectory(parent, tr("Find the Folder of GRUNTZ.EXE"));
}

bool InstalledGame::hasArchive() const {
    return !preferences_.gamePath(archiveKey).isEmpty();
}

QString InstalledGame::loadArt() {
    const QString path = preferences_.gamePath(archiveKey);
    if (loaded_ == path) {
        return {};
    }
    loaded_ = path;
    auto archive = maze::gruntz::Archive::open(toPath(path));
    art_->setArchive(archive ? std::optional(std::move(*archive)) : std::nullopt);
    return archive || path.isEmpty()
               ? QString()
               : tr("The game's art cannot be shown: %1").arg(toQString(archive.error().describe()));
}

void InstalledGame::askForArchive(QWidget* parent) {
    const QString known = preferences_.gamePath(folderKey);
    const QString path = QFileDialog::getOpenFileName(parent, tr("Find Your GRUNTZ.REZ"),
                                                      known.isEmpty() ? usualGameFolders().value(0) : known,
                                                      tr("REZ archives (*.rez *.REZ);;All files (*)"));
    if (path.isEmpty()) {
        return;
    }
    auto archive = maze::gruntz::Archive::open(toPath(path));
    if (!archive) {
        showError(parent, tr("The game's art could not be read."), toQString(archive.error().describe()));
        return;
    }
    loaded_ = path;
    art_->setArchive(std::move(*archive));
    preferences_.setGamePath(archiveKey, path);
}

void InstalledGame::forgetArchive() {
    preferences_.setGamePath(archiveKey, {});
    loadArt();
}

std::optional<std::filesystem::path> InstalledGame::gameFolder(QWidget* parent) {
    for (const QString& known :
         {preferences_.gamePath(folderKey),
          hasArchive() ? QFileInfo(preferences_.gamePath(archiveKey)).path() : QString()}) {
        if (holdsGame(known)) {
            return toPath(known);
        }
    }
    QString folder = askForFolder(parent);
    if (QFileInfo(folder).fileName().compare(QStringLiteral("Custom"), Qt::CaseInsensitive) == 0) {
        folder = QFileInfo(folder).path();
    }
    if (holdsGame(folder)) {
        preferences_.setGamePath(folderKey, folder);
        return toPath(folder);
    }
    if (!folder.isEmpty()) {
        showError(
            parent, tr("The map was not copied."),
            tr("%1 holds no GRUNTZ.EXE, GRUNTZ.REZ or Custom folder.").arg(QDir::toNativeSeparators(folder)));
    }
    return std::nullopt;
}

void InstalledGame::copyToCustom(Document& document, QWidget* parent) {
    if (!mayCopy(document.level(), parent)) {
        return;
    }
    const auto game = gameFolder(parent);
    if (!game) {
        return;
    }
    const std::filesystem::path custom = maze::findIgnoringCase(*game, "Custom").value_or(*game / "Custom");
    const std::string name = maze::utf8Of(toPath(QFileInfo(document.fileName()).completeBaseName())) + ".wwd";
    const auto existing = maze::findIgnoringCase(custom, name);
    const std::filesystem::path target = existing.value_or(custom / maze::pathFromUtf8(name));
    const QString shown = QDir::toNativeSeparators(fromPath(target));
    const maze::Bytes bytes = document.level().files().at("");
    const auto present = maze::readFile(target);
    const Copy& last = copies_[target];
    const bool isOwnCopy = present == bytes || (last.source == &document && present == last.bytes);
    if (!isOwnCopy &&
        !mayReplace(parent, fromPath(target), maze::checkLevelOutput(document.level(), target))) {
        return;
    }
    std::error_code ignored;
    std::filesystem::create_directory(custom, ignored);
    if (const auto written = maze::saveLevel(document.level(), target); !written) {
        showError(parent, tr("The map was not copied."), toQString(written.error().describe()));
        return;
    }
    copies_[target] = {&document, bytes};
    Q_EMIT document.messagePosted(tr("Copied to %1. In the game, Ctrl+Alt+R loads it again.").arg(shown));
}

} // namespace editor::gruntz
