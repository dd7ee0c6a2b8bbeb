#include "editor/panels/tile_palette.h"

#include "editor/art/icons.h"
#include "editor/common/words.h"

namespace editor {
namespace {

Palette::Entry entryFor(const maze::TileKind& kind, const std::shared_ptr<const TileArt>& art) {
    return {lazyIcon([art, tile = kind.id](int pixels) { return art->picture(tile, pixels); }),
            toQString(kind.label), toQString(kind.help), toQString(kind.group), toQString(kind.code)};
}

} // namespace

TilePalette::TilePalette(PaintBox& paintBox, const std::shared_ptr<const TileArt>& art)
    : Palette(tr("Search tiles")), paintBox_(paintBox), art_(art) {
    std::vector<Entry> entries;
    for (const maze::TileKind& kind : paintBox.tileSet().kinds()) {
        if (!kind.group.empty()) {
            tiles_.push_back(kind.id);
            entries.push_back(entryFor(kind, art));
        }
    }
    setEntries(std::move(entries));
    connect(this, &Palette::taken, this, [this](std::size_t index) { paintBox_.setTile(tiles_[index]); });
    connect(&paintBox, &PaintBox::changed, this, &TilePalette::follow);
    follow();
}

void TilePalette::follow() {
    const auto tile = paintBox_.tile();
    if (const auto found = std::ranges::find(tiles_, tile); found != tiles_.end()) {
        setCurrent(static_cast<std::size_t>(found - tiles_.begin()));
    } else if (tile) {
        setCurrent(entryFor(paintBox_.tileSet().describe(*tile), art_));
    } else {
        setCurrent({icon("copy"),
                    tr("Stamp, %1 × %2").arg(paintBox_.stamp().width()).arg(paintBox_.stamp().height()),
                    tr("X and Y flip it, Z turns it, and Esc goes back to a single tile.")});
    }
}

} // namespace editor
