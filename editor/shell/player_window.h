#pragma once

#include "editor/games/game_ui.h"

#include <QWidget>

namespace editor {

/// A level being played for its own sake: no editor, no rewind, and nothing that ends a run without asking.
class PlayerWindow : public QWidget {
    Q_OBJECT

public:
    /// Fails if the level cannot be started. `games` must outlast the window.
    static maze::Result<std::unique_ptr<PlayerWindow>> create(std::unique_ptr<maze::Level> level,
                                                              const QString& name, const GameUis& games);
    PlayerWindow(std::unique_ptr<Document> document, std::unique_ptr<PlaySession> session, GameUi& gameUi);
    ~PlayerWindow() override;

    const PlaySession& session() const { return *session_; }

Q_SIGNALS:
    /// The window is about to close.
    void left();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* makeBar();
    void restart();
    /// Asks, unless nothing would be lost.
    bool mayEndRun(const QString& question, const QString& yes);

    std::unique_ptr<Document> document_;
    std::unique_ptr<PlaySession> session_;
    PlayView* view_;
};

} // namespace editor
