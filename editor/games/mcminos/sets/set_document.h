#pragma once

#include "editor/document/disk_watch.h"
#include "libmaze/mcminos/sets/level_set.h"

#include <QUndoStack>

namespace editor::mcminos {

using maze::mcminos::LevelSet;
using maze::mcminos::SetEdit;

/// An open level set. Each edit is written at once, and can be undone.
class SetDocument : public QObject {
    Q_OBJECT

public:
    explicit SetDocument(LevelSet set);

    const LevelSet& set() const { return set_; }
    QUndoStack& undoStack() { return undoStack_; }
    QString fileOf(const std::string& level) const;

    void apply(const QString& label, const maze::Result<SetEdit>& edit);

Q_SIGNALS:
    /// Also when another program has changed the set.
    void changed();
    void failed(const QString& why);
    void levelRenamed(const QString& from, const QString& to);

private:
    class UndoStep;
    bool make(const SetEdit& edit);
    void reread();
    QStringList pathsToWatch() const;

    LevelSet set_;
    QUndoStack undoStack_;
    DiskWatch watch_;
};

} // namespace editor::mcminos
