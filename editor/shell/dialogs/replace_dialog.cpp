#include "editor/shell/dialogs/replace_dialog.h"

#include "editor/art/icons.h"
#include "editor/common/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace editor {
namespace {

maze::TileId tileIn(const QComboBox& box) {
    return static_cast<maze::TileId>(box.currentData().toUInt());
}

void choose(QComboBox& box, maze::TileId tile) {
    box.setCurrentIndex(std::max(0, box.findData(static_cast<uint>(tile))));
}

} // namespace

ReplaceDialog::ReplaceDialog(TileCanvas& canvas)
    : QDialog(&canvas), canvas_(canvas), find_(new QComboBox), replacement_(new QComboBox),
      inSelection_(new QCheckBox(tr("Only in the s&election"))) {
    setWindowTitle(tr("Find and Replace Tile"));
    const Workbench& bench = canvas.bench();
    const maze::TileSet& tileSet = bench.paintBox.tileSet();
    for (const maze::TileKind& kind : tileSet.kinds()) {
        if (!kind.group.empty() && !kind.unique && kind.footprint == maze::Size{1, 1}) {
            addTile(*replacement_, kind.id, toQString(kind.label));
        }
    }
    choose(*replacement_, tileSet.blank());
    find_->setObjectName(QStringLiteral("find"));
    replacement_->setObjectName(QStringLiteral("replacement"));
    for (QComboBox* const box : {find_, replacement_}) {
        box->setIconSize({20, 20});
        box->setMaxVisibleItems(14);
    }
    inSelection_->setEnabled(canvas.hasSelection());
    inSelection_->setChecked(canvas.hasSelection());

    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    const QPushButton* const select = buttons->addButton(tr("&Select All"), QDialogButtonBox::ActionRole);
    QPushButton* const replace = buttons->addButton(tr("Replace &All"), QDialogButtonBox::AcceptRole);
    auto* const form = new QFormLayout(this);
    form->setVerticalSpacing(10);
    form->addRow(tr("&Find"), find_);
    form->addRow(tr("&Replace with"), replacement_);
    form->addRow(QString(), inSelection_);
    form->addRow(buttons);
    replace->setDefault(true);

    connect(find_, &QComboBox::currentIndexChanged, this, [this] { canvas_.showPlace({0, {}, found()}); });
    connect(inSelection_, &QCheckBox::toggled, this, &ReplaceDialog::listPresentTiles);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(select, &QPushButton::clicked, this, [this, &bench] {
        bench.paintBox.takeFirstOf(ToolGroup::Selecting);
        bench.document.select(Selection(found()));
        accept();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, [this, &bench] {
        bench.paint(tr("Replace Tiles"),
                    maze::patternOn(found(), maze::Stamp({1, 1}, tileIn(*replacement_)), {}, false));
        accept();
    });
    listPresentTiles();
    choose(*find_, bench.paintBox.tile().value_or(tileSet.blank()));
}

void ReplaceDialog::addTile(QComboBox& box, maze::TileId tile, const QString& text) const {
    box.addItem(lazyIcon([&art = canvas_.art(), tile](int pixels) { return art.picture(tile, pixels); }),
                text, static_cast<uint>(tile));
}

bool ReplaceDialog::isSearched(maze::Cell cell) const {
    return !inSelection_->isChecked() || canvas_.bench().document.selection().contains(cell);
}

void ReplaceDialog::listPresentTiles() {
    const maze::TileGrid& tiles = canvas_.bench().plane().tiles;
    std::map<maze::TileId, int> counts;
    for (const maze::Cell cell : tiles.cells()) {
        if (isSearched(cell)) {
            ++counts[tiles[cell]];
        }
    }
    std::multimap<QString, maze::TileId> byName;
    for (const auto& [tile, count] : counts) {
        byName.emplace(tr("%1 (%2)").arg(toQString(canvas_.bench().paintBox.tileSet().describe(tile).label),
                                         QString::number(count)),
                       tile);
    }
    const maze::TileId chosen = tileIn(*find_);
    find_->clear();
    for (const auto& [text, tile] : byName) {
        addTile(*find_, tile, text);
    }
    choose(*find_, chosen);
}

std::vector<maze::Cell> ReplaceDialog::found() const {
    std::vector<maze::Cell> cells = maze::cellsWith(canvas_.bench().plane().tiles, tileIn(*find_));
    std::erase_if(cells, [this](maze::Cell cell) { return !isSearched(cell); });
    return cells;
}

void ReplaceDialog::done(int result) {
    canvas_.showPlace({});
    QDialog::done(result);
}

} // namespace editor
