// The part of MapCanvas that works the tools for objects.
#include "editor/art/icons.h"
#include "editor/common/words.h"
#include "editor/document/subject.h"
#include "editor/games/gruntz/map_canvas.h"
#include "libmaze/gruntz/object_fields.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/logics.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>

namespace editor::gruntz {
using maze::Cell;
using maze::gruntz::Draft;
using maze::gruntz::tileSide;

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

Cell MapCanvas::distanceOf(const Drag& drag) {
    if (drag.modifiers.testFlag(Qt::ControlModifier)) {
        const QPoint pixels = ((drag.to - drag.from) * tileSide).toPoint();
        return {pixels.x(), pixels.y()};
    }
    return maze::gruntz::pixelsOf(cellOf(drag.to) - cellOf(drag.from));
}

Cell MapCanvas::pasteOffsetFor(Cell cell) const {
    const maze::Area bounds = box_.clipping()->bounds();
    const auto within = [](int start, int length, int room) {
        return std::max(0, std::min(start - ((length - 1) / 2), room - length));
    };
    return Cell{within(cell.x, bounds.size.width, boardSize().width),
                within(cell.y, bounds.size.height, boardSize().height)} -
           bounds.origin;
}

void MapCanvas::beginSelecting(Drag& drag) {
    const std::vector<std::size_t> hit = objectsAt(drag.from);
    if (hit.empty()) {
        return;
    }
    const auto held = std::ranges::find_if(
        hit, [&](std::size_t index) { return std::ranges::binary_search(selected(), index); });
    const bool cycles = drag.modifiers.testFlag(Qt::AltModifier);
    if (held == hit.end() || (cycles && held + 1 == hit.end())) {
        drag.pressed = hit.front();
    } else {
        drag.pressed = cycles ? *(held + 1) : *held;
    }
    if (drag.modifiers.testFlag(Qt::ShiftModifier)) {
        return;
    }
    if (cycles || (held == hit.end() && !drag.modifiers.testFlag(Qt::ControlModifier))) {
        document().select(Selection::ofObjects({*drag.pressed}));
    }
    if (std::ranges::binary_search(selected(), *drag.pressed) && level().isGruntz()) {
        drag.kind = Drag::Kind::Move;
        carried_ = clipObjects(level().survey(), selected());
    }
}

void MapCanvas::mousePressEvent(QMouseEvent* event) {
    if (!takesMouse() || event->button() == Qt::MiddleButton) {
        TileCanvas::mousePressEvent(event);
    } else if (drag_) {
        cancelGesture();
    } else if (event->button() == Qt::RightButton) {
        showMenu(event->position());
    } else if (event->button() == Qt::LeftButton) {
        const QPointF point = boardPointAt(event->position());
        Drag drag{Drag::Kind::Band, point, point, event->modifiers()};
        if (const auto handle = handleAt(point); handle && box_.tool() == Tool::SelectObjects) {
            drag.kind = Drag::Kind::Handle;
            drag.handle = *handle;
        } else if (box_.tool() == Tool::SelectObjects) {
            beginSelecting(drag);
        } else {
            drag.kind = box_.tool() == Tool::Link ? Drag::Kind::Link : Drag::Kind::Place;
        }
        drag_ = drag;
    }
}

void MapCanvas::mouseMoveEvent(QMouseEvent* event) {
    const auto before = hoveredCell();
    TileCanvas::mouseMoveEvent(event);
    if (drag_ && !event->buttons().testFlag(Qt::LeftButton)) {
        cancelGesture();
    } else if (drag_) {
        drag_->to = boardPointAt(event->position());
        drag_->modifiers = event->modifiers();
        const double pixels =
            (drag_->to - drag_->from).manhattanLength() * tilePixels() / devicePixelRatioF();
        drag_->hasMoved = drag_->hasMoved || pixels >= 4;
        update();
    } else if (before != hoveredCell() && isHandlingObjects() && box_.tool() != Tool::SelectObjects) {
        update();
    }
}

void MapCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (drag_ && event->button() == Qt::LeftButton) {
        finish(*std::exchange(drag_, std::nullopt));
    }
    TileCanvas::mouseReleaseEvent(event);
}

void MapCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const bool opens = takesMouse() && event->button() == Qt::LeftButton &&
                       event->modifiers() == Qt::NoModifier && box_.tool() != Tool::Link;
    const std::vector<std::size_t> hit =
        opens ? objectsAt(boardPointAt(event->position())) : std::vector<std::size_t>();
    if (hit.empty()) {
        mousePressEvent(event);
        return;
    }
    drag_.reset();
    if (std::ranges::find_first_of(hit, selected()) == hit.end()) {
        document().select(Selection::ofObjects({hit.front()}));
    }
    Q_EMIT dialogRequested();
}

void MapCanvas::leaveEvent(QEvent* event) {
    TileCanvas::leaveEvent(event);
    if (isHandlingObjects()) {
        update();
    }
}

void MapCanvas::finish(const Drag& drag) {
    if (drag.kind == Drag::Kind::Place) {
        placeAt(cellOf(drag.to));
    } else if (drag.kind == Drag::Kind::Handle) {
        if (drag.hasMoved) {
            dragHandle(drag);
        }
    } else if (drag.kind == Drag::Kind::Link) {
        linkByClick(cellOf(drag.from), cellOf(drag.to));
    } else if (drag.kind == Drag::Kind::Move && drag.hasMoved) {
        if (distanceOf(drag) != Cell{}) {
            move(distanceOf(drag));
        }
    } else if (drag.hasMoved) {
        std::vector<std::size_t> caught;
        for (const Figure& figure : art_->figures()) {
            if (QRectF(drag.from, drag.to).normalized().contains(figure.centre) && isEditable(figure)) {
                caught.push_back(figure.object);
            }
        }
        document().select(document().selection().combined(Selection::ofObjects(std::move(caught)),
                                                          combineFor(drag.modifiers)));
    } else if (drag.pressed) {
        const bool toggles = drag.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
        const auto toggled = std::ranges::binary_search(selected(), *drag.pressed)
                                 ? Selection::Combine::Subtract
                                 : Selection::Combine::Add;
        document().select(document().selection().combined(Selection::ofObjects({*drag.pressed}),
                                                          toggles ? toggled : Selection::Combine::Replace));
    } else if (drag.modifiers == Qt::NoModifier) {
        selectNone();
    }
}

void MapCanvas::placeAt(Cell cell) {
    if (!boardSize().contains(cell)) {
        return;
    }
    if (box_.clipping()) {
        if (edit(
                tr("Paste"),
                [&](Draft& draft) {
                    return maze::gruntz::paste(draft, *box_.clipping(), pasteOffsetFor(cell));
                },
                true)) {
            box_.putAway();
        }
        return;
    }
    const maze::gruntz::Object& prototype = box_.prototype();
    const std::size_t before = level().objectCount();
    const maze::gruntz::Object* const old = level().isGruntz() && isOnePerTile(prototype)
                                                ? level().survey().find(cell, prototype.logic)
                                                : nullptr;
    const QString replaced = old != nullptr ? toQString(nameOf(*old)) : QString();
    if (!edit(
            tr("Place %1").arg(toQString(nameOf(prototype))),
            [&](Draft& draft) { return maze::gruntz::place(draft, prototype, cell); }, true)) {
        return;
    }
    // An item that has gone under a rock may have joined an object that was already there.
    if (const std::vector<std::size_t> hit = objectsAt({cell.x + 0.5, cell.y + 0.5});
        level().objectCount() == before && !hit.empty()) {
        document().select(Selection::ofObjects({hit.front()}));
    }
    if (!replaced.isEmpty()) {
        Q_EMIT document().messagePosted(tr("This has replaced: %1. Ctrl+Z brings it back.").arg(replaced));
    }
    if (prototype.logic == "Teleporter") {
        askCells({tr("Click the teleporter's destination."), [this](Cell target) {
                      link(selected().front(), target);
                      return false;
                  }});
    }
}

