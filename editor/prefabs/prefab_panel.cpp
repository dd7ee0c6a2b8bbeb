#include "editor/prefabs/prefab_panel.h"

#include "editor/art/icons.h"
#include "editor/common/words.h"

#include <QGridLayout>
#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QPainter>
#include <QToolButton>
#include <QUrl>

namespace editor {
namespace {

constexpr int thumbnailSide = 64;
constexpr int fileRole = Qt::UserRole;

class DraggableFiles final : public QListWidget {
protected:
    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override {
        auto* const data = new QMimeData;
        data->setUrls({QUrl::fromLocalFile(items.front()->data(fileRole).toString())});
        return data;
    }
    // Never a move, which would take the file out of the library.
    void startDrag(Qt::DropActions /*supported*/) override { QListWidget::startDrag(Qt::CopyAction); }
};

QIcon thumbnailOf(const EditView& view, const maze::Fragment& piece) {
    const int side = qRound(thumbnailSide * view.devicePixelRatioF());
    QImage square(side, side, QImage::Format_ARGB32_Premultiplied);
    square.fill(Qt::transparent);
    // Drawn larger, since tiles are whole pixels wide.
    if (QImage picture = view.pictureOf(piece, square.size() * 2); !picture.isNull()) {
        picture = picture.scaled(square.size(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
        QPainter(&square).drawImage((side - picture.width()) / 2, (side - picture.height()) / 2, picture);
    }
    return QPixmap::fromImage(square);
}

} // namespace

bool saveSelectionAsPrefab(EditView& view, PrefabLibrary& library) {
    const maze::Fragment piece = view.selectedPiece();
    const QString name = QInputDialog::getText(&view, PrefabPanel::tr("Save as Prefab"),
                                               PrefabPanel::tr("A name for the prefab:"))
                             .trimmed();
    if (name.isEmpty()) {
        return false;
    }
    const auto added = library.add({name.toStdString(), {}, piece});
    if (!added) {
        showError(&view, PrefabPanel::tr("The prefab was not saved."), toQString(added.error().describe()));
    }
    return added.has_value();
}

PrefabPanel::PrefabPanel(PrefabLibrary& library, EditView& view)
    : library_(library), view_(view), search_(new QLineEdit), list_(new DraggableFiles),
      save_(new QToolButton), remove_(new QToolButton) {
    search_->setPlaceholderText(tr("Search prefabs"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setObjectName(QStringLiteral("prefabSearch"));
    search_->addAction(icon("search"), QLineEdit::LeadingPosition);
    list_->setObjectName(QStringLiteral("prefabs"));
    list_->setAccessibleName(tr("Prefabs"));
    list_->setIconSize({thumbnailSide, thumbnailSide});
    list_->setWordWrap(true);
    list_->setTextElideMode(Qt::ElideNone);
    list_->setResizeMode(QListView::Adjust);
    list_->setSpacing(2);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->viewport()->setBackgroundRole(QPalette::Window);
    list_->setDragDropMode(QAbstractItemView::DragOnly);
    save_->setText(tr("Save Selection…"));
    save_->setIcon(icon("add"));
    save_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    remove_->setText(tr("Delete Prefab"));
    remove_->setIcon(icon("delete"));
    remove_->setToolTip(remove_->text());
    setFocusProxy(search_);

    auto* const layout = new QGridLayout(this);
    layout->setContentsMargins(6, 0, 6, 4);
    layout->setSpacing(4);
    layout->addWidget(search_, 0, 0, 1, 2);
    layout->addWidget(list_, 1, 0, 1, 2);
    layout->addWidget(save_, 2, 0, Qt::AlignLeft);
    layout->addWidget(remove_, 2, 1, Qt::AlignRight);

    const auto takeItem = [this](const QListWidgetItem* item) { take(list_->row(item)); };
    connect(list_, &QListWidget::itemClicked, this, takeItem);
    connect(list_, &QListWidget::itemActivated, this, takeItem);
    connect(list_, &QListWidget::currentRowChanged, this, &PrefabPanel::enableButtons);
    connect(search_, &QLineEdit::textChanged, this, &PrefabPanel::filter);
    connect(save_, &QToolButton::clicked, this, [this] { saveSelectionAsPrefab(view_, library_); });
    connect(remove_, &QToolButton::clicked, this, &PrefabPanel::removeCurrent);
    connect(&view.document(), &Document::changed, this, &PrefabPanel::enableButtons);
    connect(&library, &PrefabLibrary::changed, this, [this] {
        if (isVisible()) {
            refill();
        }
    });
}

void PrefabPanel::showEvent(QShowEvent* /*event*/) {
    refill();
}

void PrefabPanel::refill() {
    list_->clear();
    entries_ = library_.entriesFor(view_.document().level().game());
    for (const PrefabLibrary::Entry& entry : entries_) {
        auto* const item = new QListWidgetItem(
            entry.prefab ? thumbnailOf(view_, entry.prefab->piece) : icon("error"), entry.name(), list_);
        item->setToolTip(editor::toolTip(
            entry.name(), entry.about(),
            entry.isShipped() ? QString() : tr("Drag it out of the window to share its file.")));
        item->setData(fileRole, entry.path);
        item->setFlags(item->flags().setFlag(Qt::ItemIsDragEnabled, !entry.isShipped()));
    }
    filter();
    enableButtons();
}

void PrefabPanel::filter() {
    for (int row = 0; row < list_->count(); ++row) {
        const PrefabLibrary::Entry& entry = entries_[static_cast<std::size_t>(row)];
        list_->setRowHidden(
            row,
            !(entry.name() + u' ' + entry.about()).contains(search_->text().trimmed(), Qt::CaseInsensitive));
    }
}

void PrefabPanel::take(int row) {
    const PrefabLibrary::Entry& entry = entries_[static_cast<std::size_t>(row)];
    if (!entry.prefab) {
        Q_EMIT view_.document().messagePosted(entry.about());
        return;
    }
    view_.selectNone();
    view_.offerPiece(entry.prefab->piece);
    view_.setFocus();
}

void PrefabPanel::removeCurrent() {
    const PrefabLibrary::Entry entry = entries_[static_cast<std::size_t>(list_->currentRow())];
    QMessageBox box(QMessageBox::Question, remove_->text(), {}, QMessageBox::Yes | QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("Delete the prefab “%1”? This cannot be undone.").arg(entry.name()));
    box.setDefaultButton(QMessageBox::Cancel);
    if (box.exec() != QMessageBox::Yes) {
        return;
    }
    if (const auto removed = library_.remove(entry.path); !removed) {
        showError(this, tr("The prefab was not deleted."), toQString(removed.error().describe()));
    }
}

void PrefabPanel::enableButtons() {
    const int row = list_->currentRow();
    save_->setEnabled(view_.hasSelection());
    remove_->setEnabled(row >= 0 && row < std::ssize(entries_) &&
                        !entries_[static_cast<std::size_t>(row)].isShipped());
}

} // namespace editor
