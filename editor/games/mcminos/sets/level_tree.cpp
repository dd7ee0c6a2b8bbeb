#include "editor/games/mcminos/sets/level_tree.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace editor::mcminos {

LevelTree::Place LevelTree::gapAt(int y) const {
    const QModelIndex row = indexAt({viewport()->width() / 2, std::max(y, 0)});
    if (!row.isValid()) {
        const int last = topLevelItemCount() - 1;
        return {last, topLevelItem(last)->childCount()};
    }
    if (!row.parent().isValid()) {
        return {row.row(), 0};
    }
    return {row.parent().row(), row.row() + (y > visualRect(row).center().y() ? 1 : 0)};
}

int LevelTree::heightOf(Place gap) const {
    const QTreeWidgetItem* const category = topLevelItem(gap.category);
    return visualItemRect(gap.level == 0 || !category->isExpanded() ? category
                                                                    : category->child(gap.level - 1))
        .bottom();
}

void LevelTree::mousePressEvent(QMouseEvent* event) {
    QTreeWidget::mousePressEvent(event);
    const QModelIndex row = indexAt(event->pos());
    const bool isLevel = event->button() == Qt::LeftButton && row.parent().isValid();
    held_ = isLevel ? std::optional(Place{row.parent().row(), row.row()}) : std::nullopt;
    pressedAt_ = event->pos();
}

void LevelTree::mouseMoveEvent(QMouseEvent* event) {
    if (held_ && topLevelItemCount() > 0 && event->buttons().testFlag(Qt::LeftButton) &&
        (gap_ || (event->pos() - pressedAt_).manhattanLength() >= QApplication::startDragDistance())) {
        const int y = event->pos().y();
        if (y < 0 || y > viewport()->height()) {
            verticalScrollBar()->triggerAction(y < 0 ? QScrollBar::SliderSingleStepSub
                                                     : QScrollBar::SliderSingleStepAdd);
        }
        gap_ = gapAt(std::min(y, viewport()->height() - 1));
        viewport()->update();
    }
}

void LevelTree::mouseReleaseEvent(QMouseEvent* event) {
    const auto level = std::exchange(held_, std::nullopt);
    if (const auto gap = std::exchange(gap_, std::nullopt); level && gap) {
        viewport()->update();
        Q_EMIT dragged(*level, *gap);
    } else {
        QTreeWidget::mouseReleaseEvent(event);
    }
}

void LevelTree::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    QPainter painter(viewport());
    if (topLevelItemCount() == 0) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(viewport()->rect().adjusted(10, 10, -10, 0), Qt::TextWordWrap,
                         tr("The set has no levels yet. The + above makes the first."));
    } else if (gap_ && gap_->category < topLevelItemCount()) {
        painter.fillRect(0, heightOf(*gap_) - 1, viewport()->width(), 3, palette().windowText());
    }
}

} // namespace editor::mcminos
