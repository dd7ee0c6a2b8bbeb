#include "editor/games/gruntz/map_labels.h"

#include "editor/common/words.h"
#include "editor/games/gruntz/map_canvas.h"
#include "editor/widgets/time_box.h"
#include "libmaze/gruntz/edit/timing.h"
#include "libmaze/gruntz/format/binary.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/decorations.h"
#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/objects/views.h"

#include <QPainter>

namespace editor::gruntz {
namespace {

/// From these zooms on, what is in focus has its labels, and then all do.
constexpr double zoomForFocusLabels = 0.95;
constexpr double zoomForAllLabels = 1.45;

bool isLinkedToFocus(const MapCanvas& canvas, const maze::gruntz::Object& trigger) {
    return std::ranges::any_of(switchesOf(trigger), [&](std::int32_t address) {
        const auto source = canvas.level().survey().indexOn(maze::gruntz::tileAt(address),
                                                            maze::gruntz::Logic::TileTriggerSwitch);
        return source && canvas.isInFocus(*source);
    });
}

QString labelOf(const MapCanvas& canvas, std::size_t index) {
    using maze::gruntz::TileTrigger;
    const maze::gruntz::Object& object = canvas.level().objects()[index];
    QStringList lines;
    const bool isShown =
        canvas.zoom() >= zoomForAllLabels ||
        (canvas.zoom() >= zoomForFocusLabels && (canvas.isInFocus(index) || isLinkedToFocus(canvas, object)));
    if (isShown && hasTimes(object, canvas.level().survey()) && TileTrigger::timeOn(object) > 0) {
        // A tile has no room for the unit.
        lines << secondsText(TileTrigger::delay(object)).section(u' ', 0, 0)
              << u'+' + secondsText(TileTrigger::timeOn(object)).section(u' ', 0, 0);
    } else if (isShown && isDecoration(object) && !isNote(object) &&
               canvas.mapArt().gameArt().archive() == nullptr) {
        lines << toQString(nameOfDecoration(object));
    }
    if (!object.name.empty() &&
        (canvas.box().shown().notes || (isNote(object) && canvas.zoom() >= zoomForFocusLabels))) {
        lines << toQString(maze::gruntz::textOf(object.name));
    }
    return lines.join(u'\n');
}

} // namespace

void paintLabel(const MapMarks& marks, QPointF centre, const QString& text) {
    QPainter& painter = marks.painter;
    const double ratio = marks.canvas.devicePixelRatioF();
    QFont font = marks.canvas.font();
    font.setPixelSize(
        qRound((marks.canvas.zoom() < zoomForAllLabels && text.contains(u'+') ? 9 : 11) * ratio));
    painter.save();
    painter.setFont(font);
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    QRectF box = painter.boundingRect(QRectF(0, 0, 160 * ratio, 0), flags, text);
    box.moveCenter(centre * marks.canvas.tilePixels());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 18, 28, 160));
    painter.drawRoundedRect(box.adjusted(-ratio, 0, ratio, 0), 3 * ratio, 3 * ratio);
    painter.setPen(Qt::white);
    painter.drawText(box, flags, text);
    painter.restore();
}

void paintLabels(const MapMarks& marks) {
    const MapCanvas& canvas = marks.canvas;
    if (!canvas.level().isGruntz() || canvas.quality() != Quality::Sharp ||
        (canvas.zoom() < zoomForFocusLabels && !canvas.box().shown().notes)) {
        return;
    }
    const MapArt& art = canvas.mapArt();
    // A long note reaches into view from beyond it.
    const maze::Area around = marks.exposed.grown(1 + qRound(3 / canvas.zoom()));
    for (const Figure& figure : art.figures()) {
        if (!around.contains(cellOf(figure.centre)) || (*art.layers())[art.layerOf(figure)].hidden) {
            continue;
        }
        if (const QString text = labelOf(canvas, figure.object); !text.isEmpty()) {
            const bool isOnTile = isTrigger(canvas.level().objects()[figure.object]);
            paintLabel(marks, figure.centre + QPointF(0, isOnTile ? 0 : 0.6), text);
        }
    }
}

} // namespace editor::gruntz
