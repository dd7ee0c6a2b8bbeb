#include "editor/games/gruntz/game_art.h"

#include <QPainter>

namespace editor::gruntz {

using maze::gruntz::tileSide;

RealPicture::RealPicture(const maze::gruntz::Picture& picture, bool mirrored, bool inverted)
    : original_(QImage(reinterpret_cast<const uchar*>(picture.pixels.data()), picture.size.width,
                       picture.size.height, QImage::Format_ARGB32_Premultiplied)
                    .copy()
                    .mirrored(mirrored, inverted)) {
    const QPoint corner((mirrored ? -picture.offset.x : picture.offset.x) - (picture.size.width / 2),
                        (inverted ? -picture.offset.y : picture.offset.y) - (picture.size.height / 2));
    box_ = {QPointF(corner) / tileSide, QSizeF(original_.size()) / tileSide};
    if (std::ranges::find(picture.pixels, 0U) == picture.pixels.end()) {
        original_.reinterpretAsFormat(QImage::Format_RGB32);
    }
}

const QImage& RealPicture::at(int tilePixels) const {
    if (scaledFor_ != tilePixels) {
        scaledFor_ = tilePixels;
        scaled_ =
            original_.scaled((box_.size() * tilePixels).toSize().expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                             tilePixels % tileSide == 0 ? Qt::FastTransformation : Qt::SmoothTransformation);
    }
    return scaled_;
}

void GameArt::setArchive(std::optional<maze::gruntz::Archive> archive) {
    archive_ = std::move(archive);
    tiles_.clear();
    frames_.clear();
    ++generation_;
    Q_EMIT changed();
}

const RealPicture* GameArt::realTile(int area, const std::string& folder, int number) {
    if (!archive_) {
        return nullptr;
    }
    const auto [entry, isNew] = tiles_.try_emplace({area, folder, number, 0});
    if (isNew) {
        const auto picture = archive_->tile(area, folder, number);
        if (picture && picture->size == maze::Size{tileSide, tileSide}) {
            entry->second.emplace(*picture, false, false);
        }
    }
    return entry->second ? &*entry->second : nullptr;
}

const RealPicture* GameArt::realFrame(int area, const std::string& imageSet, int frame, int drawFlags) {
    using maze::gruntz::draw_flag::inverted;
    using maze::gruntz::draw_flag::mirrored;
    if (!archive_) {
        return nullptr;
    }
    const auto [entry, isNew] =
        frames_.try_emplace({area, imageSet, frame, drawFlags & (mirrored | inverted)});
    if (isNew) {
        if (const auto picture = archive_->frame(area, imageSet, frame)) {
            entry->second.emplace(*picture, (drawFlags & mirrored) != 0, (drawFlags & inverted) != 0);
        }
    }
    return entry->second ? &*entry->second : nullptr;
}

const QImage& GameArt::plate(int number, int pixels) {
    constexpr std::size_t mostPlates = 2000;
    if (plates_.size() > mostPlates) {
        plates_.clear();
    }
    QImage& image = plates_[{number, pixels}];
    if (image.isNull()) {
        QFont font;
        font.setPixelSize(std::max(1, pixels * 7 / 10));
        font.setBold(true);
        const QString text = QString::number(number);
        image = QImage(std::max(pixels, QFontMetrics(font).horizontalAdvance(text) + (pixels / 3)), pixels,
                       QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        const double rim = std::max(1.0, pixels / 14.0);
        painter.setPen(QPen(QColor(0x1A, 0x16, 0x2B), rim));
        painter.setBrush(number > 0 ? Qt::white : QColor(0xFF, 0xB8, 0x30));
        painter.drawRoundedRect(QRectF(image.rect()).adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2),
                                pixels / 2.0, pixels / 2.0);
        painter.setFont(font);
        painter.drawText(image.rect(), Qt::AlignCenter, text);
    }
    return image;
}

} // namespace editor::gruntz
