#include "editor/playtest/run_overlay.h"

#include "editor/art/icons.h"
#include "editor/art/theme.h"

#include <QPainter>

namespace editor {

using maze::Cell;

void RunOverlay::setTrail(std::span<const maze::Footstep> trail,
                          std::span<const maze::Recording::Mark> marks) {
    strokes_.clear();
    deaths_.clear();
    std::set<std::pair<Cell, maze::Tick>> deaths;
    for (const maze::Recording::Mark& mark : marks) {
        if (mark.kind == maze::Recording::Mark::Kind::Death) {
            deaths_.insert(mark.cell);
            deaths.emplace(mark.cell, mark.tick);
        }
    }
    std::map<int, maze::Footstep> last;
    for (const maze::Footstep& step : trail) {
        const maze::Footstep before = last.contains(step.actor) ? last[step.actor] : step;
        last[step.actor] = step;
        const Cell from = before.cell;
        // A warp, a restart or a way round the edge leaves no line across the map.
        constexpr int longestStride = 2;
        const bool died = deaths.lower_bound({from, before.tick}) != deaths.upper_bound({from, step.tick});
        const bool walked = !died && std::max(std::abs(from.x - step.cell.x),
                                              std::abs(from.y - step.cell.y)) <= longestStride;
        strokes_.insert(walked ? std::pair(std::min(from, step.cell), std::max(from, step.cell))
                               : std::pair(step.cell, step.cell));
    }
}

void RunOverlay::paintReach(const Overlays& overlays, maze::Area exposed) const {
    constexpr int smallestTileWithBadge = 20;
    const int tile = overlays.tilePixels;
    const bool showsBadges = tile >= smallestTileWithBadge * overlays.ratio;
    for (std::size_t zone = 0; zone < reach.size(); ++zone) {
        const ReachLegend::Look& look = reachLooks.at(zone);
        overlays.region(reach[zone], exposed, look.color);
        if (!showsBadges || look.badge == nullptr || reach[zone].empty()) {
            continue;
        }
        QImage badge = icon(look.badge)
                           .pixmap(QSize(tile, tile) * 0.4, 1)
                           .toImage()
                           .convertToFormat(QImage::Format_ARGB32_Premultiplied);
        QPainter tint(&badge);
        tint.setCompositionMode(QPainter::CompositionMode_SourceIn);
        tint.fillRect(badge.rect(), look.color);
        tint.end();
        for (const Cell cell : reach[zone].cells()) {
            if (exposed.contains(cell)) {
                overlays.painter.drawImage((QPoint(cell.x, cell.y) * tile) + QPoint(tile / 12, tile / 12),
                                           badge);
            }
        }
    }
}

void RunOverlay::paintHeat(const Overlays& overlays, maze::Area exposed) const {
    int most = 1;
    for (const auto& [cell, count] : heat) {
        most = std::max(most, count);
    }
    constexpr int smallestTileWithNumber = 22;
    const int tile = overlays.tilePixels;
    QPainter& painter = overlays.painter;
    QFont font = painter.font();
    font.setPixelSize(std::max(1, tile * 2 / 5));
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(Qt::white);
    for (const auto& [cell, count] : heat) {
        if (!exposed.contains(cell)) {
            continue;
        }
        const QRect square(cell.x * tile, cell.y * tile, tile, tile);
        painter.fillRect(square, QColor(235, 30, 30, 70 + (150 * count / most)));
        if (tile >= smallestTileWithNumber * overlays.ratio) {
            painter.drawText(square, Qt::AlignCenter, QString::number(count));
        }
    }
}

void RunOverlay::paint(const Overlays& overlays, maze::Area exposed, bool withTrail) const {
    if (!heat.empty()) {
        paintHeat(overlays, exposed);
    }
    paintReach(overlays, exposed);
    overlays.region(causes, exposed, QColor(255, 84, 72));
    overlays.region(unneeded, exposed, markColor);
    if (!withTrail) {
        return;
    }
    const double tile = overlays.tilePixels;
    const auto middleOf = [tile](Cell cell) { return QPointF(cell.x + 0.5, cell.y + 0.5) * tile; };
    // Blue dots between the middles of cells, so that it is not taken for a link, and neither hides nor
    // mimics peas.
    QList<QLineF> route;
    QList<QLineF> crosses;
    for (const auto& [from, to] : strokes_) {
        if (exposed.grown(2).contains(from)) {
            for (const double share : {0.33, 0.67}) {
                const QPointF dot = middleOf(from) + ((middleOf(to) - middleOf(from)) * share);
                route << QLineF(dot, dot + QPointF(0.01, 0));
            }
        }
    }
    const double arm = std::min(0.3 * tile, 14 * overlays.ratio);
    for (const Cell cell : deaths_) {
        crosses << QLineF(middleOf(cell) - QPointF(arm, arm), middleOf(cell) + QPointF(arm, arm))
                << QLineF(middleOf(cell) - QPointF(arm, -arm), middleOf(cell) + QPointF(arm, -arm));
    }
    QPainter& painter = overlays.painter;
    painter.setRenderHint(QPainter::Antialiasing);
    const double width = std::clamp(tile / 14, overlays.ratio, 3 * overlays.ratio);
    for (const auto& [lines, color, weight] : {std::tuple(&route, QColor(120, 225, 255), 1.2 * width),
                                               std::tuple(&crosses, QColor(255, 84, 72), 1.6 * width)}) {
        painter.setPen(
            QPen(QColor(16, 18, 28, 130), weight + (2 * overlays.ratio), Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(*lines);
        painter.setPen(QPen(color, weight, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(*lines);
    }
}

} // namespace editor
