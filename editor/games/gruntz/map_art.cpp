#include "editor/games/gruntz/map_art.h"

#include "editor/common/words.h"
#include "libmaze/core/strings.h"
#include "libmaze/gruntz/objects/addresses.h"

#include <QCoreApplication>
#include <QPainter>

namespace editor::gruntz {
namespace {

std::shared_ptr<Layers> layersFor(const Level& level) {
    std::vector<Layers::Layer> layers;
    for (const maze::Plane& plane : level.planes()) {
        // Claw's planes scroll at different speeds, so they do not line up.
        layers.push_back({toQString(plane.name), !level.isGruntz() && layers.size() != level.mainPlane()});
    }
    layers.push_back({QCoreApplication::translate("editor::gruntz::MapArt", "Scenery and sound")});
    layers.push_back({QCoreApplication::translate("editor::gruntz::MapArt", "Objects")});
    layers.push_back({QCoreApplication::translate("editor::gruntz::MapArt", "Links")});
    return std::make_shared<Layers>(std::move(layers), level.planes().size(), level.mainPlane());
}

QRectF drawnBoundsOf(const Figure& figure) {
    return figure.real != nullptr ? figure.real->box().translated(figure.centre) : figure.bounds();
}

Figure foreignFigure(const maze::gruntz::Object& object, const maze::gruntz::WwdPlane& plane, GameArt& art) {
    using namespace maze::gruntz;
    const auto side = [&](const Member& member) {
        return std::max(1.0, static_cast<double>(signedAt(plane.header, member.offset)));
    };
    Figure figure;
    figure.centre = {object[Word::X] / side(plane_header::tileWidth),
                     object[Word::Y] / side(plane_header::tileHeight)};
    figure.box = {-0.3, -0.3, 0.6, 0.6};
    figure.parts.push_back({art.sprites().idOf("object-marker-waypoint", 0, 0.6)});
    return figure;
}

} // namespace

MapArt::MapArt(std::shared_ptr<GameArt> art, const Level& level, const Document* document)
    : art_(std::move(art)), level_(level), document_(document), layers_(layersFor(level)) {}

TerrainArt& MapArt::terrain() const {
    if (const int area = level_.area(); !terrain_ || terrain_->area() != area) {
        terrain_.emplace(art_, level_.wwd(), area, level_.isGruntz());
    }
    return *terrain_;
}

const MapArt::Scene& MapArt::scene() const {
    const std::uint64_t revision = document_ != nullptr ? document_->revision() : 0;
    if (scene_.revision == revision && scene_.generation == art_->generation()) {
        return scene_;
    }
    const bool isGruntz = level_.isGruntz();
    const int area = level_.area();
    std::vector<Figure> figures;
    std::vector<std::tuple<Figure::Depth, double, std::size_t>> order;
    figures.reserve(level_.objects().size());
    for (const maze::gruntz::Object& object : level_.objects()) {
        Figure& figure = figures.emplace_back(
            isGruntz ? figureOf(object, &level_.survey(), area, *art_)
                     : foreignFigure(object, level_.wwd().planes[level_.mainPlane()], *art_));
        figure.object = figures.size() - 1;
        order.emplace_back(figure.depth, figure.centre.y(), figure.object);
    }
    std::ranges::sort(order);
    scene_ = {revision,
              art_->generation(),
              {},
              {},
              isGruntz ? bundlesOf(linksOf(level_.survey())) : std::vector<maze::gruntz::Bundle>()};
    scene_.figures.reserve(figures.size());
    for (const auto& [depth, y, index] : order) {
        const QRectF bounds = drawnBoundsOf(scene_.figures.emplace_back(std::move(figures[index])));
        scene_.extents.emplace_back(static_cast<float>(bounds.top()), static_cast<float>(bounds.bottom()));
    }
    return scene_;
}

QImage MapArt::renderPlanes(std::span<const maze::Plane> planes, maze::Area cells, int tilePixels,
                            Quality quality) const {
    QImage image(QSize(cells.size.width, cells.size.height) * tilePixels, QImage::Format_RGB32);
    if (image.isNull()) {
        return image;
    }
    const bool highlights = layers_->highlightsCurrent();
    std::vector<std::size_t> shown;
    bool covered = false;
    // From the front, as far back as anything shows through.
    const std::size_t count = highlights ? layers_->current() + 1 : planes.size();
    for (std::size_t depth = 0; depth < count && !covered; ++depth) {
        const std::size_t index = count - 1 - depth;
        if (!(*layers_)[index].hidden) {
            shown.insert(shown.begin(), index);
            covered = terrain().covers(planes[index], cells);
        }
    }
    if (!covered) {
        image.fill(QColor(0x16, 0x18, 0x24));
    }
    for (const std::size_t index : shown) {
        if (highlights && index == layers_->current()) {
            QPainter(&image).fillRect(image.rect(), QColor(0, 0, 0, 150));
        }
        terrain().draw(image, planes[index], index, cells, tilePixels, quality);
    }
    return image;
}

QImage MapArt::render(std::span<const maze::Plane> planes, maze::Area cells, int tilePixels,
                      Quality quality) const {
    QImage image = renderPlanes(planes, cells, tilePixels, quality);
    if (image.isNull() || (layers_->highlightsCurrent() && layers_->current() != level_.mainPlane())) {
        return image;
    }
    const QRectF view = QRectF(cells.origin.x, cells.origin.y, cells.size.width, cells.size.height)
                            .adjusted(-0.6, -0.6, 0.6, 0.6);
    const QPoint origin = QPoint(cells.origin.x, cells.origin.y) * -tilePixels;
    const Scene& all = scene();
    for (std::size_t index = 0; index < all.figures.size(); ++index) {
        const auto [top, bottom] = all.extents[index];
        if (top >= view.bottom() || bottom <= view.top()) {
            continue;
        }
        const Figure& figure = all.figures[index];
        if (view.intersects(drawnBoundsOf(figure)) && !(*layers_)[layerOf(figure)].hidden) {
            figure.draw(image, origin, tilePixels, quality, *art_);
        }
    }
    return image;
}

QImage MapArt::render(const maze::gruntz::Clipping& clipping, maze::Cell pixels, maze::Area cells,
                      int tilePixels, Quality quality) const {
    using maze::gruntz::tileSide;
    const maze::Cell step{maze::floorDiv(pixels.x + (tileSide / 2), tileSide),
                          maze::floorDiv(pixels.y + (tileSide / 2), tileSide)};
    QImage image(QSize(cells.size.width, cells.size.height) * tilePixels,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    maze::Plane plane{maze::TileGrid(cells.size, maze::gruntz::emptyTile), {cells.size}};
    for (const maze::CellEdit& edit : clipping.tiles) {
        if (cells.contains(edit.cell + step)) {
            plane.tiles[edit.cell + step - cells.origin] = edit.tile;
        }
    }
    terrain().draw(image, plane, level_.mainPlane(), plane.tiles.cells(), tilePixels, quality);
    for (maze::gruntz::Object object : clipping.objects) {
        shiftBy(object, pixels);
        if (cells.grown(overhang).contains(object.tile())) {
            figureOf(object, nullptr, terrain().area(), *art_)
                .draw(image, QPoint(cells.origin.x, cells.origin.y) * -tilePixels, tilePixels, quality,
                      *art_);
        }
    }
    return image;
}

QImage MapArt::picture(const std::string& name, int pixels) const {
    if (name.starts_with("tile:")) {
        return picture(static_cast<maze::TileId>(maze::parseInteger(name.substr(5)).value_or(0)), pixels);
    }
    if (name.starts_with("set:")) {
        return picture(maze::gruntz::makeObject(maze::gruntz::Logic::EyeCandy, name.substr(4), {}), pixels);
    }
    // What has a colour of its own needs one here too.
    return art_->sprites().image(name.find('#') == std::string::npos ? name + "#ffd23f" : name, pixels);
}

} // namespace editor::gruntz
