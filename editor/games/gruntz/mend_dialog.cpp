#include "editor/games/gruntz/mend_dialog.h"

#include "editor/canvas/overlays.h"
#include "editor/common/words.h"
#include "editor/games/gruntz/map_canvas.h"
#include "libmaze/gruntz/edit/edge_repair.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace editor::gruntz {
namespace {

using maze::gruntz::EdgeRepair;

class MendDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(editor::gruntz::MendDialog)

public:
    MendDialog(MapCanvas& canvas, const EdgeRepair& repair)
        : QDialog(&canvas), canvas_(canvas), repair_(repair) {
        setWindowTitle(tr("Mend Edges"));
        auto* const picture = new QLabel;
        picture->setAccessibleName(tr("Preview"));
        picture->setPixmap(render(true));
        auto* const scroll = new QScrollArea;
        scroll->setAlignment(Qt::AlignCenter);
        scroll->setWidget(picture);
        auto* const compare = new QCheckBox(tr("Show the map as it is &now"));
        connect(compare, &QCheckBox::toggled, this,
                [this, picture](bool asItIs) { picture->setPixmap(render(!asItIs)); });
        auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        buttons->button(QDialogButtonBox::Ok)->setText(tr("&Mend"));
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        QLabel* const summary = plainLabel(describe());
        summary->setWordWrap(true);

        auto* const column = new QVBoxLayout(this);
        column->addWidget(summary);
        column->addWidget(scroll, 1);
        column->addWidget(compare);
        column->addWidget(buttons);
        resize(usualRoom + QSize(40, 170));
    }

private:
    static constexpr QSize usualRoom{720, 460};

    QString describe() const {
        QStringList lines{tr("Tiles that will change: %1.").arg(repair_.edits.size())};
        if (!repair_.closed.empty()) {
            lines << tr("Of those, grunts can no longer walk on %1, which are outlined. Check that your "
                        "paths stay open.")
                         .arg(repair_.closed.size());
        }
        if (repair_.seamsAfter > 0) {
            lines << tr("Seams that will be left: %1. Tiles that are wired or have something on them are "
                        "never changed.")
                         .arg(repair_.seamsAfter);
        }
        return lines.join(u'\n');
    }

    /// The part of the map that changes.
    QPixmap render(bool mended) const {
        const Level& map = canvas_.level();
        std::vector<maze::Plane> planes(map.planes().begin(), map.planes().end());
        maze::TileGrid& tiles = planes[map.mainPlane()].tiles;
        maze::Area changed;
        for (const auto& [cell, tile] : repair_.edits) {
            changed = changed.including(cell);
            if (mended) {
                tiles[cell] = tile;
            }
        }
        const maze::Area shown = changed.grown(2).intersected(tiles.cells());
        // Below this size nothing could be judged, so a large map scrolls.
        constexpr int smallestTile = 12;
        const int fitting =
            std::min(usualRoom.width() / shown.size.width, usualRoom.height() / shown.size.height);
        const double ratio = canvas_.devicePixelRatioF();
        const int tilePixels = qRound(std::clamp(fitting, smallestTile, maze::gruntz::tileSide) * ratio);
        QImage image = canvas_.mapArt().render(planes, shown, tilePixels, Quality::Sharp);
        QPainter painter(&image);
        painter.translate(QPoint(shown.origin.x, shown.origin.y) * -tilePixels);
        Overlays{painter, tilePixels, ratio}.region(Selection(repair_.closed), shown, markColor);
        painter.end();
        image.setDevicePixelRatio(ratio);
        return QPixmap::fromImage(image);
    }

    const MapCanvas& canvas_;
    const EdgeRepair& repair_;
};

} // namespace

void askToMendEdges(MapCanvas& canvas) {
    Document& document = canvas.document();
    const EdgeRepair repair = planEdgeRepair(canvas.level().survey(), document.selection().cells());
    if (repair.seamsBefore == 0) {
        Q_EMIT document.messagePosted(MendDialog::tr("All edges meet."));
    } else if (repair.edits.empty()) {
        Q_EMIT document.messagePosted(
            MendDialog::tr("The seams that are left have to be mended by hand: %1.").arg(repair.seamsBefore));
    } else if (MendDialog(canvas, repair).exec() == QDialog::Accepted) {
        document.apply({MendDialog::tr("Mend Edges"), [&](maze::Level& level) {
                            Level& map = Level::of(level);
                            return map.paint(map.mainPlane(), repair.edits);
                        }});
    }
}

} // namespace editor::gruntz
