#include "editor/shell/samples.h"

#include "editor/common/words.h"
#include "libmaze/core/wins.h"
#include "libmaze/games.h"

#include <QDir>

namespace editor {
namespace {

maze::Bytes bytesOfResource(const QString& resource) {
    QFile file(resource);
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : maze::Bytes();
}

} // namespace

QStringList sampleResources() {
    QStringList resources;
    for (const maze::Game* const game : maze::games()) {
        const QDir folder(QStringLiteral(":/samples/") + toQString(game->id()));
        for (const QFileInfo& file : folder.entryInfoList(QDir::Files, QDir::Name)) {
            if (!file.fileName().endsWith(toQString(maze::winSuffix))) {
                resources << file.filePath();
            }
        }
    }
    return resources;
}

QString sampleName(const QString& resource) {
    // The number in front only orders them.
    return QFileInfo(resource).completeBaseName().section(u'-', 1).replace(u'-', u' ');
}

maze::Result<std::unique_ptr<maze::Level>> readSample(const QString& resource) {
    return maze::readLevel(bytesOfResource(resource));
}

maze::Result<maze::Replay> readSampleWin(const QString& resource) {
    return maze::parseReplay(bytesOfResource(resource + toQString(maze::winSuffix)));
}

} // namespace editor
