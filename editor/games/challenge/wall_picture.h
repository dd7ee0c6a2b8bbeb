#pragma once

#include "editor/document/document.h"
#include "editor/games/challenge/room_scene.h"
#include "libmaze/challenge/level.h"

#include <QPainter>

namespace editor::challenge {

/// The selected room as a player sees it who faces one wall. It follows every edit.
class WallPicture final : public QWidget {
public:
    WallPicture(Document& document, maze::Direction wall, std::shared_ptr<MazeArt> art)
        : document_(document), wall_(wall), art_(std::move(art)) {
        setObjectName(QStringLiteral("wallPicture"));
        setFixedHeight(fontMetrics().height() * 8);
        connect(&document, &Document::changed, this, [this] { update(); });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const auto& level = maze::challenge::Level::of(document_.level());
        const auto selected = document_.selection().objects();
        if (selected.empty()) {
            return;
        }
        const maze::challenge::Walk walk(level.maze(), {}, selected.front());
        QImage picture = pictureOfRoom(walk, wall_, *art_, level.data(), size() * devicePixelRatioF());
        picture.setDevicePixelRatio(devicePixelRatioF());
        QRectF place({}, picture.deviceIndependentSize());
        place.moveCenter(QRectF(rect()).center());
        QPainter(this).drawImage(place.topLeft().toPoint(), picture);
    }

private:
    const Document& document_;
    maze::Direction wall_;
    std::shared_ptr<MazeArt> art_;
};

} // namespace editor::challenge
