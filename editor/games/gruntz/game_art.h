#pragma once

#include "editor/art/sprites.h"
#include "libmaze/gruntz/art/archive.h"
#include "libmaze/gruntz/format/object.h"

#include <QObject>

namespace editor::gruntz {

/// A picture from the designer's archive.
class RealPicture {
public:
    RealPicture(const maze::gruntz::Picture& picture, bool mirrored, bool inverted);

    /// In tiles, around the object's position.
    QRectF box() const { return box_; }
    /// It lasts until the next call.
    const QImage& at(int tilePixels) const;

private:
    QImage original_;
    QRectF box_;
    mutable QImage scaled_;
    mutable int scaledFor_ = 0;
};

/// The pictures that all open maps share: our own, and the game's if the designer has pointed us to them.
class GameArt : public QObject {
    Q_OBJECT

public:
    Sprites& sprites() { return sprites_; }

    const maze::gruntz::Archive* archive() const { return archive_ ? &*archive_ : nullptr; }
    void setArchive(std::optional<maze::gruntz::Archive> archive);
    /// Grows when the archive changes.
    int generation() const { return generation_; }

    // These are null if the archive has no such picture, or there is none. They last until it changes.
    const RealPicture* realTile(int area, const std::string& folder, int number);
    const RealPicture* realFrame(int area, const std::string& imageSet, int frame = -1, int drawFlags = 0);

    /// A number on a round plate.
    const QImage& plate(int number, int pixels);

Q_SIGNALS:
    void changed();

private:
    Sprites sprites_{QStringLiteral(":/art/gruntz")};
    std::optional<maze::gruntz::Archive> archive_;
    int generation_ = 0;
    using Key = std::tuple<int, std::string, int, int>;
    std::map<Key, std::optional<RealPicture>> tiles_;
    std::map<Key, std::optional<RealPicture>> frames_;
    std::map<std::pair<int, int>, QImage> plates_;
};

} // namespace editor::gruntz
