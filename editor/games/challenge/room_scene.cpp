#include "editor/games/challenge/room_scene.h"

#include <QMouseEvent>
#include <QPainter>

namespace editor::challenge {
namespace {

using namespace maze::challenge;
using maze::Direction;

/// All our scenes are drawn in this space.
constexpr QRectF stage(0, 0, 1056, 480);

/// The walls that are in sight.
struct View {
    int quarters;
    const char* word;
};
constexpr std::array<View, 3> views{{{0, "Back"}, {3, "Left"}, {1, "Right"}}};

/// Draws the layers of a room from the back to the front, each the maker's if he has it and else ours.
class Stack {
public:
    Stack(QPainter& painter, const Walk& walk, Direction facing, MazeArt& art, const DataFolder* data)
        : painter_(painter), walk_(walk), room_(walk.room()), facing_(facing), art_(art), data_(data) {}

    void draw() {
        const bool outside = walk_.outcome() == maze::Outcome::Won;
        if (!makers(Media::RoomType, room_[Entry::RoomType], " Room.png")) {
            const std::string own =
                outside ? "room-outside" : MazeArt::pictureFor(Media::RoomType, room_[Entry::RoomType]);
            art_.scene(own).render(&painter_, stage);
        }
        if (outside) {
            return;
        }
        for (const View& view : views) {
            drawDecorations(view);
            drawPassage(view);
        }
        drawChest(0, " Rear Left.png", {290, 275, 110, 110});
        drawChest(1, " Rear Right.png", {660, 275, 110, 110});
        if (const std::string& secret = walk_.justRecovered();
            !secret.empty() && !makers(Media::Secret, secret, ".png")) {
            own(MazeArt::pictureFor(Media::Secret, secret),
                walk_.question() ? QRectF(330, 290, 150, 150) : QRectF(438, 270, 180, 180));
        }
        if (const std::string_view name = room_[Entry::Challenger];
            walk_.question() && !name.empty() && !makers(Media::Challenger, name, ".png")) {
            own(MazeArt::pictureFor(Media::Challenger, name), {545, 215, 240, 240});
        }
        drawChest(2, " Front Right.png", {790, 335, 140, 140});
        drawChest(3, " Front Left.png", {170, 335, 140, 140});
        if (const std::string_view light = room_[Entry::Lighting];
            !light.empty() && !makers(Media::Lighting, light, ".png")) {
            own("light-dim", stage);
        }
    }

private:
    Direction wallAt(int quarters) const { return turnedClockwise(facing_, quarters); }
    void own(const std::string& picture, const QRectF& place) {
        art_.scene(picture).render(&painter_, place);
    }

    /// Each is a whole layer, centred on a stage 500 high.
    bool makers(Media media, std::string_view name, const std::string& ending) {
        const QImage image = art_.makersPicture(data_, media, name, ending);
        QRectF place({}, QSizeF(image.size()) * stage.height() / 500);
        place.moveCenter(stage.center());
        painter_.drawImage(place, image);
        return !image.isNull();
    }

    void mirrorFor(const View& view) {
        if (view.quarters == 1) {
            painter_.setTransform(QTransform(-1, 0, 0, 1, stage.width(), 0), true);
        }
    }

    void drawPassage(const View& view) {
        const Passage passage = walk_.passage(room_, wallAt(view.quarters));
        const bool open = passage.door == Door::Open;
        const std::string ending = std::string(" ") + view.word + (open ? " Open.png" : " Closed.png");
        if (passage.door == Door::None || passage.door == Door::Hidden ||
            makers(Media::Passage, passage.type, ending)) {
            return;
        }
        painter_.save();
        mirrorFor(view);
        const std::string side = view.quarters == 0 ? "door-back-" : "door-left-";
        const char* const shut = passage.door == Door::Locked ? "locked" : "closed";
        own(side + (open ? "open" : shut), stage);
        painter_.restore();
    }

    void drawDecorations(const View& view) {
        const Direction wall = wallAt(view.quarters);
        const std::vector<Direction> solvedWalls =
            wallsOf(room_[Entry::SolvedDecorationWalls]).value_or(std::vector<Direction>());
        const bool added = walk_.isSolved(room_) && std::ranges::find(solvedWalls, wall) != solvedWalls.end();
        int place = 0;
        std::vector names{room_[onWall(Entry::Decoration1, wall)], room_[onWall(Entry::Decoration2, wall)]};
        if (added) {
            names.push_back(room_[Entry::SolvedDecoration]);
        }
        for (const std::string_view name : names) {
            if (!name.empty() && !makers(Media::Decoration, name, std::string(" ") + view.word + ".png")) {
                drawOnWall(MazeArt::pictureFor(Media::Decoration, name), view, place++ % 2);
            }
        }
    }

