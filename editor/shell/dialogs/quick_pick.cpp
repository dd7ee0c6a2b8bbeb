#include "editor/shell/dialogs/quick_pick.h"

#include "editor/art/icons.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace editor {

QuickPick::QuickPick(QWidget* parent, const QString& title, std::span<const Item> items)
    : QDialog(parent), search_(new QLineEdit), list_(new QTreeWidget) {
    setWindowTitle(title);
    search_->setPlaceholderText(tr("Type to search"));
    search_->setAccessibleName(search_->placeholderText());
    search_->addAction(icon("search"), QLineEdit::LeadingPosition);
    list_->setAccessibleName(title);
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->setFocusPolicy(Qt::NoFocus);
    for (const Item& item : items) {
        auto* const row = new QTreeWidgetItem(list_, {item.text, item.detail});
        row->setForeground(1, palette().placeholderText());
        row->setSizeHint(0, {fontMetrics().horizontalAdvance(item.text) + 24, fontMetrics().height() + 8});
    }
    list_->resizeColumnToContents(0);

    auto* const layout = new QVBoxLayout(this);
    layout->addWidget(search_);
    layout->addWidget(list_);
    resize(std::clamp(list_->columnWidth(0) + 280, 560, 900), 420);
    connect(search_, &QLineEdit::textChanged, this, &QuickPick::narrow);
    narrow();
}

std::optional<std::size_t> QuickPick::ask(QWidget* parent, const QString& title,
                                          std::span<const Item> items) {
    QuickPick dialog(parent, title, items);
    connect(dialog.search_, &QLineEdit::returnPressed, &dialog, &QDialog::accept);
    connect(dialog.list_, &QTreeWidget::itemClicked, &dialog, &QDialog::accept);
    if (dialog.exec() != QDialog::Accepted || dialog.list_->currentItem() == nullptr) {
        return std::nullopt;
    }
    return dialog.list_->indexOfTopLevelItem(dialog.list_->currentItem());
}

void QuickPick::browse(QWidget* parent, const QString& title, std::span<const Item> items) {
    QuickPick dialog(parent, title, items);
    dialog.list_->setSelectionMode(QAbstractItemView::NoSelection);
    dialog.list_->clearSelection();
    dialog.exec();
}

void QuickPick::narrow() {
    const QStringList words = search_->text().split(u' ', Qt::SkipEmptyParts);
    QTreeWidgetItem* first = nullptr;
    for (int row = 0; row < list_->topLevelItemCount(); ++row) {
        QTreeWidgetItem* const item = list_->topLevelItem(row);
        const bool fits = std::ranges::all_of(
            words, [&](const QString& word) { return item->text(0).contains(word, Qt::CaseInsensitive); });
        item->setHidden(!fits);
        first = first == nullptr && fits ? item : first;
    }
    list_->setCurrentItem(first);
}

void QuickPick::keyPressEvent(QKeyEvent* event) {
    QTreeWidgetItem* const current = list_->currentItem();
    if (current != nullptr && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)) {
        QTreeWidgetItem* const next =
            event->key() == Qt::Key_Up ? list_->itemAbove(current) : list_->itemBelow(current);
        list_->setCurrentItem(next != nullptr ? next : current);
    } else {
        QDialog::keyPressEvent(event);
    }
}

} // namespace editor
