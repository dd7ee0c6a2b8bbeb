#include "editor/shell/dialogs/resize_dialog.h"

#include "editor/art/theme.h"
#include "editor/common/words.h"
#include "libmaze/core/border.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace editor {
namespace {

constexpr QSize previewSize(260, 190);

QSpinBox* makeSide(int value, int largest, const char* name) {
    auto* const spin = new QSpinBox;
    spin->setObjectName(name);
    spin->setRange(1, largest);
    spin->setValue(value);
    return spin;
}

} // namespace

ResizeDialog::ResizeDialog(TileCanvas& canvas)
    : QDialog(&canvas), canvas_(canvas), width_(makeSide(canvas.bench().plane().tiles.width(),
                                                         canvas.bench().map().largestSize().width, "width")),
      height_(makeSide(canvas.bench().plane().tiles.height(), canvas.bench().map().largestSize().height,
                       "height")),
      anchors_(new QButtonGroup(this)), preview_(new QLabel), loss_(plainLabel()),
      border_(new QCheckBox(tr("&Move the border wall along"), this)) {
    setWindowTitle(tr("Resize Level"));
    auto* const form = new QFormLayout;
    form->addRow(tr("&Width"), width_);
    form->addRow(tr("&Height"), height_);
    form->addRow(tr("Anchor"), makeAnchors());
    const auto* const bordered = canvas.document().level().capability<maze::Bordered>();
    border_->setChecked(bordered != nullptr && bordered->hasBorder());
    border_->setVisible(border_->isChecked());
    form->addRow(border_);
    connect(border_, &QCheckBox::toggled, this, &ResizeDialog::showPreview);

    preview_->setFixedSize(previewSize);
    makeQuiet(loss_);

    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Resize"));
    auto* const layout = new QGridLayout(this);
    layout->setSpacing(12);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addLayout(form, 0, 0);
    layout->addWidget(preview_, 0, 1);
    layout->addWidget(loss_, 1, 0, 1, 2);
    layout->addWidget(buttons, 2, 0, 1, 2);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(width_, &QSpinBox::valueChanged, this, &ResizeDialog::showPreview);
    connect(height_, &QSpinBox::valueChanged, this, &ResizeDialog::showPreview);
    connect(anchors_, &QButtonGroup::idToggled, this, &ResizeDialog::showPreview);
    width_->setFocus(Qt::TabFocusReason);
    showPreview();
}

QLayout* ResizeDialog::makeAnchors() {
    const std::array names{tr("Top left"),    tr("Top"),    tr("Top right"),
                           tr("Left"),        tr("Centre"), tr("Right"),
                           tr("Bottom left"), tr("Bottom"), tr("Bottom right")};
    const QString arrows = QStringLiteral("↖↑↗←•→↙↓↘");
    auto* const grid = new QGridLayout;
    grid->setSpacing(2);
    int id = 0;
    for (const QString& name : names) {
        auto* const button = new QToolButton;
        button->setText(arrows[id]);
        button->setAccessibleName(name);
        button->setToolTip(name);
        button->setCheckable(true);
        button->setChecked(id == 0);
        button->setFixedSize(30, 30);
        anchors_->addButton(button, id);
        grid->addWidget(button, id / 3, id % 3);
        ++id;
    }
    return grid;
}

maze::Size ResizeDialog::wantedSize() const {
    return {width_->value(), height_->value()};
}

maze::Cell ResizeDialog::offset() const {
    const maze::Size old = canvas_.bench().plane().tiles.size();
    const int anchor = anchors_->checkedId();
    return {(wantedSize().width - old.width) * (anchor % 3) / 2,
            (wantedSize().height - old.height) * (anchor / 3) / 2};
}

bool ResizeDialog::movesBorder() const {
    return border_->isChecked() && border_->isEnabled();
}

maze::Result<maze::Change> ResizeDialog::resizeLevel(maze::Level& level) const {
    return movesBorder() ? level.capability<maze::Bordered>()->growWithBorder(wantedSize(), offset())
                         : level.capability<maze::TileMap>()->resize(wantedSize(), offset());
}

void ResizeDialog::showPreview() {
    const Workbench& bench = canvas_.bench();
    const maze::TileGrid& tiles = bench.plane().tiles;
    const maze::Area kept{maze::Cell{} - offset(), wantedSize()};
    border_->setEnabled(kept.intersected(tiles.cells()) == tiles.cells());
    int lost = 0;
    for (const maze::Cell cell : tiles.cells()) {
        lost += !kept.contains(cell) && tiles[cell] != bench.paintBox.tileSet().blank() ? 1 : 0;
    }
    loss_->setText(lost > 0 ? tr("Tiles that will be cut off: %1").arg(lost)
                            : tr("No tile will be cut off."));

    if (const maze::Level& level = bench.document.level(); level.objectCount() > 0) {
        const auto trial = level.clone();
        if (trial->capability<maze::TileMap>()->resize(wantedSize(), offset()) &&
            trial->objectCount() < level.objectCount()) {
            loss_->setText(
                loss_->text() + u'\n' +
                tr("Objects that will be deleted: %1").arg(level.objectCount() - trial->objectCount()));
        }
    }

    const maze::Area all = tiles.cells().including(kept.origin).including(kept.last());
    const double cell = std::min((previewSize.width() - 8.0) / all.size.width,
                                 (previewSize.height() - 8.0) / all.size.height);
    const QPointF corner = (QPointF(previewSize.width(), previewSize.height()) -
                            QPointF(all.size.width, all.size.height) * cell) /
                           2;
    const auto rectOf = [&](maze::Area area) {
        const maze::Cell at = area.origin - all.origin;
        return QRectF(corner + (QPointF(at.x, at.y) * cell),
                      QSizeF(area.size.width, area.size.height) * cell);
    };
    QPixmap picture(previewSize * devicePixelRatioF());
    picture.setDevicePixelRatio(devicePixelRatioF());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const int tilePixels = std::clamp(qRound(cell * devicePixelRatioF()), 1, 32);
    const QImage level =
        canvas_.art().render(bench.map().planes(), tiles.cells(), tilePixels, Quality::Sharp);
    painter.fillRect(rectOf(kept), withAlpha(palette().highlight().color(), 60));
    painter.setOpacity(0.25);
    painter.drawImage(rectOf(tiles.cells()), level);
    painter.setOpacity(1);
    painter.setClipRect(rectOf(kept));
    painter.drawImage(rectOf(tiles.cells()), level);
    if (const auto grown = movesBorder() ? bench.document.level().clone() : nullptr;
        grown && resizeLevel(*grown)) {
        const auto planes = grown->capability<maze::TileMap>()->planes();
        painter.drawImage(rectOf(kept), canvas_.art().render(planes, planes.front().tiles.cells(), tilePixels,
                                                             Quality::Sharp));
    }
    painter.setClipping(false);
    painter.setPen(QPen(palette().highlight(), 2));
    painter.drawRect(rectOf(kept));
    painter.end();
    preview_->setPixmap(picture);
}

void ResizeDialog::accept() {
    canvas_.bench().document.apply(
        {tr("Resize Level"), [this](maze::Level& level) { return resizeLevel(level); }, Selection()});
    QDialog::accept();
}

} // namespace editor
