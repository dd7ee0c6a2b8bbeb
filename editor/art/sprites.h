#pragma once

#include <QImage>

#include <list>
#include <map>
#include <memory>
#include <string>
#include <vector>

class QSvgRenderer;

namespace editor {

enum class Quality : std::uint8_t {
    Sharp,
    /// While zooming: a picture may be scaled from another size instead of being drawn afresh.
    Draft
};

enum class SpriteId : std::uint32_t {};

/// The SVG pictures of one folder, each drawn the first time that it is needed at a size.
class Sprites {
public:
    /// 96 units of a picture are one tile.
    explicit Sprites(QString folder);
    ~Sprites();

    /// A name such as "flag#ff8000" gives that colour to whatever is #ff00ff in the picture. It is turned
    /// clockwise by `quarters`, and drawn at `scale` times its size.
    SpriteId idOf(std::string_view name, int quarters = 0, double scale = 1);

    /// Premultiplied. The reference lasts until the next call.
    const QImage& image(SpriteId id, int tilePixels, Quality quality = Quality::Sharp);
    const QImage& image(std::string_view name, int tilePixels, Quality quality = Quality::Sharp) {
        return image(idOf(name), tilePixels, quality);
    }

private:
    struct Picture {
        QString file;
        QByteArray tint;
        int quarters = 0;
        double scale = 1;
        std::unique_ptr<QSvgRenderer> renderer;
        /// What drafts are scaled from.
        QImage lastSharp;
    };
    struct Raster {
        QImage image;
        Quality quality = Quality::Draft;
    };
    struct Sheet {
        int tilePixels = 0;
        std::vector<Raster> rasters;
    };

    Sheet& sheetFor(int tilePixels);
    static Raster draw(Picture& picture, int tilePixels, Quality quality);

    QString folder_;
    std::map<std::string, SpriteId, std::less<>> ids_;
    std::vector<Picture> pictures_;
    /// Most recently used first.
    std::list<Sheet> sheets_;
};

/// Premultiplied pixels. A QImage takes longer to say where its pixels are than a small tile takes to draw.
template <typename Pixel>
struct PixelRows {
    Pixel* first = nullptr;
    qsizetype stride = 0;

    PixelRows from(QPoint corner) const { return {first + (corner.y() * stride) + corner.x(), stride}; }
};
PixelRows<QRgb> pixelRowsOf(QImage& image);
PixelRows<const QRgb> pixelRowsOf(const QImage& image);

/// Draws the part `from` of `sprite` over `target`, within which it must lie. Both are premultiplied. For
/// small tiles this is many times faster than a painter.
void blit(QImage& target, QPoint at, const QImage& sprite, QRect from);
/// The same for a whole sprite, which may reach beyond the target.
void blit(QImage& target, QPoint at, const QImage& sprite);

} // namespace editor
