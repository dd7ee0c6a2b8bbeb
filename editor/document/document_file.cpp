#include "editor/document/document_file.h"

#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "editor/document/document.h"
#include "libmaze/core/wins.h"
#include "libmaze/folders.h"
#include "libmaze/games.h"
#include "libmaze/outputs.h"

#include <QApplication>
#include <QCryptographicHash>
#include <QDirIterator>
#include <QRegularExpression>

namespace editor {
namespace {

/// Empty if no run is stored beside the level.
QByteArray winFingerprintOf(const QString& path) {
    if (!maze::hasWinBeside(toPath(path))) {
        return {};
    }
    return path.toUtf8() + fingerprintOf(fromPath(maze::winPathOf(toPath(path))));
}

QString nearestExistingFolder(QFileInfo place) {
    while (place.path() != place.filePath() && !place.dir().exists()) {
        place = QFileInfo(place.path());
    }
    return place.path();
}

QStringList pathsToWatch(const QString& level) {
    // The system's watches are few.
    constexpr qsizetype mostWatches = 1500;
    if (level.isEmpty()) {
        return {};
    }
    QStringList paths;
    for (const QString& place : {level, QFileInfo(level).symLinkTarget()}) {
        if (place.isEmpty()) {
            continue;
        }
        if (QFileInfo::exists(place)) {
            paths << place;
        }
        // It will tell when a level that has gone is back.
        paths << nearestExistingFolder(QFileInfo(place));
    }
    if (maze::hasWinBeside(toPath(level))) {
        paths << fromPath(maze::winPathOf(toPath(level)));
    }
    QDirIterator inner(level, QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
    while (inner.hasNext() && paths.size() < mostWatches) {
        paths << inner.next();
    }
    paths.removeDuplicates();
    return paths;
}

} // namespace

QByteArray fingerprintOf(const QString& path) {
    if (!pathExists(path)) {
        return {};
    }
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const auto& [name, bytes] : maze::storedFiles(toPath(path)).value_or(maze::FileSet())) {
        hash.addData(QByteArray::fromStdString(name + '\n' + std::to_string(bytes.size()) + '\n'));
        hash.addData(QByteArrayView(bytes.data(), std::ssize(bytes)));
    }
    return hash.result().toHex();
}

DocumentFile::DocumentFile(Document& document, QString path, QByteArray fingerprint)
    : document_(document), path_(std::move(path)), fingerprint_(std::move(fingerprint)),
      winFingerprint_(winFingerprintOf(path_)), watch_([this] { return pathsToWatch(path_); }) {
    watch_.rearm();
    connect(&watch_, &DiskWatch::changed, this, &DocumentFile::refresh);
    connect(&watch_, &DiskWatch::changed, this, &DocumentFile::refreshWin);
    // Network drives tell nobody of changes, and whoever made one by hand has just come from another window.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive && !path_.isEmpty()) {
            watch_.signalSoon();
        }
    });
}

QString DocumentFile::name() const {
    constexpr qsizetype longestStem = 60;
    if (!path_.isEmpty()) {
        return QFileInfo(path_).fileName();
    }
    const QString extension = toQString(document_.level().game().extension());
    if (!suggestedName_.isEmpty()) {
        return suggestedName_ + extension;
    }
    static const QRegularExpression unsuitable(QStringLiteral("[^\\p{L}\\p{M}\\p{N}]+"));
    const QStringList words =
        toQString(document_.level().title()).toLower().split(unsuitable, Qt::SkipEmptyParts);
    const QString stem = words.isEmpty() ? tr("untitled") : words.join(u'_').left(longestStem);
    return stem + extension;
}

maze::Result<void> DocumentFile::saveAs(const QString& path) {
    auto written = path == path_ ? maze::saveInPlace(document_.level(), toPath(path))
                                 : maze::saveLevelOver(document_.level(), toPath(path));
    if (!written) {
        return written;
    }
    // One of a folder's files stands for the folder.
    path_ = absolutePath(fromPath(maze::levelPathOf(toPath(path))));
    fingerprint_ = fingerprintOf(path_);
    watch_.rearm();
    document_.undoStack().setClean();
    setState(State::AsSeen);
    refreshWin();
    Q_EMIT saved();
    return {};
}

void DocumentFile::followRename(const QString& from, const QString& to) {
    const auto resolved = [](const QFileInfo& file) {
        return file.dir().canonicalPath() + u'/' + file.fileName();
    };
    if (!path_.isEmpty() && resolved(QFileInfo(path_)) == resolved(QFileInfo(from))) {
        path_ = to;
        watch_.rearm();
        Q_EMIT changed();
    }
}

void DocumentFile::setState(State state) {
    state_ = state;
    Q_EMIT changed();
}

void DocumentFile::setReloadSuspended(bool suspended) {
    const bool resumes = isReloadSuspended_ && !suspended;
    isReloadSuspended_ = suspended;
    if (resumes && state_ != State::AsSeen) {
        watch_.signalSoon();
    }
}

void DocumentFile::refresh() {
    // Another program may have been killed while it saved this level.
    const std::vector<maze::Text> report = maze::rollBackInterruptedSave(toPath(path_));
    if (!report.empty()) {
        Q_EMIT document_.messagePosted(toQString(report.back()));
    }
    const QByteArray now = path_.isEmpty() ? fingerprint_ : fingerprintOf(path_);
    if (now == fingerprint_ || now.isEmpty()) {
        const State state = now == fingerprint_ ? State::AsSeen : State::Gone;
        if (state != state_) {
            setState(state);
        }
        return;
    }
    // Whatever a dialog is doing, it counts on the level as it is.
    const bool inDialog =
        QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr;
    const bool isUnedited = document_.undoStack().isClean();
    if (isUnedited && !isReloadSuspended_ && !inDialog) {
        if (reload()) {
            Q_EMIT document_.messagePosted(
                tr("Another program has changed this level, so it was loaded again. Undo brings back "
                   "what was here."));
        }
    } else if (state_ != State::Changed) {
        setState(State::Changed);
    }
    if (isUnedited && inDialog) {
        watch_.signalSoon();
    }
}

void DocumentFile::refreshWin() {
    const QByteArray now = winFingerprintOf(path_);
    if (now != winFingerprint_) {
        winFingerprint_ = now;
        Q_EMIT storedWinChanged();
    }
}

bool DocumentFile::reload() {
    const QByteArray now = fingerprintOf(path_);
    const auto loaded =
        maze::openLevel(toPath(path_)).and_then([&](const std::unique_ptr<maze::Level>& level) {
            return document_.replaceLevel(*level, tr("Reload"));
        });
    if (!loaded) {
        trouble_ = toQString(loaded.error().describe());
        setState(State::Unusable);
        return false;
    }
    fingerprint_ = now;
    document_.undoStack().setClean();
    setState(State::AsSeen);
    return true;
}

void DocumentFile::keepOwnVersion() {
    fingerprint_ = fingerprintOf(path_);
    document_.undoStack().resetClean();
    setState(State::AsSeen);
}

bool DocumentFile::recover(const maze::Level& level, const QByteArray& fingerprint) {
    if (document_.isModified() || !document_.replaceLevel(level, tr("Recover"))) {
        return false;
    }
    if (!document_.undoStack().isClean()) {
        fingerprint_ = fingerprint;
        refresh();
    }
    return true;
}

} // namespace editor
