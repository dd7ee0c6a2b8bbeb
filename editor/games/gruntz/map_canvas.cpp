#include "editor/games/gruntz/map_canvas.h"

#include "editor/art/icons.h"
#include "editor/common/words.h"
#include "editor/games/gruntz/locks.h"
#include "editor/games/gruntz/map_labels.h"
#include "editor/games/gruntz/map_marks.h"
#include "editor/games/gruntz/object_edits.h"
#include "libmaze/gruntz/edit/advice.h"
#include "libmaze/gruntz/edit/mirroring.h"
#include "libmaze/gruntz/edit/moving.h"
#include "libmaze/gruntz/format/binary.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/logics.h"

#include <QKeyEvent>
#include <QMenu>
#include <QToolTip>

namespace editor::gruntz {

using maze::Cell;
using maze::gruntz::Draft;

MapCanvas::MapCanvas(Document& document, ObjectBox& box, const std::shared_ptr<const MapArt>& art,
                     const Preferences& preferences)
    : TileCanvas(document, box, art, preferences, art->layers()), box_(box), art_(art) {
    document.setLockGuard([this](maze::Level& map, const maze::Operation& operation) {
        return applyUnlessLocked(*art_->layers(), map, operation);
    });
    document.setMirror([this](maze::Level& map, const maze::Operation& operation) {
        // Strokes make their own mirror images.
        const bool isOnObjects = isHandlingObjects() || !selected().empty();
        return maze::gruntz::applyMirrored(map, operation, isOnObjects ? box_.symmetry() : maze::Symmetry());
    });
    bench().carrier = [this](maze::Level& map, const maze::Operation& carry) {
        return isEditable(Overlay::Scenery) ? carry(map) : maze::gruntz::carryWithoutScenery(map, carry);
    };
    bench().afterStroke = [this](maze::Cell end) { askForSwitchTarget(*this, end); };
    connect(&art->gameArt(), &GameArt::changed, this, &MapCanvas::reload);
    connect(&box, &ToolBox::taken, this, [this] {
        // Each kind of tool has its own kind of selection, and Delete must not hit one that is forgotten.
        const bool areObjectsSelected = !selected().empty();
        if (isVisible() && hasSelection() && areObjectsSelected != isHandlingObjects()) {
            selectNone();
        }
    });
}

std::vector<std::size_t> MapCanvas::objectsAt(QPointF point) const {
    std::vector<std::size_t> found;
    // Scenery is often large, and would hide what matters.
    for (const bool scenery : {true, false}) {
        for (const Figure& figure : art_->figures()) {
            if (figure.isScenery == scenery && figure.bounds().contains(point) && isEditable(figure)) {
                found.push_back(figure.object);
            }
        }
    }
    std::ranges::reverse(found);
    return found;
}

std::vector<std::size_t> MapCanvas::objectsCentredIn(const QRectF& rect) const {
    std::vector<std::size_t> found;
    for (const Figure& figure : art_->figures()) {
        if (rect.contains(figure.centre) && isEditable(figure)) {
            found.push_back(figure.object);
        }
    }
    return found;
}

void MapCanvas::selectOneOf(std::span<const std::size_t> objects) {
    if (std::ranges::find_first_of(objects, selected()) == objects.end()) {
        selectObject(objects.front());
    }
}

bool MapCanvas::openObjectAt(const Pointer& pointer) {
    const std::vector<std::size_t> hit = objectsAt(pointer.point);
    if (hit.empty() || pointer.modifiers != Qt::NoModifier) {
        return false;
    }
    selectOneOf(hit);
    Q_EMIT dialogRequested();
    return true;
}

maze::Result<void> MapCanvas::refuseIfHidden(const Draft& edited) const {
    const Layers& layers = *art_->layers();
    const std::span<const maze::gruntz::Object> before = level().objects();
    for (std::size_t index = 0; index < edited.objects().size(); ++index) {
        const bool isNew = index >= before.size();
        if (!isNew && before[index] == edited.objects()[index]) {
            continue;
        }
        const std::size_t layer = art_->layerOf(overlayOf(isNew ? edited.objects()[index] : before[index]));
        if (layers[layer].hidden) {
            return maze::fail(maze::Text::verbatim(layers.refusalFor(layer).toStdString()));
        }
    }
    return {};
}

bool MapCanvas::edit(const QString& label, const std::function<maze::Result<void>(Draft&)>& operation,
                     bool selectsAdded, const QString& mergeKey) {
    const auto inSight = [&](Draft& draft) {
        return operation(draft).and_then([&] { return refuseIfHidden(draft); });
    };
    return document().apply({.label = label,
                             .operation = [&](maze::Level& map) { return Level::of(map).tryEdit(inSight); },
                             .mergeKey = mergeKey,
                             .selectsAdded = selectsAdded});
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

bool MapCanvas::isInFocus(std::size_t object) const {
    return std::ranges::binary_search(inFocus_, object);
}

std::vector<std::size_t> MapCanvas::objectsInSelection() const {
    std::vector<std::size_t> objects(selected().begin(), selected().end());
    if (level().isGruntz()) {
        for (const Cell cell : document().selection().cells()) {
            std::ranges::copy(level().survey().objectsOn(cell), std::back_inserter(objects));
        }
    }
    std::ranges::sort(objects);
    return objects;
}

void MapCanvas::showMoment(std::vector<maze::CellEdit> tiles) {
    if (tiles != moment_) {
        moment_ = std::move(tiles);
        update();
    }
}

void MapCanvas::previewChanged(const Preview& old) {
    TileCanvas::previewChanged(old);
    // With more, bold arrows would only be a thicket.
    constexpr std::size_t mostSelected = 200;
    std::vector<std::size_t> focus;
    if (level().isGruntz()) {
        if (const auto cell = hoveredCell(); cell && isHandlingObjects()) {
            focus = level().survey().objectsOn(*cell);
        }
        if (selected().size() <= mostSelected) {
            std::ranges::copy(selected(), std::back_inserter(focus));
        }
        focus = withCompanions(focus, level().survey());
    }
    if (focus != inFocus_) {
        inFocus_ = std::move(focus);
        update();
    }
}

bool MapCanvas::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return TileCanvas::event(event);
    }
    const auto* const help = static_cast<QHelpEvent*>(event);
    QStringList tips;
    for (const std::size_t index : objectsAt(boardPointAt(help->pos()))) {
        if (const maze::gruntz::Object& object = level().objects()[index]; !object.name.empty()) {
            tips << editor::toolTip(toQString(nameOf(object)), toQString(maze::gruntz::textOf(object.name)));
        }
    }
    QToolTip::showText(help->globalPos(), tips.join(QString()), this);
    return true;
}

