#include "editor/games/mcminos/run_board.h"

#include "editor/art/theme.h"
#include "editor/canvas/overlays.h"
#include "editor/canvas/wrapping.h"
#include "editor/games/mcminos/actors.h"
#include "libmaze/mcminos/play/simulation.h"

#include <QPainter>
#include <QScopedValueRollback>

namespace editor::mcminos {

const State& stateOf(const PlaySession& session) {
    return dynamic_cast<const maze::mcminos::Simulation&>(session.simulation()).state();
}

RunBoard::RunBoard(const PlaySession& session, std::shared_ptr<BoardArt> art)
    : session_(session), art_(std::move(art)) {
    setAccessibleName(tr("Play-test"));
    const maze::Topology& topology = stateOf(session).topology();
    setBoard({{}, topology.size}, {topology.wrapX ? 0.5 : 0, topology.wrapY ? 0.5 : 0});
    connect(&session, &PlaySession::advanced, this, &RunBoard::follow);
    // A paused run may be looked around in, but a zoom always keeps McMinos in sight.
    connect(this, &BoardView::viewMoved, this, [this, pixels = 0]() mutable {
        if (std::exchange(pixels, tilePixels()) != tilePixels()) {
            follow();
        }
    });
}

void RunBoard::setMarkedCells(std::vector<maze::Cell> cells) {
    marked_ = std::move(cells);
    update();
}

void RunBoard::resizeEvent(QResizeEvent* event) {
    BoardView::resizeEvent(event);
    if (automaticPixels_.value_or(tilePixels()) == tilePixels()) {
        constexpr double smallestPlayable = 0.35;
        fit();
        if (zoom() < smallestPlayable || (isClipped() && zoom() < 1)) {
            setZoom(1);
        }
        automaticPixels_ = tilePixels();
    }
    follow();
}

bool RunBoard::isClipped() const {
    const maze::mcminos::Settings& settings = stateOf(session_).setup->settings;
    return !settings.view.empty() && (settings.view.width < settings.topology.size.width ||
                                      settings.view.height < settings.topology.size.height);
}

QSizeF RunBoard::cellsSeen() const {
    const maze::Size view = stateOf(session_).setup->settings.view;
    return isClipped() ? visibleBoard().size().boundedTo(QSizeF(view.width, view.height))
                       : visibleBoard().size();
}

void RunBoard::follow() {
    if (following_) {
        return;
    }
    const QScopedValueRollback guard(following_, true);
    const State& state = stateOf(session_);
    const auto middle = [](int position, int cells, double seen, bool wraps) {
        if (cells <= seen) {
            return cells / 2.0;
        }
        const double player = (static_cast<double>(position) / maze::mcminos::unitsPerCell) + 0.5;
        return wraps ? player : std::clamp(player, seen / 2, cells - (seen / 2));
    };
    const maze::Topology& topology = state.topology();
    const QSizeF seen = cellsSeen();
    camera_ = {middle(state.player.position.x, topology.size.width, seen.width(), topology.wrapX),
               middle(state.player.position.y, topology.size.height, seen.height(), topology.wrapY)};
    centreOn(camera_);
    // Scrolling would carry the frame along.
    update();
}

maze::Area RunBoard::playfield(maze::Area exposed) const {
    const maze::Topology& topology = stateOf(session_).topology();
    maze::Area field{{}, topology.size};
    if (topology.wrapX && topology.size.width > cellsSeen().width()) {
        field.origin.x = exposed.origin.x;
        field.size.width = exposed.size.width;
    }
    if (topology.wrapY && topology.size.height > cellsSeen().height()) {
        field.origin.y = exposed.origin.y;
        field.size.height = exposed.size.height;
    }
    return field;
}

QImage RunBoard::renderGround(maze::Area cells) const {
    const State& state = stateOf(session_);
    // Walls keep the shapes that they had at the start, as in the game.
    const maze::Plane& start = state.setup->plane;
    BoardArt::Sheet sheet(*art_, state.setup->settings.background, cells, tilePixels(), quality());
    for (const maze::Cell cell : cells) {
        const maze::mcminos::Square& square = state.board[cell];
        if (square.rubble) {
            sheet.draw(cell, art_->sprites().idOf("rubble"));
        }
        const bool resting = square.rock && std::ranges::none_of(state.rocks, [&](const auto& rock) {
                                 return rock.direction && rock.cell == cell;
                             });
        const bool covered = resting && square.ground == Tile::RockTarget;
        const bool unseen = square.ground == Tile::InvisibleWall && state.setup->rules.hidesInvisibleWalls;
        const bool animated = square.ground == Tile::WarpHole && !resting;
        if (!covered && !unseen && !animated) {
            sheet.draw(cell, square.ground, start);
        }
        sheet.draw(cell, square.pea ? Tile::Pea : Tile::Floor, start);
        sheet.draw(cell, square.armedMines > 0 ? Tile::ArmedMine : Tile::Floor, start);
        if (resting) {
            sheet.draw(cell, covered ? Tile::RockOnTarget : Tile::Rock, start);
        }
    }
    return sheet.take();
}

void RunBoard::paintBoard(QPainter& painter, maze::Area exposed) {
    const State& state = stateOf(session_);
    const maze::Area field = playfield(exposed);
    maze::Area shown = withWrapStrips(state.topology());
    shown = shown.including(field.origin).including(field.last()).intersected(exposed);
    painter.setClipRect(pixelsOf(shown));
    if (isClipped()) {
        QRectF window({}, cellsSeen() * tilePixels());
        window.moveCenter(camera_ * tilePixels());
        painter.setClipRect(window.toRect(), Qt::IntersectClip);
    }
    for (const BoardCopy& copy : copiesIn(state.topology(), shown)) {
        painter.drawImage(pixelsOf({copy.cells.origin + copy.shift, {}}).topLeft(), renderGround(copy.cells));
    }
    // One cell further, for whoever is part-way in.
    for (const BoardCopy& copy : copiesIn(state.topology(), shown.grown(1))) {
        painter.save();
        painter.translate(pixelsOf({copy.shift, {}}).topLeft());
        drawActors(painter, state, copy.cells, art_->sprites(), tilePixels(), quality());
        for (const maze::Cell cell : marked_) {
            Overlays{painter, tilePixels(), devicePixelRatioF()}.frame({cell, {1, 1}}, QColor(255, 196, 60));
        }
        painter.restore();
    }
    for (const QRect& strip : QRegion(pixelsOf(shown)).subtracted(pixelsOf(field))) {
        painter.fillRect(strip, withAlpha(backdropColor(palette()), 178));
    }
}

} // namespace editor::mcminos
