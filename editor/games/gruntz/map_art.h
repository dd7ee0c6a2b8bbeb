#pragma once

#include "editor/art/tile_art.h"
#include "editor/document/document.h"
#include "editor/document/layers.h"
#include "editor/games/gruntz/figure.h"
#include "editor/games/gruntz/terrain_art.h"
#include "libmaze/gruntz/edit/clipping.h"
#include "libmaze/gruntz/edit/overlays.h"
#include "libmaze/gruntz/edit/puzzles.h"
#include "libmaze/gruntz/level.h"

namespace editor::gruntz {

using maze::gruntz::Level;
using maze::gruntz::Overlay;

/// A map as it looks while it is edited: its planes and its objects.
class MapArt final : public TileArt {
public:
    /// How many tiles a picture may reach beyond its object.
    static constexpr int overhang = 4;

    /// With a document, it follows the edits to that.
    MapArt(std::shared_ptr<GameArt> art, const Level& level, const Document* document = nullptr);

    const std::shared_ptr<Layers>& layers() const { return layers_; }
    /// The overlays come after the map's planes.
    std::size_t layerOf(Overlay overlay) const {
        return layers_->planeCount() + static_cast<std::size_t>(overlay);
    }
    std::size_t layerOf(const Figure& figure) const {
        return layerOf(figure.isScenery ? Overlay::Scenery : Overlay::Objects);
    }
    GameArt& gameArt() const { return *art_; }
    TerrainArt& terrain() const;

    /// Back to front. These two last until the map changes.
    std::span<const Figure> figures() const { return scene().figures; }
    std::span<const maze::gruntz::Bundle> bundles() const { return scene().bundles; }

    QImage render(std::span<const maze::Plane> planes, maze::Area cells, int tilePixels,
                  Quality quality) const override;
    /// Without the objects.
    QImage renderPlanes(std::span<const maze::Plane> planes, maze::Area cells, int tilePixels,
                        Quality quality) const;
    QImage picture(maze::TileId tile, int pixels) const override { return terrain().picture(tile, pixels); }
    QImage picture(const maze::gruntz::Object& object, int pixels) const {
        return pictureOf(object, level_.area(), pixels, *art_);
    }
    /// The tiles and objects of a clipping that lie in `cells` once it has moved by `pixels`. The rest is
    /// clear.
    QImage render(const maze::gruntz::Clipping& clipping, maze::Cell pixels, maze::Area cells, int tilePixels,
                  Quality quality) const;
    /// One that a field's choice names.
    QImage picture(const std::string& name, int pixels) const;

private:
    struct Scene {
        std::uint64_t revision = 0;
        int generation = -1;
        std::vector<Figure> figures;
        /// The top and bottom of each, packed so that a strip of the map finds its own quickly.
        std::vector<std::pair<float, float>> extents;
        std::vector<maze::gruntz::Bundle> bundles;
    };
    const Scene& scene() const;

    std::shared_ptr<GameArt> art_;
    const Level& level_;
    const Document* document_;
    std::shared_ptr<Layers> layers_;
    mutable std::optional<TerrainArt> terrain_;
    mutable Scene scene_;
};

} // namespace editor::gruntz
