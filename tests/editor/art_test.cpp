#include "editor/art/icons.h"
#include "editor/games/mcminos/board_art.h"
#include "libmaze/mcminos/format/keys.h"
#include "tests/editor/designer.h"

#include <QPainter>
#include <QRegularExpression>

using namespace testing;

namespace {

/// How many pixels differ clearly, by brightness alone.
int distance(const QImage& a, const QImage& b) {
    int count = 0;
    for (const maze::Cell pixel : maze::Area{{}, {a.width(), a.height()}}) {
        count += std::abs(qGray(a.pixel(pixel.x, pixel.y)) - qGray(b.pixel(pixel.x, pixel.y))) > 32 ? 1 : 0;
    }
    return count;
}

} // namespace

class ArtTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyTileDiffersFromEveryOtherAt16PixelsWithoutColour() {
        editor::mcminos::BoardArt art;
        std::vector<std::pair<std::string, QImage>> seen;
        for (const maze::TileKind& kind : maze::mcminos::tileSet().kinds()) {
            QImage image = art.sprites().image("background-pavement", 16).copy(0, 0, 16, 16);
            editor::blit(image, {}, art.picture(maze::mcminos::tileOf(kind.id), 16), image.rect());
            for (const auto& [name, other] : seen) {
                QVERIFY2(distance(image, other) >= 12, (kind.name + " looks like " + name).c_str());
            }
            seen.emplace_back(kind.name, image);
        }
    }

    void everyPictureDrawsAndKeepsToWhatQtSvgKnows() {
        const QRegularExpression unsupported("<(clipPath|mask|filter|pattern|style|text|image)\\b");
        editor::mcminos::BoardArt art;
        for (const QFileInfo& file : QDir(":/art/mcminos").entryInfoList(QDir::Files)) {
            QFile svg(file.filePath());
            QVERIFY(svg.open(QIODevice::ReadOnly));
            QVERIFY2(!QString(svg.readAll()).contains(unsupported), qPrintable(file.fileName()));
            const QImage image = art.sprites().image(file.baseName().toStdString(), 24);
            QImage nothing = image;
            nothing.fill(Qt::transparent);
            QVERIFY2(image != nothing, qPrintable(file.fileName()));
        }
        for (const maze::Choice& choice : maze::mcminos::headerField("BACK")->choices) {
            QCOMPARE(art.sprites().image(choice.picture, 10).size(), QSize(20, 20));
        }
    }

    void everyCommandsIconExists() {
        const Designer me;
        for (const auto& entry : me.window->commands().entries()) {
            QVERIFY2(entry.command.icon == nullptr || !entry.action->icon().pixmap(20).isNull(),
                     entry.command.id.c_str());
        }
    }

    void blittingAgreesWithThePainter() {
        editor::mcminos::BoardArt art;
        QImage blitted = art.sprites().image("background-sand", 16);
        QImage painted = blitted.copy();
        const QImage sprite = art.sprites().image("aura-power", 24);
        editor::blit(blitted, {3, 5}, sprite, {2, 1, 20, 22});
        QPainter(&painted).drawImage(QPoint(3, 5), sprite, {2, 1, 20, 22});
        for (const maze::Cell pixel : maze::Area{{}, {32, 32}}) {
            QVERIFY(std::abs(qGray(blitted.pixel(pixel.x, pixel.y)) -
                             qGray(painted.pixel(pixel.x, pixel.y))) <= 1);
        }
    }
};

MAZE_SUITE(ArtTest)
#include "art_test.moc"
