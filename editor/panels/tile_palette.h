#pragma once

#include "editor/art/tile_art.h"
#include "editor/panels/palette.h"
#include "editor/tools/paint_box.h"

namespace editor {

/// A game's tiles, for its paint box.
class TilePalette : public Palette {
    Q_OBJECT

public:
    TilePalette(PaintBox& paintBox, const std::shared_ptr<const TileArt>& art);

private:
    void follow();

    PaintBox& paintBox_;
    std::shared_ptr<const TileArt> art_;
    std::vector<maze::TileId> tiles_;
};

} // namespace editor
