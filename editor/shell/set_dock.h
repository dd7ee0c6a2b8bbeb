#pragma once

#include "editor/games/set_panel.h"
#include "editor/shell/commands.h"

#include <QDockWidget>

class QMainWindow;

namespace editor {

/// The dock for a level set. It stays while tabs come and go, and while a level is played.
class SetDock : public QDockWidget {
    Q_OBJECT

public:
    /// It shares the place of the dock `beside`.
    SetDock(QMainWindow& window, QDockWidget& beside, Workspace& workspace, const Commands& commands);

    void open(GameUi& game, const QString& folder);
    /// Empty if no set is open.
    QString folder() const { return isHidden() ? QString() : folder_; }

private:
    void play(const QString& path, std::function<void(bool)> ended);

    QMainWindow& window_;
    QDockWidget& beside_;
    Workspace& workspace_;
    const Commands& commands_;
    const GameUi* game_ = nullptr;
    QString folder_;
    /// The tab that was opened only to be played through.
    QPointer<LevelPage> borrowed_;
};

} // namespace editor
