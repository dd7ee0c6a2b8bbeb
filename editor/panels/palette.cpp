#include "editor/panels/palette.h"

#include "editor/art/icons.h"
#include "editor/art/theme.h"
#include "editor/common/words.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

namespace editor {
namespace {

constexpr int tileRole = Qt::UserRole;
constexpr int namedRole = Qt::UserRole + 1;
constexpr int cellSide = 34;

std::optional<maze::TileId> tileOf(const QListWidgetItem* item) {
    const QVariant tile = item != nullptr ? item->data(tileRole) : QVariant();
    return tile.isValid() ? std::optional(static_cast<maze::TileId>(tile.toUInt())) : std::nullopt;
}

/// Headings and search results take a row each; other tiles flow side by side.
class Delegate final : public QStyledItemDelegate {
public:
    explicit Delegate(QListWidget* list) : QStyledItemDelegate(list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        // The view keeps room for a scroll bar in any case.
        const int rowWidth = list_->width() - list_->style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 2;
        if (!index.data(tileRole).isValid()) {
            return {rowWidth, option.fontMetrics.height() + 4};
        }
        return {index.data(namedRole).toBool() ? rowWidth : cellSide, cellSide};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QPalette& palette = list_->palette();
        painter->save();
        if (!index.data(tileRole).isValid()) {
            painter->setFont(scaledFont(option.font, 0.92));
            painter->setPen(palette.placeholderText().color());
            painter->drawText(option.rect.adjusted(2, 0, 0, 0), Qt::AlignBottom, index.data().toString());
            painter->restore();
            return;
        }
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        if (selected || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(selected ? QPen(palette.highlight(), 2) : QPen(Qt::NoPen));
            painter->setBrush(withAlpha(palette.highlight().color(), selected ? 80 : 45));
            painter->drawRoundedRect(QRectF(option.rect).adjusted(1, 1, -1, -1), 5, 5);
        }
        const QRect cell(option.rect.topLeft(), QSize(cellSide, cellSide));
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, cell.adjusted(3, 3, -3, -3));
        if (index.data(namedRole).toBool()) {
            painter->setPen(palette.text().color());
            painter->drawText(option.rect.adjusted(cellSide + 6, 0, 0, 0), Qt::AlignVCenter,
                              index.data().toString());
        }
        painter->restore();
    }

private:
    QListWidget* list_;
};

} // namespace

