#pragma once

#include "editor/art/sprites.h"

namespace editor {

/// Opaque tiles that are put together once for a size and then only copied, which is much quicker than
/// blending their parts for every cell.
class TileCache {
public:
    /// The tiles of one size.
    class Sheet {
    public:
        Sheet(int tilePixels, Quality quality) : tilePixels_(tilePixels), quality_(quality) {}

        int tilePixels() const { return tilePixels_; }
        Quality quality() const { return quality_; }

        /// Which tile has which index is up to the caller. `compose` makes it if it is not there yet.
        template <typename Compose>
        void draw(PixelRows<QRgb> target, std::size_t index, const Compose& compose) {
            image(index, compose);
            copy(target, tiles_[index]->rows);
        }

        /// For the few tiles that are not opaque, and so must be blended.
        template <typename Compose>
        const QImage& image(std::size_t index, const Compose& compose) {
            if (index >= tiles_.size() || !tiles_[index]) {
                keep(index, compose());
            }
            return tiles_[index]->image;
        }

    private:
        struct Tile {
            QImage image;
            PixelRows<const QRgb> rows;
        };

        void keep(std::size_t index, const QImage& image);
        void copy(PixelRows<QRgb> target, PixelRows<const QRgb> tile) const;

        int tilePixels_;
        Quality quality_;
        std::vector<std::unique_ptr<Tile>> tiles_;
    };

    /// It may be sharp where a draft would do. The reference lasts until the next call.
    Sheet& sheetFor(int tilePixels, Quality quality);

private:
    /// Most recently used first.
    std::list<Sheet> sheets_;
};

} // namespace editor