std::optional<std::size_t> MapCanvas::linkSourceAt(Cell cell) const {
    if (!level().isGruntz()) {
        return std::nullopt;
    }
    std::vector<std::size_t> objects = level().survey().objectsOn(cell);
    std::ranges::stable_partition(
        objects, [&](std::size_t index) { return level().objects()[index].logic == "TileTriggerSwitch"; });
    const auto found = std::ranges::find_if(
        objects, [&](std::size_t index) { return linkFieldOf(level(), index).has_value(); });
    return found == objects.end() ? std::nullopt : std::optional(*found);
}

void MapCanvas::link(std::size_t source, Cell cell) {
    const Subject subject(document());
    const std::vector<maze::Field> fields = subject.fields();
    const maze::Field& field =
        *std::ranges::find(fields, linkFieldOf(level(), source, cell).value(), &maze::Field::key);
    subject.set(field, subject.valueWith(field, cell));
}

void MapCanvas::linkByClick(Cell from, Cell to) {
    const auto pressed = linkSourceAt(from);
    const auto isSwitch = [&](std::size_t index) {
        return level().objects()[index].logic == "TileTriggerSwitch";
    };
    std::optional<std::size_t> source;
    if (from != to) {
        source = pressed;
    } else if (selected().size() == 1) {
        // A click on something that has links of its own starts afresh there, unless it is what the source
        // wants.
        const auto field = linkFieldOf(level(), selected().front(), to);
        const bool wanted = !pressed || (field == "targets" && !isSwitch(*pressed)) ||
                            ((field == "switches" || field == "partners") && isSwitch(*pressed));
        source = field && wanted && pressed != selected().front() ? std::optional(selected().front())
                                                                  : std::nullopt;
    }
    if (source && boardSize().contains(to)) {
        document().select(Selection::ofObjects({*source}));
        link(*source, to);
    } else if (pressed) {
        document().select(Selection::ofObjects({*pressed}));
        Q_EMIT document().messagePosted(
            tr("Now click what it should lead to. A second click removes a link, and Esc lets go."));
    } else {
        Q_EMIT document().messagePosted(
            tr("Start a link on a switch, a teleporter, or a hazard that follows a path."));
    }
}

void MapCanvas::showMenu(QPointF position) {
    const std::vector<std::size_t> hit = objectsAt(boardPointAt(position));
    if (hit.empty()) {
        return;
    }
    if (std::ranges::find_first_of(hit, selected()) == hit.end()) {
        document().select(Selection::ofObjects({hit.front()}));
    }
    auto* const menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Properties…"), this, &MapCanvas::dialogRequested);
    menu->addAction(icon("duplicate"), tr("D&uplicate"), this, &MapCanvas::duplicate);
    menu->addAction(icon("delete"), tr("&Delete"), this, &MapCanvas::eraseSelection);
    menu->addSeparator();
    for (const std::size_t index : hit.size() > 1 ? hit : std::vector<std::size_t>()) {
        const maze::gruntz::Object& object = level().objects()[index];
        menu->addAction(lazyIcon([art = art_, object](int pixels) { return art->picture(object, pixels); }),
                        tr("Select %1").arg(withoutMnemonics(toQString(nameOf(object)))), this,
                        [this, index] { document().select(Selection::ofObjects({index})); });
    }
    menu->popup(mapToGlobal(position.toPoint()));
}

void MapCanvas::keyPressEvent(QKeyEvent* event) {
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    const auto* const arrow = std::ranges::find(arrows, event->key());
    const bool idle = !selected().empty() && !drag_;
    if (idle && arrow != arrows.end()) {
        const Cell step = offsetOf(static_cast<maze::Direction>(arrow - arrows.begin()));
        const bool byTile = event->modifiers().testFlag(Qt::ShiftModifier);
        move(byTile ? maze::gruntz::pixelsOf(step) : step, byTile ? QString() : QStringLiteral("nudge"));
    } else if (idle && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        if (isAskingForCells()) {
            cancelGesture();
        } else {
            Q_EMIT dialogRequested();
        }
    } else {
        TileCanvas::keyPressEvent(event);
    }
}

} // namespace editor::gruntz
