// The half of Document that deals with its file.
#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "editor/document/document.h"
#include "libmaze/folders.h"
#include "libmaze/games.h"
#include "libmaze/outputs.h"

#include <QApplication>
#include <QDir>
#include <QFileInfo>

namespace editor {

maze::Result<std::unique_ptr<Document>> Document::open(const QString& path) {
    // First, so that a change in between is seen as one.
    const QByteArray fingerprint = fingerprintOf(path);
    return maze::openLevel(toPath(path)).map([&](std::unique_ptr<maze::Level> level) {
        return std::make_unique<Document>(std::move(level), absolutePath(path), fingerprint);
    });
}

maze::Result<void> Document::saveAs(const QString& path) {
    const auto save = path == path_ ? maze::saveInPlace : maze::saveLevelOver;
    return save(*level_, toPath(path)).map([&] {
        // One of a folder's files stands for the folder.
        path_ = absolutePath(fromPath(maze::levelPathOf(toPath(path))));
        fingerprint_ = fingerprintOf(path_);
        watch_.watch(path_);
        undoStack_.setClean();
        setStored(Stored::AsSeen);
        Q_EMIT saved();
        // Some problems depend on the name.
        checkAgain();
    });
}

void Document::followRename(const QString& from, const QString& to) {
    const auto resolved = [](const QFileInfo& file) {
        return file.dir().canonicalPath() + u'/' + file.fileName();
    };
    if (!path_.isEmpty() && resolved(QFileInfo(path_)) == resolved(QFileInfo(from))) {
        path_ = to;
        watch_.watch(path_);
        Q_EMIT changed(Aspect::File);
    }
}

void Document::setStored(Stored stored, const QString& trouble) {
    stored_ = stored;
    storedTrouble_ = trouble;
    Q_EMIT changed(Aspect::File);
}

void Document::setReloadSuspended(bool suspended) {
    if (std::exchange(isReloadSuspended_, suspended) && !suspended && stored_ != Stored::AsSeen) {
        watch_.signalSoon();
    }
}

void Document::lookAtStorage() {
    // Another program may have been killed while it saved this level.
    if (const auto report = maze::rollBackInterruptedSave(toPath(path_)); !report.empty()) {
        Q_EMIT messagePosted(toQString(report.back()));
    }
    const QByteArray now = path_.isEmpty() ? fingerprint_ : fingerprintOf(path_);
    if (now == fingerprint_ || now.isEmpty()) {
        if (const Stored state = now == fingerprint_ ? Stored::AsSeen : Stored::Gone; state != stored_) {
            setStored(state);
        }
        return;
    }
    // Whatever a dialog is doing, it counts on the level as it is.
    const bool inDialog =
        QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr;
    if (undoStack_.isClean() && !isReloadSuspended_ && !inDialog) {
        if (loadStored()) {
            Q_EMIT messagePosted(
                tr("Another program has changed this level, so it was loaded again. Undo brings back "
                   "what was here."));
        }
    } else if (stored_ != Stored::Changed) {
        setStored(Stored::Changed);
    }
    if (inDialog && undoStack_.isClean()) {
        watch_.signalSoon();
    }
}

bool Document::loadStored() {
    const QByteArray now = fingerprintOf(path_);
    const auto loaded =
        maze::openLevel(toPath(path_)).and_then([&](const std::unique_ptr<maze::Level>& level) {
            return replaceLevel(*level, tr("Reload"));
        });
    if (!loaded) {
        setStored(Stored::Unusable, toQString(loaded.error().describe()));
        return false;
    }
    fingerprint_ = now;
    undoStack_.setClean();
    setStored(Stored::AsSeen);
    return true;
}

void Document::keepOwnVersion() {
    fingerprint_ = fingerprintOf(path_);
    undoStack_.resetClean();
    setStored(Stored::AsSeen);
}

maze::Result<void> Document::replaceLevel(const maze::Level& other, const QString& label) {
    if (&other.game() != &level_->game()) {
        return maze::fail(maze::Text::tr("it is now a level of %1").arg(other.game().name()));
    }
    return level_->replaceWith(other).map([&](maze::Change change) {
        apply({.label = label,
               .operation = [&](maze::Level& /*level*/) { return std::move(change); },
               .selection = Selection(),
               .ignoresLocks = true});
    });
}

bool Document::recover(const maze::Level& level, const QByteArray& fingerprint) {
    if (isModified() || !replaceLevel(level, tr("Recover"))) {
        return false;
    }
    if (!undoStack_.isClean()) {
        fingerprint_ = fingerprint;
        lookAtStorage();
    }
    return true;
}

} // namespace editor
