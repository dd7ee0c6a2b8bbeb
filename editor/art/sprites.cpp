#include "editor/art/sprites.h"

#include "editor/common/words.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

#include <bit>
#include <cstring>

namespace editor {
namespace {

constexpr int unitsPerTile = 96;
constexpr std::size_t mostSheets = 12;

/// Source over, for premultiplied pixels: two channels at a time.
QRgb over(QRgb source, QRgb target) {
    const auto rest = static_cast<unsigned>(255 - qAlpha(source));
    const auto scaled = [rest](QRgb pair) {
        const QRgb product = ((pair & 0x00FF00FFU) * rest) + 0x00800080U;
        return ((product + ((product >> 8U) & 0x00FF00FFU)) >> 8U) & 0x00FF00FFU;
    };
    return source + scaled(target) + (scaled(target >> 8U) << 8U);
}

#ifdef __GNUC__
using FourPixels = std::uint32_t __attribute__((vector_size(16)));
using Channels = std::uint16_t __attribute__((vector_size(16)));

/// The same sum, for four pixels and without a branch.
FourPixels over(FourPixels source, FourPixels target) {
    const FourPixels clear = ~source >> 24U;
    const auto rest = std::bit_cast<Channels>(clear | (clear << 16U));
    const auto scaled = [rest](Channels channels) {
        const Channels product = (channels * rest) + 0x80;
        return (product + (product >> 8)) >> 8;
    };
    const auto pairs = std::bit_cast<Channels>(target);
    return source + std::bit_cast<FourPixels>(scaled(pairs & 0xFF) | (scaled(pairs >> 8) << 8));
}
#endif

void blendRow(const QRgb* source, QRgb* target, int width) {
    int x = 0;
#ifdef __GNUC__
    for (FourPixels front{}, back{}; x + 4 <= width; x += 4) {
        std::memcpy(&front, source + x, sizeof front);
        // Only in a large sprite are the clear and the solid stretches long enough for a branch to pay.
        constexpr std::uint64_t solid = 0xFF000000FF000000U;
        const auto [left, right] = std::bit_cast<std::array<std::uint64_t, 2>>(front);
        if (width > 40 && (left | right) == 0) {
            continue;
        }
        if (width <= 40 || (left & right & solid) != solid) {
            std::memcpy(&back, target + x, sizeof back);
            front = over(front, back);
        }
        std::memcpy(target + x, &front, sizeof front);
    }
#endif
    for (; x < width; ++x) {
        target[x] = over(source[x], target[x]);
    }
}

} // namespace

Sprites::Sprites(QString folder) : folder_(std::move(folder)) {}

Sprites::~Sprites() = default;

SpriteId Sprites::idOf(std::string_view name, int quarters, double scale) {
    std::string key(name);
    if (quarters != 0 || scale != 1) {
        key += {' ', static_cast<char>(quarters), static_cast<char>(scale * 50)};
    }
    const auto [entry, isNew] = ids_.try_emplace(std::move(key), static_cast<SpriteId>(pictures_.size()));
    if (isNew) {
        const std::size_t colour = std::min(name.size(), name.find('#'));
        pictures_.push_back({QStringLiteral("%1/%2.svg").arg(folder_, toQString(name.substr(0, colour))),
                             toQString(name.substr(colour)).toLatin1(),
                             quarters,
                             scale,
                             nullptr,
                             {}});
    }
    return entry->second;
}

Sprites::Sheet& Sprites::sheetFor(int tilePixels) {
    const auto found = std::ranges::find(sheets_, tilePixels, &Sheet::tilePixels);
    if (found == sheets_.end()) {
        sheets_.push_front({tilePixels, {}});
        sheets_.resize(std::min(sheets_.size(), mostSheets));
    } else if (found != sheets_.begin()) {
        sheets_.splice(sheets_.begin(), sheets_, found);
    }
    return sheets_.front();
}

const QImage& Sprites::image(SpriteId id, int tilePixels, Quality quality) {
    const auto index = static_cast<std::size_t>(id);
    std::vector<Raster>& rasters = sheetFor(tilePixels).rasters;
    if (index >= rasters.size()) {
        rasters.resize(pictures_.size());
    }
    Raster& raster = rasters[index];
    if (raster.quality == Quality::Draft && (quality == Quality::Sharp || raster.image.isNull())) {
        raster = draw(pictures_[index], tilePixels, quality);
    }
    return raster.image;
}

Sprites::Raster Sprites::draw(Picture& picture, int tilePixels, Quality quality) {
    if (!picture.renderer) {
        QFile file(picture.file);
        QByteArray svg = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        picture.renderer = std::make_unique<QSvgRenderer>(
            picture.tint.isEmpty() ? svg : svg.replace("#ff00ff", picture.tint));
    }
    const QSize size = (picture.renderer->viewBox().size() / unitsPerTile).expandedTo({1, 1}) *
                       std::max(1, qRound(tilePixels * picture.scale));
    // A picture made for the minimap is too coarse to enlarge.
    if (quality == Quality::Draft && picture.lastSharp.width() * 3 >= size.width()) {
        return {picture.lastSharp.scaled(size), Quality::Draft};
    }
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    picture.renderer->render(&painter);
    painter.end();
    if (picture.quarters != 0) {
        image = image.transformed(QTransform().rotate(90 * picture.quarters));
    }
    picture.lastSharp = image;
    return {image, Quality::Sharp};
}

PixelRows<QRgb> pixelRowsOf(QImage& image) {
    return {reinterpret_cast<QRgb*>(image.bits()), image.bytesPerLine() / qsizetype{sizeof(QRgb)}};
}

PixelRows<const QRgb> pixelRowsOf(const QImage& image) {
    return {reinterpret_cast<const QRgb*>(image.constBits()), image.bytesPerLine() / qsizetype{sizeof(QRgb)}};
}

void blit(QImage& target, QPoint at, const QImage& sprite, QRect from) {
    Q_ASSERT(sprite.rect().contains(from) && target.rect().contains(QRect(at, from.size())));
    const PixelRows<QRgb> below = pixelRowsOf(target).from(at);
    const PixelRows<const QRgb> above = pixelRowsOf(sprite).from(from.topLeft());
    for (int y = 0; y < from.height(); ++y) {
        blendRow(above.from({0, y}).first, below.from({0, y}).first, from.width());
    }
}

void blit(QImage& target, QPoint at, const QImage& sprite) {
    if (const QRect part = sprite.rect() & target.rect().translated(-at); !part.isEmpty()) {
        blit(target, at + part.topLeft(), sprite, part);
    }
}

} // namespace editor
