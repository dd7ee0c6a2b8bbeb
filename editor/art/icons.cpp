#include "editor/art/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace editor {
namespace {

using Draw = std::function<QPixmap(int pixels, QIcon::Mode mode)>;

class Engine final : public QIconEngine {
public:
    explicit Engine(Draw draw) : draw_(std::move(draw)) {}

    QIconEngine* clone() const override { return new Engine(draw_); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        return size.isEmpty() ? QPixmap() : draw_(std::min(size.width(), size.height()), mode);
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        const QRect square(rect.x() + ((rect.width() - side) / 2), rect.y() + ((rect.height() - side) / 2),
                           side, side);
        painter->drawPixmap(square,
                            pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    Draw draw_;
};

QPixmap dimmedIfDisabled(const QImage& image, QIcon::Mode mode) {
    QPixmap pixmap =
        QPixmap::fromImage(image.convertToFormat(QImage::Format_ARGB32_Premultiplied), Qt::NoOpaqueDetection);
    if (mode == QIcon::Disabled) {
        QPainter painter(&pixmap);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.fillRect(pixmap.rect(), QColor(0, 0, 0, 85));
    }
    return pixmap;
}

QPixmap drawSvg(const QString& name, int pixels, QIcon::Mode mode) {
    const QString color =
        QGuiApplication::palette()
            .color(mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText)
            .name();
    const QString key =
        QStringLiteral("icon %1 %2 %3 %4").arg(name, color).arg(pixels).arg(mode == QIcon::Disabled);
    QPixmap pixmap;
    if (QFile file(QStringLiteral(":/icons/%1.svg").arg(name));
        !QPixmapCache::find(key, &pixmap) && file.open(QIODevice::ReadOnly)) {
        QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        QSvgRenderer(file.readAll().replace("currentColor", color.toLatin1())).render(&painter);
        painter.end();
        pixmap = dimmedIfDisabled(image, mode);
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

} // namespace

QIcon icon(const char* name) {
    return QIcon(new Engine([file = QString::fromLatin1(name)](int pixels, QIcon::Mode mode) {
        return drawSvg(file, pixels, mode);
    }));
}

QIcon iconOf(maze::Severity severity) {
    return icon(std::string(nameOf(severity)).c_str());
}

QIcon lazyIcon(std::function<QImage(int)> draw) {
    return QIcon(new Engine([draw = std::move(draw)](int pixels, QIcon::Mode mode) {
        return dimmedIfDisabled(draw(pixels), mode);
    }));
}

} // namespace editor
