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

TilePalette::TilePalette(PaintBox& paintBox, const std::shared_ptr<const TileArt>& art,
                         std::vector<Brush> brushes)
    : Palette(tr("Search tiles")), paintBox_(paintBox), art_(art), brushes_(std::move(brushes)) {
    std::vector<Entry> entries;
    std::ranges::transform(brushes_, std::back_inserter(entries), &Brush::entry);
    for (const maze::TileKind& kind : paintBox.tileSet().kinds()) {
        if (!kind.group.empty()) {
            tiles_.push_back(kind.id);
            entries.push_back(entryFor(kind, art));
        }
    }
    setEntries(std::move(entries));
    connect(this, &Palette::taken, this, &TilePalette::take);
    connect(&paintBox, &PaintBox::changed, this, &TilePalette::follow);
    follow();
}

void TilePalette::take(std::size_t index) {
    if (index < brushes_.size()) {
        paintBox_.takeInk(brushes_[index].ink);
    } else {
        paintBox_.setTile(tiles_[index - brushes_.size()]);
    }
}

void TilePalette::follow() {
    if (const auto brush = std::ranges::find(brushes_, paintBox_.ink(), &Brush::ink);
        brush != brushes_.end()) {
        setCurrent(static_cast<std::size_t>(brush - brushes_.begin()));
        return;
    }
    const auto tile = paintBox_.tile();
    if (const auto found = std::ranges::find(tiles_, tile); found != tiles_.end()) {
        setCurrent(brushes_.size() + static_cast<std::size_t>(found - tiles_.begin()));
    } else if (tile) {
        setCurrent(entryFor(paintBox_.tileSet().describe(*tile), art_));
    } else {
        setCurrent({icon("copy"),
                    tr("Stamp, %1 × %2").arg(paintBox_.stamp().width()).arg(paintBox_.stamp().height()),
                    tr("X and Y flip it, Z turns it, and Esc goes back to a single tile.")});
    }
}

} // namespace editor
