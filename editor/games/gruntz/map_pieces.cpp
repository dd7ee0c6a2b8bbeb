// Pieces of a map. One that has objects is put down by the Place tool, and one of tiles alone is a stamp.
#include "editor/canvas/clipboard.h"
#include "editor/common/words.h"
#include "editor/games/gruntz/map_canvas.h"
#include "editor/games/gruntz/object_edits.h"
#include "libmaze/gruntz/edit/fragments.h"
#include "libmaze/gruntz/edit/turned.h"
#include "libmaze/gruntz/objects/logics.h"

#include <QPainter>

namespace editor::gruntz {

using maze::gruntz::Clipping;

maze::Fragment MapCanvas::pieceOn(std::span<const maze::Cell> cells) const {
    if (!objectsGoWithTiles(*this)) {
        return TileCanvas::pieceOn(cells);
    }
    return fragmentOf(copyCells(level().survey(), cells, decorationsFor(*this)), level().area());
}

maze::Fragment MapCanvas::selectedPiece() const {
    if (selected().empty() || !level().isGruntz()) {
        return TileCanvas::selectedPiece();
    }
    return fragmentOf(clipObjects(level().survey(), selected()), level().area());
}

std::optional<maze::Fragment> MapCanvas::pieceInHand() const {
    return box_.clipping() ? fragmentOf(*box_.clipping(), box_.clippingArea()) : TileCanvas::pieceInHand();
}

maze::Result<void> MapCanvas::takePiece(const maze::Fragment& piece) {
    return maze::gruntz::clippingIn(piece, level().area()).and_then([this](Clipping clipping) {
        if (clipping.objects.empty()) {
            return TileCanvas::takePiece(fragmentOf(clipping, level().area()));
        }
        selectNone();
        box_.take(std::move(clipping), level().area());
        return maze::Result<void>();
    });
}

QImage MapCanvas::pictureOf(const maze::Fragment& piece, QSize room) const {
    const auto clipping = maze::gruntz::clippingIn(piece, level().area());
    if (!clipping || clipping->bounds().empty()) {
        return {};
    }
    const maze::Area cells = clipping->bounds().grown(1);
    const int pixels =
        std::max(1, std::min(room.width() / cells.size.width, room.height() / cells.size.height));
    QImage picture = art_->render(*clipping, {}, cells, pixels, Quality::Sharp);
    QPainter painter(&picture);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.fillRect(picture.rect(), QBrush(art_->picture(maze::gruntz::tile::ground, pixels)));
    painter.end();
    return picture;
}

void MapCanvas::transform(maze::Transform transform) {
    if (const auto& clipping = box_.clipping()) {
        box_.take(transformed(*clipping, transform, box_.clippingArea()), box_.clippingArea());
    } else if (!isHandlingObjects()) {
        TileCanvas::transform(transform);
    } else if (!selected().empty()) {
        turnSelected(*this, transform);
    }
}

void MapCanvas::copy() {
    if (selected().empty() || !level().isGruntz()) {
        TileCanvas::copy();
        return;
    }
    QStringList lines;
    for (const maze::gruntz::Object& object : clipObjects(level().survey(), selected()).objects) {
        lines << tr("%1 at %2, %3")
                     .arg(toQString(nameOf(object)), QString::number(object.tile().x),
                          QString::number(object.tile().y));
    }
    copyToClipboard(selectedPiece(), lines.join(u'\n'));
}

} // namespace editor::gruntz