Palette::Palette(PaintBox& paintBox, std::shared_ptr<const TileArt> art)
    : paintBox_(paintBox), art_(std::move(art)), search_(new QLineEdit(this)), list_(new QListWidget(this)),
      picture_(new QLabel(this)), name_(plainLabel({}, this)), help_(plainLabel({}, this)) {
    search_->setPlaceholderText(tr("Search tiles"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    search_->addAction(icon("search"), QLineEdit::LeadingPosition);
    search_->installEventFilter(this);
    setFocusProxy(search_);

    list_->setAccessibleName(tr("Tiles"));
    list_->setItemDelegate(new Delegate(list_));
    list_->setFlow(QListView::LeftToRight);
    list_->setWrapping(true);
    list_->setResizeMode(QListView::Adjust);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setMouseTracking(true);
    list_->viewport()->setBackgroundRole(QPalette::Window);
    list_->viewport()->setAttribute(Qt::WA_Hover);
    list_->viewport()->installEventFilter(this);

    name_->setFont(scaledFont(font(), 1, QFont::DemiBold));
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    help_->setFont(scaledFont(font(), 0.92));
    help_->setWordWrap(true);
    help_->setAlignment(Qt::AlignTop);
    // A fixed height keeps the tiles from jumping while the pointer passes over them.
    help_->setFixedHeight(help_->fontMetrics().lineSpacing() * 4);
    makeQuiet(help_);

    auto* const layout = new QGridLayout(this);
    layout->setContentsMargins(6, 0, 2, 0);
    layout->setSpacing(4);
    layout->setColumnStretch(1, 1);
    layout->addWidget(search_, 0, 0, 1, 2);
    layout->addWidget(list_, 1, 0, 1, 2);
    auto* const divider = new QFrame(this);
    divider->setFixedHeight(1);
    divider->setAutoFillBackground(true);
    divider->setBackgroundRole(QPalette::Mid);
    layout->addWidget(divider, 2, 0, 1, 2);
    layout->addWidget(picture_, 3, 0);
    layout->addWidget(name_, 3, 1);
    layout->addWidget(help_, 4, 0, 1, 2);

    const auto takeAndLeave = [this](const QListWidgetItem* item) {
        if (tileOf(item)) {
            take(item);
            Q_EMIT chosen();
        }
    };
    connect(search_, &QLineEdit::textChanged, this, &Palette::fill);
    connect(search_, &QLineEdit::returnPressed, this, [this, takeAndLeave] {
        takeAndLeave(list_->item(0));
        search_->clear();
    });
    connect(list_, &QListWidget::itemSelectionChanged, this,
            [this] { take(list_->selectedItems().value(0)); });
    connect(list_, &QListWidget::itemClicked, this, takeAndLeave);
    connect(list_, &QListWidget::itemActivated, this, takeAndLeave);
    connect(list_, &QListWidget::itemEntered, this, [this](const QListWidgetItem* item) {
        describe(tileOf(item) ? tileOf(item) : paintBox_.tile());
    });
    connect(&paintBox, &PaintBox::changed, this, &Palette::follow);
    fill();
}

QIcon Palette::iconFor(maze::TileId tile) const {
    return lazyIcon([art = art_, tile](int pixels) { return art->picture(tile, pixels); });
}

void Palette::fill() {
    const QSignalBlocker blocker(list_);
    list_->clear();
    const QString wanted = search_->text().trimmed();
    const auto addHeading = [this](const QString& text) {
        (new QListWidgetItem(text, list_))->setFlags(Qt::NoItemFlags);
    };
    // Tiles whose name fits come before those that only mention the word.
    std::multimap<int, const maze::TileKind*> found;
    for (const maze::TileKind& kind : paintBox_.tileSet().kinds()) {
        const auto mentions = [&](const QString& text) { return text.contains(wanted, Qt::CaseInsensitive); };
        const QString label = toQString(kind.label);
        const std::array matches{label.startsWith(wanted, Qt::CaseInsensitive),
                                 mentions(label) || mentions(toQString(kind.name)),
                                 mentions(toQString(kind.group)) || mentions(toQString(kind.help))};
        if (const auto* const best = std::ranges::find(matches, true);
            best != matches.end() && !kind.group.empty()) {
            found.emplace(static_cast<int>(best - matches.begin()), &kind);
        }
    }
    QString group;
    for (const auto& [rank, kind] : found) {
        if (wanted.isEmpty() && std::exchange(group, toQString(kind->group)) != toQString(kind->group)) {
            addHeading(group);
        }
        auto* const item = new QListWidgetItem(iconFor(kind->id), toQString(kind->label), list_);
        item->setData(tileRole, static_cast<uint>(kind->id));
        item->setData(namedRole, !wanted.isEmpty());
        item->setToolTip(editor::toolTip(item->text(), toQString(kind->help),
                                         tr("In the file: “%1”").arg(toQString(kind->code))));
    }
    if (found.empty()) {
        addHeading(tr("No tile fits"));
    }
    follow();
}

void Palette::take(const QListWidgetItem* item) {
    if (const auto tile = tileOf(item)) {
        paintBox_.setTile(*tile);
    }
}

void Palette::follow() {
    const QSignalBlocker blocker(list_);
    QListWidgetItem* current = nullptr;
    for (int row = 0; row < list_->count() && paintBox_.tile(); ++row) {
        current = tileOf(list_->item(row)) == paintBox_.tile() ? list_->item(row) : current;
    }
    list_->setCurrentItem(current, QItemSelectionModel::ClearAndSelect);
    describe(paintBox_.tile());
}

void Palette::describe(std::optional<maze::TileId> tile) {
    const QSize size(22, 22);
    if (tile) {
        const maze::TileKind kind = paintBox_.tileSet().describe(*tile);
        picture_->setPixmap(iconFor(*tile).pixmap(size, devicePixelRatioF()));
        name_->setText(toQString(kind.label));
        help_->setText(toQString(kind.help));
    } else {
        picture_->setPixmap(icon("copy").pixmap(size, devicePixelRatioF()));
        name_->setText(tr("Stamp, %1 × %2").arg(paintBox_.stamp().width()).arg(paintBox_.stamp().height()));
        help_->setText(tr("X and Y flip it, Z turns it, and Esc goes back to a single tile."));
    }
}

bool Palette::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Leave && watched != search_) {
        describe(paintBox_.tile());
    }
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    const int key = watched == search_ && isKey ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Escape && key != Qt::Key_Down) {
        return QWidget::eventFilter(watched, event);
    }
    event->accept();
    if (event->type() == QEvent::KeyPress && key == Qt::Key_Escape) {
        search_->clear();
        Q_EMIT chosen();
    } else if (event->type() == QEvent::KeyPress) {
        list_->setFocus();
        if (list_->selectedItems().isEmpty()) {
            list_->setCurrentRow(0);
        }
    }
    return true;
}

} // namespace editor
