#include "editor/games/gruntz/wiring/wiring_table.h"

#include "editor/art/icons.h"
#include "editor/art/theme.h"
#include "editor/common/words.h"
#include "editor/games/gruntz/wiring/wiring_timeline.h"
#include "editor/panels/tabbed_panel.h"
#include "editor/widgets/time_box.h"
#include "libmaze/gruntz/objects/views.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QSplitter>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QTreeWidget>

namespace editor::gruntz {

using maze::gruntz::Draft;
using maze::gruntz::TileTrigger;
using maze::gruntz::Wire;

namespace {

enum Column : std::uint8_t { SwitchColumn, TileColumn, KindColumn, DelayColumn, DurationColumn };

QString placeText(maze::Cell cell) {
    return WiringTable::tr("%1, %2").arg(cell.x).arg(cell.y);
}

} // namespace

class WiringTable::TimeDelegate final : public QStyledItemDelegate {
public:
    explicit TimeDelegate(WiringTable& table) : QStyledItemDelegate(&table), table_(table) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        if (!index.data(Qt::UserRole).isValid()) {
            return nullptr;
        }
        auto* const box = new TimeBox(parent);
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        return box;
    }
    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        static_cast<TimeBox*>(editor)->setValue(index.data(Qt::UserRole).toInt());
    }
    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/,
                      const QModelIndex& index) const override {
        auto* const box = static_cast<TimeBox*>(editor);
        box->interpretText();
        if (box->value() != index.data(Qt::UserRole).toInt()) {
            table_.setTime(index.row(), index.column(), box->value());
        }
    }
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        const int width = option.fontMetrics.horizontalAdvance(QStringLiteral("00.5 s (00000 ms)")) + 20;
        editor->setGeometry(option.rect.adjusted(std::min(0, option.rect.width() - width), 0, 0, 0));
    }

private:
    WiringTable& table_;
};

WiringTable::WiringTable(MapCanvas& canvas)
    : canvas_(canvas), rows_(new QTreeWidget), timeline_(new WiringTimeline(*rows_, canvas)),
      hint_(plainLabel(tr("Select a switch or a target to see what it is wired to."))),
      content_(new QWidget) {
    rows_->setObjectName(QStringLiteral("wiring"));
    rows_->setAccessibleName(tr("Wiring"));
    rows_->setHeaderLabels({tr("Switch"), tr("Tile"), tr("Kind"), tr("Delay"), tr("Duration")});
    rows_->setRootIsDecorated(false);
    rows_->setUniformRowHeights(true);
    rows_->setIconSize({18, 18});
    rows_->setFrameShape(QFrame::NoFrame);
    rows_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    rows_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                           QAbstractItemView::EditKeyPressed);
    rows_->setItemDelegate(new TimeDelegate(*this));
    rows_->viewport()->setBackgroundRole(QPalette::Window);
    rows_->header()->setStretchLastSection(false);
    rows_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    rows_->header()->setSectionResizeMode(KindColumn, QHeaderView::Stretch);
    hint_->setWordWrap(true);
    hint_->setAlignment(Qt::AlignTop);
    makeQuiet(hint_);

    auto* const splitter = new QSplitter;
    splitter->addWidget(rows_);
    splitter->addWidget(timeline_);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({600, 400});
    auto* const column = new QVBoxLayout(content_);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    column->addWidget(splitter, 1);
    column->addWidget(makeControls());
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 2);
    layout->addWidget(hint_);
    layout->addWidget(content_);
    setFocusProxy(rows_);

    connect(rows_, &QTreeWidget::clicked, this,
            [this](const QModelIndex& index) { jumpTo(index.row(), index.column()); });
    connect(&canvas.document(), &Document::changed, this, [this](Document::Aspect aspect) {
        if (aspect == Document::Aspect::Selection) {
            rows_->clear();
        }
        if (aspect == Document::Aspect::Level || aspect == Document::Aspect::Selection) {
            refill();
        }
    });
    connect(&canvas, &MapCanvas::wiringWanted, this, [this] {
        if (!wires_.empty()) {
            TabbedPanel::bringForward(this);
        }
    });
    refill();
}

