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
#include <QTimer>

namespace editor {
namespace {

constexpr int entryRole = Qt::UserRole;
constexpr int namedRole = Qt::UserRole + 1;
constexpr int cellSide = 34;

std::optional<std::size_t> entryOf(const QListWidgetItem* item) {
    const QVariant index = item != nullptr ? item->data(entryRole) : QVariant();
    return index.isValid() ? std::optional<std::size_t>(index.toUInt()) : std::nullopt;
}

/// Headings and search results take a row each; other tiles flow side by side.
class Delegate final : public QStyledItemDelegate {
public:
    explicit Delegate(QListWidget* list) : QStyledItemDelegate(list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        // The view keeps room for a scroll bar in any case.
        const int rowWidth = list_->width() - list_->style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 2;
        if (!index.data(entryRole).isValid()) {
            return {rowWidth, option.fontMetrics.height() + 4};
        }
        return {index.data(namedRole).toBool() ? rowWidth : cellSide, cellSide};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QPalette& palette = list_->palette();
        painter->save();
        if (!index.data(entryRole).isValid()) {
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

Palette::Palette(const QString& searchHint)
    : search_(new QLineEdit(this)), list_(new QListWidget(this)), picture_(new QLabel(this)),
      name_(plainLabel({}, this)), help_(plainLabel({}, this)) {
    search_->setPlaceholderText(searchHint);
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    search_->addAction(icon("search"), QLineEdit::LeadingPosition);
    search_->installEventFilter(this);
    setFocusProxy(search_);

    list_->setAccessibleName(tr("Palette"));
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
    help_->setMinimumHeight(help_->fontMetrics().lineSpacing() * 4);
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
        if (entryOf(item)) {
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
    connect(list_, &QListWidget::itemEntered, this,
            [this](const QListWidgetItem* item) { describe(entryOf(item) ? entryOf(item) : current_); });
}

void Palette::setEntries(std::vector<Entry> entries) {
    entries_ = std::move(entries);
    current_.reset();
    fill();
}

void Palette::setCurrent(std::size_t index) {
    current_ = index;
    follow();
}

void Palette::setCurrent(Entry other) {
    current_.reset();
    other_ = std::move(other);
    follow();
}

void Palette::fill() {
    const QSignalBlocker blocker(list_);
    list_->clear();
    const QString wanted = search_->text().trimmed();
    const auto addHeading = [this](const QString& text) {
        (new QListWidgetItem(text, list_))->setFlags(Qt::NoItemFlags);
    };
    // Entries whose name fits come before those that only mention the word.
    std::multimap<int, std::size_t> found;
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        const Entry& entry = entries_[index];
        const auto mentions = [&](const QString& text) { return text.contains(wanted, Qt::CaseInsensitive); };
        const std::array matches{!wanted.isEmpty() && entry.label.compare(wanted, Qt::CaseInsensitive) == 0,
                                 entry.label.startsWith(wanted, Qt::CaseInsensitive), mentions(entry.label),
                                 mentions(entry.group) || mentions(entry.help) || mentions(entry.code)};
        if (const auto best = std::ranges::find(matches, true); best != matches.end()) {
            found.emplace(static_cast<int>(best - matches.begin()), index);
        }
    }
    QString group;
    for (const auto& [rank, index] : found) {
        const Entry& entry = entries_[index];
        if (wanted.isEmpty() && group != entry.group) {
            group = entry.group;
            addHeading(group);
        }
        auto* const item = new QListWidgetItem(entry.icon, entry.label, list_);
        item->setData(entryRole, static_cast<uint>(index));
        item->setData(namedRole, !wanted.isEmpty());
        item->setToolTip(
            editor::toolTip(entry.label, entry.help,
                            entry.code.isEmpty() ? QString() : tr("In the file: “%1”").arg(entry.code)));
    }
    if (found.empty()) {
        addHeading(tr("Nothing fits"));
    }
    follow();
}

void Palette::take(const QListWidgetItem* item) {
    if (const auto index = entryOf(item)) {
        Q_EMIT taken(*index);
    }
}

void Palette::follow() {
    const QSignalBlocker blocker(list_);
    QListWidgetItem* current = nullptr;
    for (int row = 0; row < list_->count() && current_; ++row) {
        if (entryOf(list_->item(row)) == current_) {
            current = list_->item(row);
        }
    }
    list_->setCurrentItem(current, QItemSelectionModel::ClearAndSelect);
    describe(current_);
}

void Palette::describe(std::optional<std::size_t> index) {
    const Entry& entry = index ? entries_[*index] : other_;
    picture_->setPixmap(entry.icon.pixmap(QSize(22, 22), devicePixelRatioF()));
    name_->setText(entry.label);
    help_->setText(entry.help);
}

bool Palette::eventFilter(QObject* watched, QEvent* event) {
    if ((event->type() == QEvent::Leave && watched != search_) ||
        (event->type() == QEvent::PaletteChange && isVisible())) {
        describe(current_);
    }
    if (event->type() == QEvent::Show && watched != search_) {
        // Qt scrolls to the current entry before the list has its size, which would hide the first rows.
        QTimer::singleShot(0, list_, [this] {
            list_->scrollToTop();
            list_->scrollToItem(list_->currentItem());
        });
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
