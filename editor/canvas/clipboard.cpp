#include "editor/canvas/clipboard.h"

#include "editor/common/words.h"

#include <QClipboard>
#include <QDataStream>
#include <QGuiApplication>
#include <QIODevice>
#include <QMimeData>

namespace editor {
namespace {

constexpr qint64 noTile = -1;

QString mimeTypeFor(const maze::Game& game) {
    return QStringLiteral("application/x-mazewright-%1-tiles").arg(toQString(game.id()));
}

std::optional<maze::Stamp> readStamp(const QByteArray& data) {
    QDataStream stream(data);
    qint32 width = 0;
    qint32 height = 0;
    stream >> width >> height;
    if (width <= 0 || height <= 0 ||
        stream.device()->bytesAvailable() / qint64{sizeof(qint64)} != qint64{width} * height) {
        return std::nullopt;
    }
    maze::Stamp stamp({width, height});
    for (const maze::Cell cell : stamp.cells()) {
        qint64 tile = noTile;
        stream >> tile;
        stamp[cell] = tile == noTile ? std::nullopt : std::optional(static_cast<maze::TileId>(tile));
    }
    return stamp;
}

} // namespace

void copyStamp(const maze::Stamp& stamp, const maze::Game& game, const maze::TileSet& tileSet) {
    QByteArray data;
    QDataStream stream(&data, QIODevice::WriteOnly);
    stream << qint32{stamp.width()} << qint32{stamp.height()};
    for (const auto& tile : stamp.values()) {
        stream << (tile ? static_cast<qint64>(*tile) : noTile);
    }
    auto* const mime = new QMimeData;
    mime->setText(toQString(tileSet.toText(stamp)));
    mime->setData(mimeTypeFor(game), data);
    QGuiApplication::clipboard()->setMimeData(mime);
}

maze::Result<maze::Stamp> stampFromClipboard(const maze::Game& game, const maze::TileSet& tileSet) {
    const QClipboard& clipboard = *QGuiApplication::clipboard();
    if (const QMimeData* const mime = clipboard.mimeData()) {
        if (auto stamp = readStamp(mime->data(mimeTypeFor(game)))) {
            return std::move(*stamp);
        }
    }
    return tileSet.fromText(clipboard.text().toStdString());
}

} // namespace editor
