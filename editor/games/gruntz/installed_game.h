#pragma once

#include "editor/document/document.h"
#include "editor/games/game_ui.h"
#include "editor/games/gruntz/game_art.h"

#include <QCoreApplication>
#include <QPointer>

namespace editor::gruntz {

/// The designer's own copy of Gruntz. Its paths come from him alone, never from a map.
class InstalledGame {
    Q_DECLARE_TR_FUNCTIONS(editor::gruntz::InstalledGame)

public:
    InstalledGame(Preferences& preferences, std::shared_ptr<GameArt> art)
        : preferences_(preferences), art_(std::move(art)) {}

    /// Opens the archive that the preferences name, unless it is open. Returns what is wrong with it, once.
    QString loadArt();
    bool hasArchive() const;
    static std::vector<GamePath> paths();
    void askForArchive(QWidget* parent);
    void forgetArchive();

    /// Writes the map as it is now into the game's Custom folder.
    void copyToCustom(Document& document, QWidget* parent);

private:
    static QString askForFolder(QWidget* parent);
    std::optional<std::filesystem::path> gameFolder(QWidget* parent);

    Preferences& preferences_;
    std::shared_ptr<GameArt> art_;
    QString loaded_;
    struct Copy {
        QPointer<Document> source;
        maze::Bytes bytes;
    };
    /// What we last wrote to each file in Custom. A map may replace its own copy without asking.
    std::map<std::filesystem::path, Copy> copies_;
};

} // namespace editor::gruntz