void MapCanvas::eraseSelection() {
    if (!eraseWithObjects(*this)) {
        TileCanvas::eraseSelection();
    }
}

void MapCanvas::backOut() {
    if (box_.holds(placeToolId)) {
        box_.putAway();
    } else {
        TileCanvas::backOut();
    }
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

void MapCanvas::paintOver(QPainter& painter, maze::Area exposed) {
    const MapMarks marks{*this, painter, exposed};
    if (!moment_.empty()) {
        const maze::Area cells = exposed.intersected(board());
        painter.drawImage(pixelsOf(cells).topLeft(),
                          art_->render({{}, moment_}, {}, cells, tilePixels(), quality()));
    }
    marks.selection();
    marks.links();
    if (moment_.empty()) {
        paintLabels(marks);
    }
    if (!preview().replacesHandles) {
        marks.ranges(selectedRanges(*this), box_.holds(selectToolId));
    }
}

QString MapCanvas::describe(Cell cell) const {
    const maze::TileId tile = bench().plane().tiles[cell];
    if (!level().isGruntz()) {
        return tr("Tile %1").arg(static_cast<std::int32_t>(tile));
    }
    QStringList parts{TileCanvas::describe(cell)};
    if (bench().planeIndex == level().mainPlane()) {
        using maze::gruntz::Surprise;
        switch (surpriseIn(tile, level())) {
        case Surprise::None: break;
        case Surprise::Walkable: parts.first() += u' ' + tr("(walkable in this map)"); break;
        case Surprise::NotWalkable: parts.first() += u' ' + tr("(not walkable in this map)"); break;
        }
        for (const std::size_t index : level().survey().objectsOn(cell)) {
            parts << toQString(nameOf(level().objects()[index]));
        }
    }
    return parts.join(QStringLiteral("  ·  "));
}

std::unique_ptr<Gesture> MapCanvas::rightPress(const Pointer& pointer) {
    if (!isHandlingObjects()) {
        return TileCanvas::rightPress(pointer);
    }
    const std::vector<std::size_t> hit = objectsAt(pointer.point);
    if (!hit.empty()) {
        selectOneOf(hit);
        showMenuFor(hit, pointer.point);
    }
    return nullptr;
}

void MapCanvas::showMenuFor(std::span<const std::size_t> objects, QPointF point) {
    auto* const menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Properties…"), this, &MapCanvas::dialogRequested);
    menu->addAction(icon("duplicate"), tr("D&uplicate"), this, [this] { duplicateSelected(*this); });
    menu->addAction(icon("delete"), tr("&Delete"), this, &MapCanvas::eraseSelection);
    menu->addAction(tr("Select Pu&zzle"), this, [this] { selectPuzzle(*this); });
    if (hasTeamObjects(*this)) {
        addTeamActions(*menu->addMenu(tr("&Give to Team")), *this);
    }
    menu->addSeparator();
    if (objects.size() > 1) {
        for (const std::size_t index : objects) {
            const maze::gruntz::Object& object = level().objects()[index];
            menu->addAction(
                lazyIcon([art = art_, object](int pixels) { return art->picture(object, pixels); }),
                tr("Select %1").arg(withoutMnemonics(toQString(nameOf(object)))), this,
                [this, index] { selectObject(index); });
        }
    }
    const QRectF firstCell = rectOf({{}, {1, 1}});
    const QPointF position = firstCell.topLeft() + (point * firstCell.width());
    menu->popup(mapToGlobal(position.toPoint()));
}

bool MapCanvas::nudge(maze::Direction direction, Qt::KeyboardModifiers modifiers) {
    if (selected().empty()) {
        return TileCanvas::nudge(direction, modifiers);
    }
    if (modifiers.testFlag(Qt::ShiftModifier)) {
        moveSelected(*this, maze::gruntz::pixelsOf(offsetOf(direction)));
    } else {
        moveSelected(*this, offsetOf(direction), QStringLiteral("nudge"));
    }
    return true;
}

void MapCanvas::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!isEnter || selected().empty() || isDragging()) {
        TileCanvas::keyPressEvent(event);
    } else if (isAskingForCells()) {
        cancelGesture();
    } else {
        Q_EMIT dialogRequested();
    }
}

} // namespace editor::gruntz