    /// There is a place on either side of the door.
    void drawOnWall(const std::string& picture, const View& view, int place) {
        if (view.quarters == 0) {
            own(picture, {place == 0 ? 305.0 : 631.0, 110, 120, 120});
            return;
        }
        const auto at = [](double x, double share) {
            const double depth = x / 268;
            return QPointF(x, std::lerp(std::lerp(-90, 50, depth), std::lerp(500, 340, depth), share));
        };
        const double left = place == 0 ? 194 : 2;
        const double right = left + 66;
        QTransform perspective;
        QTransform::squareToQuad(
            QPolygonF({at(left, 0.24), at(right, 0.24), at(right, 0.58), at(left, 0.58)}), perspective);
        painter_.save();
        mirrorFor(view);
        painter_.setTransform(perspective, true);
        painter_.drawImage(QRectF(0, 0, 1, 1), art_.sprites().image(picture, 256));
        painter_.restore();
    }

    void drawChest(int quarters, const std::string& ending, const QRectF& place) {
        const std::string_view contents = room_[onWall(Entry::ChestContents, wallAt(quarters))];
        if (contents.empty()) {
            return;
        }
        const bool full = !walk_.isSolved(room_) && !sameWord(contents, "Empty");
        if (!makers(Media::Chest, room_[onWall(Entry::ChestType, wallAt(quarters))], ending)) {
            own(full ? "chest-closed" : "chest-open", place);
            if (!full && !sameWord(contents, "Empty")) {
                const double side = place.width();
                own("treasure", place.adjusted(0.16 * side, -0.04 * side, -0.16 * side, -0.36 * side));
            }
        }
        makers(Media::Contents, full ? contents : "Empty", ending);
    }

    QPainter& painter_;
    const Walk& walk_;
    const Room& room_;
    Direction facing_;
    MazeArt& art_;
    const DataFolder* data_;
};

} // namespace

QImage pictureOfRoom(const Walk& walk, Direction facing, MazeArt& art, const DataFolder* data, QSize room) {
    QImage picture(stage.size().toSize().scaled(room, Qt::KeepAspectRatio), QImage::Format_RGB32);
    picture.fill(Qt::black);
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(picture.width() / stage.width(), picture.height() / stage.height());
    Stack(painter, walk, facing, art, data).draw();
    return picture;
}

RoomScene::RoomScene(std::function<const Walk&()> walk, std::shared_ptr<MazeArt> art, const DataFolder* data)
    : walk_(std::move(walk)), art_(std::move(art)), data_(data) {
    setAccessibleName(tr("The room"));
    setMinimumSize(280, 130);
    setCursor(Qt::PointingHandCursor);
}

void RoomScene::refresh() {
    picture_ = {};
    update();
}

QRect RoomScene::pictureRect() const {
    QRect place({}, stage.size().toSize().scaled(size(), Qt::KeepAspectRatio));
    place.moveCenter(rect().center());
    return place;
}

void RoomScene::paintEvent(QPaintEvent* /*event*/) {
    if (const QSize pixels = pictureRect().size() * devicePixelRatioF();
        picture_.isNull() || drawnFor_ != pixels) {
        drawnFor_ = pixels;
        picture_ = pictureOfRoom(walk_(), walk_().facing(), *art_, data_, pixels);
    }
    QPainter painter(this);
    painter.fillRect(rect(), QColor(0x12, 0x14, 0x1C));
    painter.drawImage(pictureRect(), picture_);
}

void RoomScene::mousePressEvent(QMouseEvent* event) {
    const QPointF at = event->position() - pictureRect().topLeft();
    const double across = at.x() / pictureRect().width();
    if (across < 0.25 || across > 0.75) {
        Q_EMIT wayChosen(across < 0.25 ? 3 : 1);
    } else {
        Q_EMIT wayChosen(at.y() > pictureRect().height() * 0.88 ? 2 : 0);
    }
}

} // namespace editor::challenge
