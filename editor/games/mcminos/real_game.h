#pragma once

#include "editor/games/game_ui.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

namespace editor::mcminos {

/// Starts the designer's own copy of the desktop game. Its path comes from them alone, never from a level.
class RealGame {
    Q_DECLARE_TR_FUNCTIONS(editor::mcminos::RealGame)

public:
    explicit RealGame(Preferences& preferences) : preferences_(preferences) {}
    /// Ends the game, since its levels go too.
    ~RealGame() { end(); }

    static GamePath jarPath();
    /// With this set and no other, in place of a game that is running. Says why if it cannot.
    void play(const maze::FileSet& set, QWidget* parent);

private:
    /// Asks for it if it is not known. Empty if the designer backs out.
    QString findJar(QWidget* parent);
    void end();

    Preferences& preferences_;
    std::unique_ptr<QTemporaryDir> scratch_;
    std::unique_ptr<QProcess> java_;
};

} // namespace editor::mcminos
