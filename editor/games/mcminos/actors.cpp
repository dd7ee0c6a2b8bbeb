#include "editor/games/mcminos/actors.h"

#include <QPainter>

#include <cmath>

namespace editor::mcminos {
namespace {

namespace duration = maze::mcminos::duration;
using maze::Tick;
using maze::mcminos::Position;
using maze::mcminos::State;
using maze::mcminos::Status;
using maze::mcminos::unitsPerCell;

struct Pose {
    double scale = 1;
    double degrees = 0;
    double opacity = 1;
};

double fraction(Tick part, Tick whole) {
    return static_cast<double>(part) / static_cast<double>(whole);
}

struct Stage {
    QPainter& painter;
    const State& state;
    maze::Area cells;
    Sprites& sprites;
    int tilePixels;
    Quality quality;

    /// Centres the picture on the cell-sized square at `position`.
    void draw(SpriteId sprite, Position position, Pose pose = {}) const {
        if (!cells.grown(2).contains({position.x / unitsPerCell, position.y / unitsPerCell})) {
            return;
        }
        const QImage& image = sprites.image(sprite, tilePixels, quality);
        const QPoint corner =
            QPoint(position.x, position.y) * (static_cast<double>(tilePixels) / unitsPerCell);
        if (pose.scale == 1 && pose.degrees == 0 && pose.opacity == 1 && image.width() == tilePixels) {
            painter.drawImage(corner, image);
            return;
        }
        painter.save();
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setOpacity(pose.opacity);
        painter.translate(QPointF(corner) + (QPointF(tilePixels, tilePixels) / 2));
        painter.rotate(pose.degrees);
        painter.scale(pose.scale, pose.scale);
        painter.drawImage(-QRectF(image.rect()).center(), image);
        painter.restore();
    }

    void draw(std::string_view name, Position position, Pose pose = {}) const {
        draw(sprites.idOf(name), position, pose);
    }

    double wave(double ticksPerRadian) const {
        return std::sin(static_cast<double>(state.tick) / ticksPerRadian);
    }

    /// An effect blinks through its last two seconds.
    bool shows(Tick timer) const {
        return timer > Tick{2} * maze::mcminos::ticksPerSecond || (timer > 0 && timer / 20 % 2 == 1);
    }

    void drawThings() const {
        for (const maze::Cell hole : state.setup->warpHoles) {
            if (!state.board[hole].rock) {
                draw("warp-hole", Position::of(hole), {.degrees = static_cast<double>(state.tick % 360)});
            }
            if (state.board[hole].armedMines > 0) {
                draw("mine-armed", Position::of(hole));
            }
        }
        for (const auto& rock : state.rocks) {
            if (rock.direction) {
                draw("rock", rock.position);
            }
        }
        for (const auto& fuse : state.fuses) {
            const double burnt = 1 - fraction(fuse.due - state.tick, duration::fuse);
            draw(fuse.charge == maze::mcminos::Charge::Light ? "bomb-lit" : "dynamite-lit",
                 Position::of(fuse.cell), {.scale = 1 + (0.12 * burnt * (1 + wave(3)))});
        }
    }

    void drawGhosts() const {
        maze::mcminos::PerGhost<SpriteId> looks;
        for (const auto kind : maze::mcminos::allGhostKinds) {
            const char* const frame = state.tick / 24 % 2 == 0 ? "" : "-1";
            looks[kind] = sprites.idOf(kindOf(maze::mcminos::ghostTiles[kind])->name +
                                       (shows(state.effects.power) ? "-powered" : frame));
        }
        for (const auto& ghost : state.ghosts) {
            draw(looks[ghost.kind], ghost.position);
        }
    }

    std::string playerLook() const {
        if (state.effects.poison > 0) {
            return "player-poisoned";
        }
        if (!state.player.direction) {
            return "player";
        }
        constexpr maze::mcminos::PerDirection<const char*> names{
            {"player-up-", "player-right-", "player-down-", "player-left-"}};
        // The mouth opens and closes once a cell.
        constexpr std::array frames{'0', '1', '2', '1'};
        const int travelled = (state.player.position.x + state.player.position.y) % unitsPerCell;
        return std::string(names[*state.player.direction]) +
               frames[static_cast<std::size_t>(travelled * 4 / unitsPerCell)];
    }

    void drawLivingPlayer() const {
        const Position at = state.player.position;
        const auto& effects = state.effects;
        if (shows(effects.power)) {
            draw("aura-power", at, {.scale = 1.4 + (0.08 * wave(6))});
        }
        draw(playerLook(), at, {.degrees = effects.drunk > 0 ? 14 * wave(14) : 0});
        if (effects.drunk > 0) {
            draw("overlay-drunk", {at.x, at.y - 12});
        }
        if (shows(effects.umbrella)) {
            draw("overlay-umbrella", {at.x, at.y - 26});
        }
    }

    void drawPlayer() const {
        const Position at = state.player.position;
        const Tick left = state.restartAt - state.tick;
        switch (state.status) {
        case Status::Playing: drawLivingPlayer(); break;
        case Status::Dying:
            draw("player-dying", at,
                 {.degrees = 10 * wave(8), .opacity = std::min(1.0, 2 * fraction(left, duration::dying))});
            break;
        case Status::Falling:
            draw("player-dying", at,
                 {.scale = fraction(left, duration::falling), .degrees = static_cast<double>(-5 * left)});
            break;
        case Status::Won: draw("player-cheering", at, {.scale = 1.2}); break;
        case Status::Lost: draw("player-dying", at, {.opacity = 0.6}); break;
        }
    }

    void drawBlasts() const {
        for (const auto& blast : state.blasts) {
            const double age = fraction(state.tick - blast.tick, duration::blast);
            draw("explosion", Position::of(blast.cell),
                 {.scale = std::min(1.0, 0.6 + (3 * age)), .opacity = std::min(1.0, 2 * (1 - age))});
        }
    }
};

} // namespace

void drawActors(QPainter& painter, const State& state, maze::Area cells, Sprites& sprites, int tilePixels,
                Quality quality) {
    const Stage stage{painter, state, cells, sprites, tilePixels, quality};
    stage.drawThings();
    stage.drawGhosts();
    stage.drawBlasts();
    stage.drawPlayer();
}

} // namespace editor::mcminos
