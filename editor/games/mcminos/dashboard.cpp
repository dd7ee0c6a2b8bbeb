#include "editor/games/mcminos/dashboard.h"

#include "editor/art/theme.h"
#include "editor/common/words.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace editor::mcminos {
namespace {

using maze::mcminos::allTools;
using maze::mcminos::toolTiles;

constexpr int margin = 5;

} // namespace

Dashboard::Dashboard(const PlaySession& session, std::shared_ptr<BoardArt> art)
    : session_(session), art_(std::move(art)) {
    setAccessibleName(tr("Lives, score and tools"));
    setFont(scaledFont(font(), 1.1, QFont::DemiBold));
    connect(&session, &PlaySession::advanced, this, qOverload<>(&QWidget::update));
    resizeSymbols(0);
}

void Dashboard::setChosenTool(std::optional<maze::mcminos::Tool> tool) {
    chosen_ = tool;
    update();
}

void Dashboard::resizeSymbols(int steps) {
    symbolSize_ = std::clamp(symbolSize_ + (6 * steps), 20, 56);
    setFixedHeight(symbolSize_ + 8 + (2 * margin));
    update();
}

std::vector<Dashboard::Gauge> Dashboard::gauges() const {
    const State& state = stateOf(session_);
    std::vector<Gauge> all{{"life", tr("Lives"), QString::number(state.lives)},
                           {"score", tr("Score"), QString::number(state.score)},
                           {"pea-count", tr("Peas left"), QString::number(state.peasLeft())}};
    if (state.openTargets > 0) {
        all.push_back({"rock-target", tr("Rock targets left"), QString::number(state.openTargets)});
    }
    const auto addTimer = [&](const char* picture, const QString& name, maze::Tick ticks) {
        if (ticks > 0) {
            all.push_back({picture, name, tr("%1 s").arg(((ticks - 1) / maze::mcminos::ticksPerSecond) + 1)});
        }
    };
    addTimer("clock", tr("Time left"), state.timeLeft.value_or(0));
    addTimer("poison", tr("Poisoned"), state.effects.poison);
    addTimer("cookie", tr("Power"), state.effects.power);
    addTimer("umbrella", tr("Umbrella open"), state.effects.umbrella);
    addTimer("whisky", tr("Drunk"), state.effects.drunk);
    if (state.effects.mirrored) {
        all.push_back({"mirror", tr("Controls mirrored"), {}});
    }
    if (state.effects.boosted) {
        all.push_back({"speed-up", tr("Sped up"), {}});
    }
    return all;
}

std::vector<QRect> Dashboard::layOut(const std::vector<Gauge>& gauges) const {
    std::vector<QRect> rects;
    int x = 2 * margin;
    for (const Gauge& gauge : gauges) {
        // By the number of characters, so that nothing jitters as digits change.
        const int text = fontMetrics().horizontalAdvance(u'0') * static_cast<int>(gauge.value.size());
        rects.emplace_back(x, margin, symbolSize_ + text + 8, height() - (2 * margin));
        x = rects.back().right() + 4;
    }
    return rects;
}

QRect Dashboard::slotOf(maze::mcminos::Tool tool) const {
    const int pitch = symbolSize_ + 18;
    const int fromRight = static_cast<int>(allTools.size()) - static_cast<int>(tool);
    return {width() - margin - (fromRight * pitch), margin, pitch - 3, height() - (2 * margin)};
}

void Dashboard::drawSymbol(QPainter& painter, std::string_view picture, QRect rect) const {
    painter.drawImage(rect, art_->sprites().image(picture, qRound(rect.width() * devicePixelRatioF())));
}

void Dashboard::drawTool(QPainter& painter, maze::mcminos::Tool tool) const {
    const QRect slot = slotOf(tool);
    const int count = stateOf(session_).inventory[tool];
    painter.setPen(chosen_ == tool ? QPen(palette().highlight(), 2.5) : QPen(lineColor(palette()), 1));
    painter.setBrush(count > 0 ? palette().base() : palette().window());
    painter.drawRoundedRect(QRectF(slot).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    painter.setOpacity(count > 0 ? 1 : 0.3);
    drawSymbol(painter, kindOf(toolTiles[tool])->name,
               {slot.x() + 9, slot.y() + 4, symbolSize_, symbolSize_});
    painter.setOpacity(1);

    painter.setFont(scaledFont(font(), 0.75));
    painter.setPen(palette().placeholderText().color());
    painter.drawText(slot.adjusted(3, 1, 0, 0), Qt::AlignTop | Qt::AlignLeft,
                     QString::number(static_cast<int>(tool) + 1));
    if (count > 0) {
        painter.setFont(scaledFont(font(), 0.75, QFont::Bold));
        const QString text = tr("×%1").arg(count);
        QRect badge({}, painter.fontMetrics().size(0, text) + QSize(6, 0));
        badge.moveBottomRight(slot.bottomRight() + QPoint(1, 2));
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().highlight());
        painter.drawRoundedRect(badge, 5, 5);
        painter.setPen(palette().highlightedText().color());
        painter.drawText(badge, Qt::AlignCenter, text);
    }
}

void Dashboard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<Gauge> all = gauges();
    const std::vector<QRect> rects = layOut(all);
    for (std::size_t i = 0; i < all.size(); ++i) {
        const int side = symbolSize_ - 4;
        drawSymbol(painter, all[i].picture, {rects[i].x(), (height() - side) / 2, side, side});
        painter.drawText(rects[i].adjusted(side + 3, 0, 0, 0), Qt::AlignVCenter, all[i].value);
    }
    for (const auto tool : allTools) {
        drawTool(painter, tool);
    }
}

void Dashboard::mousePressEvent(QMouseEvent* event) {
    for (const auto tool : allTools) {
        if (slotOf(tool).contains(event->pos())) {
            Q_EMIT toolClicked(tool);
        }
    }
}

bool Dashboard::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* const help = static_cast<QHelpEvent*>(event);
    QString tip;
    const std::vector<Gauge> all = gauges();
    const std::vector<QRect> rects = layOut(all);
    for (std::size_t i = 0; i < all.size(); ++i) {
        tip = rects[i].contains(help->pos()) ? all[i].name : tip;
    }
    for (const auto tool : allTools) {
        const maze::TileKind& kind = *kindOf(toolTiles[tool]);
        tip = slotOf(tool).contains(help->pos())
                  ? editor::toolTip(toQString(kind.label), toQString(kind.help))
                  : tip;
    }
    QToolTip::showText(help->globalPos(), tip, this);
    return true;
}

} // namespace editor::mcminos
