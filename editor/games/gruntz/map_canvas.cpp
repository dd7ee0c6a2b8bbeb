#include "editor/games/gruntz/map_canvas.h"

#include "editor/canvas/selection_edits.h"
#include "editor/common/words.h"
#include "editor/games/gruntz/locks.h"
#include "libmaze/gruntz/edit/moving.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/logics.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace editor::gruntz {
namespace {

using maze::Cell;
using maze::gruntz::Draft;

QString clippingType() {
    return QStringLiteral("application/x-mazewright-gruntz-objects");
}

/// Words for what the map's own table makes of a tile, where that is not what its picture promises.
QString surpriseIn(const Level& level, maze::TileId tile) {
    using maze::gruntz::Surface;
    const maze::gruntz::TileLook& look = maze::gruntz::lookOf(tile);
    const bool looksClosed = look.surface == Surface::Cliff ||
                             ((look.surface == Surface::Water || look.surface == Surface::Death) &&
                              (look.overlay.empty() || look.overlay == "tile-shore"));
    const bool looksOpen = look.overlay.empty() && look.surface <= Surface::AlternateGround;
    const bool open = isSafeGround(attributeOf(level.wwd(), tile));
    if (looksClosed && open) {
        return MapCanvas::tr("(walkable in this map)");
    }
    return looksOpen && !open ? MapCanvas::tr("(not walkable in this map)") : QString();
}

} // namespace

MapCanvas::MapCanvas(Document& document, ObjectBox& box, const std::shared_ptr<const MapArt>& art,
                     const Preferences& preferences)
    : TileCanvas(document, box, art, preferences, art->layers()), box_(box), art_(art) {
    document.setLockGuard([layers = art->layers()](maze::Level& map, const maze::Operation& operation) {
        return applyUnlessLocked(*layers, map, operation);
    });
    setCarrier([this](maze::Level& map, const maze::Operation& carry) {
        return art_->layers()->isEditable(art_->layerOf(Overlay::Scenery)) ? carry(map)
                                                                           : carryWithoutScenery(map, carry);
    });
    connect(&art->gameArt(), &GameArt::changed, this, &MapCanvas::reload);
    connect(&document, &Document::changed, this, [this](Document::Aspect aspect) {
        if (aspect == Document::Aspect::Level) {
            drag_.reset();
        }
    });
    connect(this, &BoardView::viewMoved, this, [this] {
        // What hangs on the pointer does not move with the map.
        if (box_.tool() == Tool::Link || box_.tool() == Tool::PlaceObject) {
            update();
        }
    });
    connect(&box, &PaintBox::changed, this, [this] {
        // Each kind of tool has its own kind of selection, and Delete must not hit one that is forgotten.
        const Selection& selection = this->document().selection();
        if (isVisible() && !selection.empty() && isHandlingObjects() == selection.objects().empty()) {
            selectNone();
        }
    });
}

bool MapCanvas::edit(const QString& label, const std::function<maze::Result<void>(Draft&)>& operation,
                     bool selectsAdded) {
    const Layers& layers = *art_->layers();
    const auto inSight = [&](Draft& draft) -> maze::Result<void> {
        const std::size_t count = draft.objects().size();
        auto done = operation(draft);
        for (std::size_t index = 0; done && index < draft.objects().size(); ++index) {
            const maze::gruntz::Object& object =
                index < count ? level().objects()[index] : draft.objects()[index];
            if (index >= count || object != draft.objects()[index]) {
                if (const std::size_t layer =
                        art_->layerOf(isDecoration(object) ? Overlay::Scenery : Overlay::Objects);
                    layers[layer].hidden) {
                    return maze::fail(maze::Text::verbatim(layers.refusalFor(layer).toStdString()));
                }
            }
        }
        return done;
    };
    return document().apply({label, [&](maze::Level& map) { return Level::of(map).tryEdit(inSight); },
                             std::nullopt, std::exchange(mergeKey_, {}), selectsAdded});
}

void MapCanvas::move(Cell pixels, const QString& mergeKey) {
    mergeKey_ = mergeKey;
    edit(tr("Move Objects"), [&](Draft& draft) { return moveObjects(draft, selected(), pixels); });
}

void MapCanvas::duplicate() {
    edit(
        tr("Duplicate"),
        [&](Draft& draft) -> maze::Result<void> {
            const maze::gruntz::Clipping clipping = clipObjects(draft, selected());
            const maze::Area bounds = clipping.bounds();
            for (const Cell offset : {Cell{bounds.size.width, 0}, Cell{0, bounds.size.height},
                                      Cell{-bounds.size.width, 0}, Cell{0, -bounds.size.height}}) {
                const bool free =
                    std::ranges::all_of(clipping.objects, [&](const maze::gruntz::Object& object) {
                        return draft.objectsOn(object.tile() + offset).empty();
                    });
                const bool bare = std::ranges::all_of(clipping.tiles, [&](maze::CellEdit edit) {
                    return canTake(draft, edit.cell + offset, edit.tile);
                });
                if (free && bare && maze::gruntz::paste(draft, clipping, offset)) {
                    return {};
                }
            }
            return maze::fail(
                maze::Text::tr("There is no free room beside the selection. Copy and paste it instead."));
        },
        true);
}

void MapCanvas::centreOnTiles() {
    edit(tr("Centre on Tiles"), [&](Draft& draft) {
        for (const std::size_t index : selected()) {
            maze::gruntz::centreOn(draft[index], draft[index].tile());
        }
        return maze::Result<void>();
    });
}

