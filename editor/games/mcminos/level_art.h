#pragma once

#include "editor/art/tile_art.h"
#include "editor/games/mcminos/board_art.h"
#include "libmaze/mcminos/level.h"

namespace editor::mcminos {

using maze::mcminos::Level;

/// A level as it looks while it is edited.
class LevelArt final : public TileArt {
public:
    LevelArt(std::shared_ptr<BoardArt> art, const Level& level) : art_(std::move(art)), level_(level) {}

    QImage render(std::span<const maze::Plane> planes, maze::Area cells, int tilePixels,
                  Quality quality) const override {
        const maze::Plane& plane = planes.front();
        BoardArt::Sheet sheet(*art_, level_.source().settings().background, cells, tilePixels, quality);
        for (const maze::Cell cell : cells) {
            sheet.drawForEditing(cell, maze::mcminos::tileOf(plane.tiles[cell]), plane);
        }
        return sheet.take();
    }

    QImage picture(maze::TileId tile, int pixels) const override {
        return art_->picture(maze::mcminos::tileOf(tile), pixels);
    }

private:
    std::shared_ptr<BoardArt> art_;
    const Level& level_;
};

} // namespace editor::mcminos
