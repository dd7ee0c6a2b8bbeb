#include "editor/games/gruntz/megaphone_table.h"

#include "editor/art/icons.h"
#include "editor/common/words.h"
#include "libmaze/gruntz/edit/placing.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/items.h"
#include "libmaze/gruntz/objects/megaphones.h"
#include "libmaze/gruntz/objects/views.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolButton>
#include <QTreeWidget>

namespace editor::gruntz {

using maze::gruntz::Draft;
using maze::gruntz::Megaphone;

/// Drags rows by itself, since a move is an edit of the map and not of the list.
class MegaphoneTable::Rows final : public QTreeWidget {
public:
    std::function<void(int from, int to)> moved;

    int currentRow() const {
        return selectedItems().isEmpty() ? -1 : indexOfTopLevelItem(selectedItems().first());
    }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        QTreeWidget::mousePressEvent(event);
        dragged_ = event->button() == Qt::LeftButton ? indexAt(event->pos()).row() : -1;
        target_ = dragged_;
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (dragged_ < 0 || !event->buttons().testFlag(Qt::LeftButton)) {
            return;
        }
        const QRect first = visualItemRect(topLevelItem(0));
        target_ = std::clamp(maze::floorDiv(event->pos().y() - first.top(), first.height()), 0,
                             topLevelItemCount() - 1);
        scrollToItem(topLevelItem(target_));
        viewport()->update();
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        const int from = std::exchange(dragged_, -1);
        if (from >= 0 && from != target_) {
            moved(from, target_);
        } else {
            QTreeWidget::mouseReleaseEvent(event);
        }
        viewport()->update();
    }

    void paintEvent(QPaintEvent* event) override {
        QTreeWidget::paintEvent(event);
        QPainter painter(viewport());
        if (topLevelItemCount() == 0) {
            painter.setPen(palette().placeholderText().color());
            painter.drawText(viewport()->rect().adjusted(8, 6, -8, 0), Qt::TextWordWrap,
                             MegaphoneTable::tr("No megaphones yet. Whichever one a grunt picks up, the "
                                                "items arrive in the order of this table."));
        } else if (dragged_ >= 0 && target_ != dragged_) {
            const QRect row = visualItemRect(topLevelItem(target_));
            painter.fillRect(0, target_ < dragged_ ? row.top() : row.bottom() - 1, viewport()->width(), 2,
                             palette().windowText());
        }
    }

private:
    int dragged_ = -1;
    int target_ = -1;
};

MegaphoneTable::MegaphoneTable(MapCanvas& canvas) : canvas_(canvas), rows_(new Rows) {
    rows_->setObjectName(QStringLiteral("megaphones"));
    rows_->setAccessibleName(tr("Megaphones"));
    rows_->setColumnCount(4);
    rows_->setHeaderLabels({tr("Order"), tr("Item called"), tr("Tile"), QString()});
    rows_->setRootIsDecorated(false);
    rows_->setUniformRowHeights(true);
    rows_->setIconSize({20, 20});
    rows_->setFrameShape(QFrame::NoFrame);
    rows_->viewport()->setBackgroundRole(QPalette::Window);
    rows_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    rows_->moved = [this](int from, int to) { moveRow(from, to); };
    setFocusProxy(rows_);

    auto* const layout = new QGridLayout(this);
    layout->setContentsMargins(6, 0, 6, 2);
    layout->setSpacing(2);
    layout->addWidget(rows_, 0, 0, 3, 1);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(2, 1);
    const auto add = [&](int row, int column, const char* picture, const QString& text, const QString& tip,
                         const std::function<void()>& run) {
        auto* const button = new QToolButton;
        button->setIcon(icon(picture));
        button->setText(text);
        button->setToolTip(tip);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        connect(button, &QToolButton::clicked, this, run);
        layout->addWidget(button, row, column);
        return button;
    };
    add(0, 1, "add", tr("Insert"), tr("A new megaphone before the selected one, or else at the end"),
        [this] { insert(); });
    delete_ = add(1, 1, "delete", tr("Delete"), tr("The rest are renumbered"),
                  [this] { canvas_.eraseSelection(); });
    earlier_ = add(0, 2, "chevron-up", tr("Earlier"), tr("Rows can also be dragged"),
                   [this] { moveRow(rows_->currentRow(), rows_->currentRow() - 1); });
    later_ = add(1, 2, "chevron-down", tr("Later"), tr("Rows can also be dragged"),
                 [this] { moveRow(rows_->currentRow(), rows_->currentRow() + 1); });

    connect(rows_, &QTreeWidget::itemSelectionChanged, this, [this] { choose(rows_->currentRow()); });
    connect(rows_, &QTreeWidget::itemClicked, this, [this] { choose(rows_->currentRow()); });
    connect(rows_, &QTreeWidget::itemActivated, &canvas, &EditView::dialogRequested);
    connect(&canvas.document(), &Document::changed, this, [this](Document::Aspect aspect) {
        if (aspect == Document::Aspect::Level) {
            refill();
        } else if (aspect == Document::Aspect::Selection) {
            followSelection();
        }
    });
    refill();
}