QWidget* WiringTable::makeControls() {
    auto* const unlink = new QToolButton;
    unlink->setText(tr("Unlink"));
    unlink->setIcon(icon("delete"));
    unlink->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    unlink->setEnabled(false);
    connect(unlink, &QToolButton::clicked, this, &WiringTable::unlinkSelected);
    connect(rows_, &QTreeWidget::itemSelectionChanged, unlink,
            [this, unlink] { unlink->setEnabled(!rows_->selectedItems().isEmpty()); });
    auto* const step = new TimeBox;
    step->setObjectName(QStringLiteral("staggerStep"));
    step->setAccessibleName(tr("Stagger by"));
    step->setRange(0, 60'000);
    step->setSingleStep(100);
    step->setKeyboardTracking(false);
    step->setValue(canvas_.box().staggerStep());
    connect(step, &QSpinBox::valueChanged, &canvas_.box(), &ObjectBox::setStaggerStep);
    connect(&canvas_, &EditView::toolChanged, step,
            [this, step] { step->setValue(canvas_.box().staggerStep()); });
    auto* const controls = new QWidget;
    auto* const row = new QHBoxLayout(controls);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(unlink);
    row->addStretch();
    row->addWidget(plainLabel(step->accessibleName()));
    row->addWidget(step);
    return controls;
}

void WiringTable::refill() {
    constexpr std::size_t mostRows = 500;
    const maze::gruntz::Survey& survey = canvas_.level().survey();
    wires_ = wiresOf(survey, canvas_.selected());
    setWindowTitle(wires_.empty() ? tr("Wiring") : tr("Wiring (%1)").arg(wires_.size()));
    wires_.resize(std::min(wires_.size(), mostRows));
    hint_->setVisible(wires_.empty());
    content_->setVisible(!wires_.empty());
    while (rows_->topLevelItemCount() > std::ssize(wires_)) {
        delete rows_->topLevelItem(rows_->topLevelItemCount() - 1);
    }
    int row = 0;
    for (const Wire& wire : wires_) {
        QTreeWidgetItem* const item =
            row < rows_->topLevelItemCount() ? rows_->topLevelItem(row) : new QTreeWidgetItem(rows_);
        const bool isTimed = wire.timing != Wire::Timing::AtOnce;
        const bool isSecret =
            hasLogic(survey.objects()[wire.trigger], maze::gruntz::Logic::TileSecretTrigger);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(SwitchColumn, wire.switchTile ? placeText(*wire.switchTile) : tr("by itself"));
        item->setText(TileColumn, placeText(wire.target));
        item->setText(KindColumn, toQString(describe(wire, survey)));
        item->setToolTip(KindColumn, editor::toolTip({}, item->text(KindColumn)));
        item->setIcon(KindColumn,
                      lazyIcon([&art = canvas_.mapArt(), tile = isSecret ? wire.changed : wire.resting](
                                   int pixels) { return art.picture(tile, pixels); }));
        item->setText(DelayColumn, isTimed ? secondsText(wire.delay) : tr("at once"));
        item->setText(DurationColumn, isTimed ? secondsText(wire.duration) : QString());
        item->setData(DelayColumn, Qt::UserRole, isTimed ? QVariant(wire.delay) : QVariant());
        item->setData(DurationColumn, Qt::UserRole, isTimed ? QVariant(wire.duration) : QVariant());
        item->setSizeHint(KindColumn, {0, fontMetrics().height() + 6});
        ++row;
    }
    // With one switch, and that selected, its column says nothing.
    const bool isOneSwitch = canvas_.selected().size() == 1 && !wires_.empty() &&
                             wires_.front().target != survey.objects()[canvas_.selected().front()].tile();
    rows_->setColumnHidden(SwitchColumn, isOneSwitch);
    timeline_->setWires(wires_);
}

void WiringTable::jumpTo(int row, int column) {
    const Wire& wire = wires_[static_cast<std::size_t>(row)];
    constexpr double legible = 0.5;
    if (canvas_.zoom() < legible) {
        canvas_.setZoom(1);
    }
    canvas_.showPlace(
        {0, {}, {column == SwitchColumn ? wire.switchTile.value_or(wire.target) : wire.target}});
}

void WiringTable::setTime(int row, int column, int time) {
    const bool isAmongSelected = rows_->topLevelItem(row)->isSelected();
    canvas_.edit(column == DelayColumn ? tr("Set Delay") : tr("Set Duration"), [&](Draft& draft) {
        for (int each = 0; each < rows_->topLevelItemCount(); ++each) {
            const Wire& wire = wires_[static_cast<std::size_t>(each)];
            const bool isMeant = each == row || (isAmongSelected && rows_->topLevelItem(each)->isSelected());
            if (isMeant && wire.timing != Wire::Timing::AtOnce) {
                (column == DelayColumn ? TileTrigger::delay : TileTrigger::timeOn)
                    .set(draft[wire.trigger], time);
            }
        }
        return maze::Result<void>();
    });
}

void WiringTable::unlinkSelected() {
    canvas_.edit(tr("Unlink"), [&](Draft& draft) {
        for (QTreeWidgetItem* const item : rows_->selectedItems()) {
            const Wire& wire = wires_[static_cast<std::size_t>(rows_->indexOfTopLevelItem(item))];
            if (wire.switchTile) {
                unlink(draft, *wire.switchTile, wire.target);
            }
        }
        return maze::Result<void>();
    });
}

} // namespace editor::gruntz
