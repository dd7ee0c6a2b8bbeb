#include "editor/games/gruntz/object_list.h"

#include "editor/art/icons.h"
#include "editor/common/words.h"
#include "libmaze/gruntz/objects/logics.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTreeView>
#include <QVBoxLayout>

namespace editor::gruntz {

using maze::gruntz::textOf;

class ObjectList::Model final : public QAbstractTableModel {
public:
    Model(const MapCanvas& canvas, QObject* parent) : QAbstractTableModel(parent), canvas_(canvas) {}

    /// The object of each row, sorted.
    std::vector<std::size_t> rows;

    void search(const QString& text) {
        beginResetModel();
        rows.clear();
        const QStringList words = text.split(u' ', Qt::SkipEmptyParts);
        const auto objects = canvas_.level().objects();
        for (std::size_t index = 0; index < objects.size(); ++index) {
            if (words.isEmpty() || matches(objects[index], words)) {
                rows.push_back(index);
            }
        }
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return 2; }

    QVariant data(const QModelIndex& cell, int role) const override {
        const std::size_t index = rows[static_cast<std::size_t>(cell.row())];
        if (index >= canvas_.level().objectCount()) {
            return {};
        }
        const maze::gruntz::Object& object = canvas_.level().objects()[index];
        switch (role) {
        case Qt::DisplayRole: return cell.column() == 0 ? nameOf(object) : placeOf(object);
        case Qt::ToolTipRole:
            return editor::toolTip(nameOf(object), rawText(object), ObjectList::tr("Object %1").arg(index));
        case Qt::DecorationRole: return cell.column() == 0 ? iconOf(object) : QVariant();
        default: return {};
        }
    }

private:
    bool matches(const maze::gruntz::Object& object, const QStringList& words) const {
        const QString all =
            QStringList{nameOf(object), rawText(object), placeOf(object).remove(u' ')}.join(u' ');
        return std::ranges::all_of(
            words, [&](const QString& word) { return all.contains(word, Qt::CaseInsensitive); });
    }

    QVariant iconOf(const maze::gruntz::Object& object) const {
        if (!canvas_.level().isGruntz()) {
            return {};
        }
        const MapArt& art = canvas_.mapArt();
        const maze::gruntz::Survey& survey = canvas_.level().survey();
        if (hasLogic(object, maze::gruntz::Logic::TileTriggerSwitch) &&
            switchKind(survey.attributeAt(object.tile()))) {
            const maze::TileId tile = survey.tiles()[object.tile()];
            return lazyIcon([&art, tile](int pixels) { return art.picture(tile, pixels); });
        }
        return lazyIcon([&art, object](int pixels) { return art.picture(object, pixels); });
    }

    QString nameOf(const maze::gruntz::Object& object) const {
        const QString name = canvas_.level().isGruntz()
                                 ? toQString(maze::gruntz::nameOf(object, canvas_.level().survey()))
                                 : rawText(object);
        return object.name.empty() ? name
                                   : ObjectList::tr("%1 “%2”").arg(name, toQString(textOf(object.name)));
    }

    QString placeOf(const maze::gruntz::Object& object) const {
        return canvas_.level().isGruntz() ? QStringLiteral("%1, %2").arg(object.tile().x).arg(object.tile().y)
                                          : QString();
    }

    static QString rawText(const maze::gruntz::Object& object) {
        return toQString(textOf(object.logic + ' ' + object.imageSet));
    }

    const MapCanvas& canvas_;
};

ObjectList::ObjectList(MapCanvas& canvas)
    : canvas_(canvas), search_(new QLineEdit), view_(new QTreeView), model_(new Model(canvas, this)) {
    search_->setPlaceholderText(tr("Search the map's objects"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    search_->addAction(icon("search"), QLineEdit::LeadingPosition);
    setFocusProxy(search_);
    view_->setAccessibleName(tr("The map's objects"));
    view_->setModel(model_);
    view_->setHeaderHidden(true);
    view_->setRootIsDecorated(false);
    view_->setUniformRowHeights(true);
    view_->setIconSize({22, 22});
    view_->setFrameShape(QFrame::NoFrame);
    view_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    view_->viewport()->setBackgroundRole(QPalette::Window);
    view_->header()->setStretchLastSection(false);
    view_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    view_->setColumnWidth(1, fontMetrics().horizontalAdvance(QStringLiteral("000, 000")) + 8);
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 2, 0);
    layout->setSpacing(4);
    layout->addWidget(search_);
    layout->addWidget(view_);

    connect(search_, &QLineEdit::textChanged, this, &ObjectList::refill);
    connect(search_, &QLineEdit::returnPressed, view_, [this] {
        view_->setFocus();
        view_->setCurrentIndex(model_->index(0, 0));
    });
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ObjectList::selectRows);
    connect(view_, &QTreeView::activated, &canvas, &EditView::dialogRequested);
    connect(&canvas.document(), &Document::changed, this, [this](Document::Aspect aspect) {
        if (isVisible() && aspect == Document::Aspect::Level) {
            refill();
        } else if (isVisible() && aspect == Document::Aspect::Selection) {
            followSelection();
        }
    });
}

void ObjectList::showEvent(QShowEvent* /*event*/) {
    refill();
}

void ObjectList::refill() {
    const int scrolled = view_->verticalScrollBar()->value();
    model_->search(search_->text());
    view_->doItemsLayout();
    view_->verticalScrollBar()->setValue(scrolled);
    followSelection();
}

void ObjectList::followSelection() {
    if (following_) {
        return;
    }
    const QScopedValueRollback guard(following_, true);
    QItemSelection ranges;
    const auto isSelected = [&](int row) {
        return row >= 0 && row < model_->rowCount({}) &&
               std::ranges::binary_search(canvas_.selected(), model_->rows[static_cast<std::size_t>(row)]);
    };
    int first = 0;
    for (int row = 0; row < model_->rowCount({}); ++row) {
        if (!isSelected(row - 1)) {
            first = row;
        }
        if (isSelected(row) && !isSelected(row + 1)) {
            ranges.select(model_->index(first, 0), model_->index(row, 1));
        }
    }
    view_->selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
    if (!ranges.isEmpty()) {
        view_->scrollTo(ranges.first().topLeft());
    }
}

void ObjectList::selectRows() {
    if (following_) {
        return;
    }
    const QScopedValueRollback guard(following_, true);
    std::vector<std::size_t> objects;
    for (const QItemSelectionRange& range : view_->selectionModel()->selection()) {
        objects.insert(objects.end(), model_->rows.begin() + range.top(),
                       model_->rows.begin() + range.bottom() + 1);
    }
    canvas_.document().select(Selection::ofObjects(objects));
    if (const QModelIndex current = view_->currentIndex(); current.isValid() && !objects.empty()) {
        canvas_.showPlace(
            {.field = {}, .cells = {}, .object = model_->rows[static_cast<std::size_t>(current.row())]});
    }
}

} // namespace editor::gruntz