void MegaphoneTable::refill() {
    const QSignalBlocker blocker(rows_);
    queue_ = maze::gruntz::megaphoneQueue(canvas_.level().objects());
    setWindowTitle(queue_.empty() ? tr("Megaphones") : tr("Megaphones (%1)").arg(queue_.size()));
    while (rows_->topLevelItemCount() > std::ssize(queue_)) {
        delete rows_->topLevelItem(rows_->topLevelItemCount() - 1);
    }
    int row = 0;
    for (const std::size_t index : queue_) {
        QTreeWidgetItem* const item =
            row < rows_->topLevelItemCount() ? rows_->topLevelItem(row) : new QTreeWidgetItem(rows_);
        const maze::gruntz::Object& megaphone = canvas_.level().objects()[index];
        const int called = Megaphone::itemCalled(megaphone);
        const QString gap = QStringLiteral("    ");
        item->setText(0, QString::number(Megaphone::order(megaphone)));
        item->setTextAlignment(0, Qt::AlignCenter);
        item->setText(1, (called == 0 ? tr("Nothing: this blocks all later calls")
                                      : toQString(maze::gruntz::nameOfItem(called))) +
                             gap);
        item->setIcon(1, lazyIcon([&art = canvas_.mapArt(), called](int pixels) {
                          return art.picture(
                              std::string(called == 0 ? "item-nothing" : maze::gruntz::pictureOfItem(called)),
                              pixels);
                      }));
        item->setText(2, tr("%1, %2").arg(megaphone.tile().x).arg(megaphone.tile().y) + gap);
        item->setText(3, isHider(megaphone) ? tr("hidden") : QString());
        item->setSizeHint(0, {36, fontMetrics().height() + 10});
        ++row;
    }
    followSelection();
}

void MegaphoneTable::followSelection() {
    const QSignalBlocker blocker(rows_);
    const auto found =
        canvas_.selected().size() == 1 ? std::ranges::find(queue_, canvas_.selected().front()) : queue_.end();
    const int row = found == queue_.end() ? -1 : static_cast<int>(found - queue_.begin());
    rows_->setCurrentItem(rows_->topLevelItem(row), 0,
                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    delete_->setEnabled(row >= 0);
    earlier_->setEnabled(row > 0);
    later_->setEnabled(row >= 0 && row + 1 < rows_->topLevelItemCount());
}

void MegaphoneTable::choose(int row) {
    if (row >= 0) {
        const std::size_t index = queue_[static_cast<std::size_t>(row)];
        canvas_.document().select(Selection::ofObjects({index}));
        canvas_.showPlace({0, {}, {}, index});
    }
}

void MegaphoneTable::moveRow(int from, int to) {
    canvas_.edit(tr("Reorder Megaphones"), [&](Draft& draft) {
        moveInQueue(draft.editable(), queue_[static_cast<std::size_t>(from)], static_cast<std::size_t>(to));
        return maze::Result<void>();
    });
}

void MegaphoneTable::insert() {
    const std::size_t row =
        rows_->currentRow() < 0 ? queue_.size() : static_cast<std::size_t>(rows_->currentRow());
    canvas_.askCells(
        {tr("Click where megaphone %1 should lie.").arg(row + 1), [&canvas = canvas_, row](maze::Cell cell) {
             const auto add = [&](Draft& draft) { return insertMegaphone(draft, cell, row); };
             if (canvas.edit(tr("Insert Megaphone"), add, true) && !canvas.selected().empty()) {
                 canvas.showPlace({0, {}, {}, canvas.selected().front()});
             }
             return false;
         }});
}

} // namespace editor::gruntz
