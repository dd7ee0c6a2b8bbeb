#pragma once

#include "libmaze/core/level.h"
#include "libmaze/core/prefab.h"

#include <QObject>

namespace editor {

/// Our own prefabs, the designer's, and the stamps that he has stored in slots. His are files in his data
/// folder.
class PrefabLibrary : public QObject {
    Q_OBJECT

public:
    static constexpr int slotCount = 9;

    struct Entry {
        /// A resource for one of ours.
        QString path;
        maze::Result<maze::Prefab> prefab;

        bool isShipped() const { return path.startsWith(u':'); }
        /// In the designer's language, or else that of the file.
        QString name() const;
        QString about() const;
    };

    static QString folder();
    /// His own first. A file that cannot be read is among those of every game.
    std::vector<Entry> entriesFor(const maze::Game& game) const;

    /// Never replaces another.
    maze::Result<void> add(const maze::Prefab& prefab);
    /// Copies a file into the library, unless it is there already.
    maze::Result<maze::Prefab> import(const QString& path);
    maze::Result<void> remove(const QString& path);

    /// Slots count from 1.
    static maze::Result<void> store(int slot, const maze::Fragment& piece);
    static bool hasStored(const maze::Game& game, int slot);
    static maze::Result<maze::Fragment> recall(const maze::Game& game, int slot);

Q_SIGNALS:
    void changed();

private:
    maze::Result<void> addFile(const std::string& name, const maze::Bytes& bytes);
};

} // namespace editor
