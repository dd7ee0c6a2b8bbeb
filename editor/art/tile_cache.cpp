#include "editor/art/tile_cache.h"

#include <algorithm>
#include <cstring>

namespace editor {

void TileCache::Sheet::keep(std::size_t index, const QImage& image) {
    tiles_.resize(std::max(tiles_.size(), index + 1));
    tiles_[index] = std::make_unique<Tile>(Tile{image, pixelRowsOf(image)});
}

void TileCache::Sheet::copy(PixelRows<QRgb> target, PixelRows<const QRgb> tile) const {
    // Short rows go in pieces of a fixed size, which need no call. The last piece may overlap the one before.
    constexpr int piece = 4;
    const int side = tilePixels_;
    const bool inPieces = side >= piece && side <= 8 * piece;
    for (int y = 0; y < side; ++y) {
        const QRgb* const from = tile.from({0, y}).first;
        QRgb* const to = target.from({0, y}).first;
        if (!inPieces) {
            std::copy_n(from, side, to);
            continue;
        }
        for (int x = 0; x < side; x += piece) {
            const int start = std::min(x, side - piece);
            std::memcpy(to + start, from + start, piece * sizeof(QRgb));
        }
    }
}

TileCache::Sheet& TileCache::sheetFor(int tilePixels, Quality quality) {
    constexpr std::size_t mostSheets = 8;
    const auto found = std::ranges::find_if(sheets_, [&](const Sheet& sheet) {
        return sheet.tilePixels() == tilePixels &&
               (sheet.quality() == Quality::Sharp || quality == Quality::Draft);
    });
    if (found != sheets_.end()) {
        sheets_.splice(sheets_.begin(), sheets_, found);
        return sheets_.front();
    }
    if (sheets_.size() == mostSheets) {
        sheets_.pop_back();
    }
    return sheets_.emplace_front(tilePixels, quality);
}

} // namespace editor
