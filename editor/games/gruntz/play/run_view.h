#pragma once

#include "editor/games/gruntz/play/run_board.h"
#include "editor/playtest/play_view.h"

namespace editor {
class MessageCard;
}

namespace editor::gruntz {

/// A Gruntz play-test: the map, the side panel and the event log.
class RunView : public PlayView {
    Q_OBJECT

public:
    RunView(PlaySession& session, const Level& level, const std::shared_ptr<GameArt>& art);

    BoardView* board() override { return board_; }
    bool cancel() override;

private:
    /// The list of grunts and the minimap.
    QWidget* makeOverview(const std::shared_ptr<RunArt>& art);
    void showCard();

    Commander* commander_;
    RunBoard* board_ = nullptr;
    MessageCard* card_ = nullptr;
    QString refusal_;
    QTimer refusalTimer_;
};

} // namespace editor::gruntz
