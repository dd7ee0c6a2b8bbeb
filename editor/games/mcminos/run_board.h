#pragma once

#include "editor/canvas/board_view.h"
#include "editor/games/mcminos/board_art.h"
#include "editor/playtest/play_session.h"
#include "libmaze/mcminos/play/state.h"

namespace editor::mcminos {

using maze::mcminos::State;

/// `session` must be playing McMinos.
const State& stateOf(const PlaySession& session);

/// Draws a run, with a camera that follows McMinos when the level is larger than the view.
class RunBoard : public BoardView {
    Q_OBJECT

public:
    RunBoard(const PlaySession& session, std::shared_ptr<BoardArt> art);

    /// Frames the doors among which a key has to choose.
    void setMarkedCells(std::vector<maze::Cell> cells);
    void follow();

protected:
    void paintBoard(QPainter& painter, maze::Area exposed) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Whether VWID or VHI keeps the game from showing the whole level.
    bool isClipped() const;
    QSizeF cellsSeen() const;
    QImage renderGround(maze::Area cells) const;
    /// The board, and its repetitions along each wrapping axis that the camera scrolls on.
    maze::Area playfield(maze::Area exposed) const;

    const PlaySession& session_;
    std::shared_ptr<BoardArt> art_;
    std::vector<maze::Cell> marked_;
    /// The middle of what the game would show, in cells.
    QPointF camera_;
    bool following_ = false;
    /// The zoom that was chosen for the designer. While they leave it alone, it adapts to the view's size.
    std::optional<int> automaticPixels_;
};

} // namespace editor::mcminos