void MapCanvas::calcCowId() {
    int changed = 0;
    const bool done = edit(tr("CalcCowID"), [&](Draft& draft) {
        for (std::size_t index = 0; index < draft.objects().size(); ++index) {
            if (selected().empty() || std::ranges::binary_search(selected(), index)) {
                const maze::gruntz::Object old = draft[index];
                maze::gruntz::calcCowId(draft.editable(), index);
                changed += old != draft[index] ? 1 : 0;
            }
        }
        return maze::Result<void>();
    });
    if (done || (changed == 0 && level().isGruntz())) {
        Q_EMIT document().messagePosted(
            done ? tr("Objects whose ID or tile coordinates were brought up to date: %1").arg(changed)
                 : tr("The IDs and tile coordinates were all up to date."));
    }
}

void MapCanvas::selectAll() {
    if (!isHandlingObjects()) {
        TileCanvas::selectAll();
        return;
    }
    std::vector<std::size_t> all;
    for (const Figure& figure : art_->figures()) {
        if (isEditable(figure)) {
            all.push_back(figure.object);
        }
    }
    document().select(Selection::ofObjects(std::move(all)));
}

void MapCanvas::copy() {
    maze::gruntz::Clipping clipping;
    if (!selected().empty() && level().isGruntz()) {
        clipping = clipObjects(level().survey(), selected());
    } else if (level().isGruntz() && bench().planeIndex == level().mainPlane() &&
               art_->layers()->isEditable(art_->layerOf(Overlay::Objects))) {
        clipping = clipCells(level().survey(), wholeSelection(bench()).cells());
        if (!art_->layers()->isEditable(art_->layerOf(Overlay::Scenery))) {
            std::erase_if(clipping.objects, maze::gruntz::isDecoration);
        }
    }
    if (clipping.objects.empty()) {
        TileCanvas::copy();
        return;
    }
    QStringList names;
    for (const maze::gruntz::Object& object : clipping.objects) {
        names << tr("%1 at %2, %3")
                     .arg(toQString(nameOf(object)), QString::number(object.tile().x),
                          QString::number(object.tile().y));
    }
    auto* const mime = new QMimeData;
    mime->setText(selected().empty() ? toQString(box_.tileSet().toText(selectedTiles(bench())))
                                     : names.join(u'\n'));
    mime->setData(clippingType(), QByteArray::fromStdString(bytesOf(clipping)));
    QGuiApplication::clipboard()->setMimeData(mime);
}

void MapCanvas::paste() {
    const QMimeData* const mime = QGuiApplication::clipboard()->mimeData();
    auto clipping =
        maze::gruntz::readClipping(mime != nullptr ? mime->data(clippingType()).toStdString() : "");
    if (!clipping || clipping->objects.empty()) {
        TileCanvas::paste();
        return;
    }
    selectNone();
    box_.take(std::move(*clipping));
    Q_EMIT document().messagePosted(tr("Click to place the copy, or press Esc."));
}

void MapCanvas::eraseSelection() {
    if (!selected().empty()) {
        const std::size_t left = level().objectCount() - selected().size();
        edit(tr("Delete Objects"), [&](Draft& draft) {
            deleteObjects(draft, selected());
            return maze::Result<void>();
        });
        if (level().objectCount() < left) {
            Q_EMIT document().messagePosted(
                tr("The triggers that only this drove have gone too. To move a switch "
                   "with its links, drag it."));
        }
    } else if (level().isGruntz() && bench().planeIndex == level().mainPlane() &&
               art_->layers()->isEditable(art_->layerOf(Overlay::Objects))) {
        // What a copy takes along, a cut must take away.
        const Selection cells = wholeSelection(bench());
        const bool withScenery = art_->layers()->isEditable(art_->layerOf(Overlay::Scenery));
        const auto erase = [&](Draft& draft) {
            for (const Cell cell : cells.cells()) {
                for (const std::size_t index : draft.objectsOn(cell)) {
                    if (withScenery || !isDecoration(draft[index])) {
                        draft.remove(index);
                    }
                }
                draft.setTile(cell, box_.tileSet().blank());
            }
        };
        bench().apply({tr("Delete Tiles"), [&](maze::Level& map) { return Level::of(map).edit(erase); }});
    } else {
        TileCanvas::eraseSelection();
    }
}

void MapCanvas::cancel() {
    if (drag_) {
        cancelGesture();
    } else if (box_.tool() == Tool::PlaceObject && !isAskingForCells()) {
        box_.putAway();
    } else {
        TileCanvas::cancel();
    }
}

void MapCanvas::cancelGesture() {
    drag_.reset();
    update();
    TileCanvas::cancelGesture();
}

void MapCanvas::showPlace(const maze::Place& place) {
    const auto figure = std::ranges::find(art_->figures(), place.object, &Figure::object);
    if (figure == art_->figures().end()) {
        TileCanvas::showPlace(place);
        return;
    }
    if (!isHandlingObjects()) {
        box_.putAway();
    }
    // On a large map that fits the view, a tile is too small to find.
    constexpr double legible = 0.5;
    const bool tooSmall = zoom() < legible;
    if (tooSmall) {
        setZoom(1);
    }
    if (tooSmall || !visibleBoard().contains(figure->bounds())) {
        centreOn(figure->centre);
    }
}

QString MapCanvas::describe(Cell cell) const {
    if (!level().isGruntz()) {
        return tr("Tile %1").arg(static_cast<std::int32_t>(bench().plane().tiles[cell]));
    }
    QStringList parts{TileCanvas::describe(cell)};
    if (bench().planeIndex == level().mainPlane()) {
        parts.first() = (parts.first() + u' ' + surpriseIn(level(), bench().plane().tiles[cell])).trimmed();
        for (const std::size_t index : level().survey().objectsOn(cell)) {
            parts << toQString(nameOf(level().objects()[index]));
        }
    }
    return parts.join(QStringLiteral("  ·  "));
}

} // namespace editor::gruntz
