#pragma once

#include "editor/art/tile_art.h"
#include "editor/panels/palette.h"
#include "editor/tools/paint_box.h"

namespace editor {

/// A game's tiles, for its paint box.
class TilePalette : public Palette {
    Q_OBJECT

public:
    /// Something else to paint with than a tile.
    struct Brush {
        Entry entry;
        std::shared_ptr<const Ink> ink;
    };

    /// The brushes come first.
    TilePalette(PaintBox& paintBox, const std::shared_ptr<const TileArt>& art,
                std::vector<Brush> brushes = {});

private:
    void take(std::size_t index);
    void follow();

    PaintBox& paintBox_;
    std::shared_ptr<const TileArt> art_;
    std::vector<Brush> brushes_;
    std::vector<maze::TileId> tiles_;
};

} // namespace editor
