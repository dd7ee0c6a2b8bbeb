#include "editor/games/gruntz/terrain/area_style.h"
#include "editor/games/gruntz/terrain_art.h"
#include "libmaze/gruntz/format/tiles.h"
#include "tests/editor/designer.h"

#include <QRegularExpression>

using namespace testing;
using editor::Quality;
using maze::TileId;
using maze::gruntz::Edge;
using maze::gruntz::edgeTable;
using maze::gruntz::Family;
using maze::gruntz::Shape;

namespace {

constexpr std::array families{Family::SecondGround, Family::Cliff, Family::Water, Family::Death};
constexpr QRgb behind = 0xFFFF00FF;

std::vector<Shape> edgeShapes() {
    std::vector<Shape> shapes;
    for (unsigned bits = 1; bits < maze::gruntz::fullShape.bits(); ++bits) {
        if (!Shape(bits).isSaddle()) {
            shapes.emplace_back(bits);
        }
    }
    return shapes;
}

maze::Plane planeOf(maze::Size size, TileId tile) {
    return {maze::TileGrid(size, tile), {size}};
}

/// The art of one area.
struct Artist {
    explicit Artist(int area) : art(std::make_shared<editor::gruntz::GameArt>(), {}, area, true) {}

    QImage draw(const maze::Plane& plane, int pixels, Quality quality = Quality::Sharp) {
        QImage image(QSize(plane.tiles.width(), plane.tiles.height()) * pixels, QImage::Format_RGB32);
        image.fill(behind);
        art.draw(image, plane, 0, plane.tiles.cells(), pixels, quality);
        return image;
    }

    QImage draw(TileId tile, int pixels) { return draw(planeOf({1, 1}, tile), pixels); }
    QImage draw(Edge edge, int pixels) { return draw(edgeTable(art.area()).tileFor(edge), pixels); }

    editor::gruntz::TerrainArt art;
};

int difference(QRgb a, QRgb b) {
    return std::max(
        {std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
}

int differingPixels(const QImage& a, const QImage& b) {
    int count = 0;
    for (const maze::Cell pixel : maze::Area{{}, {a.width(), a.height()}}) {
        count += difference(a.pixel(pixel.x, pixel.y), b.pixel(pixel.x, pixel.y)) > 24 ? 1 : 0;
    }
    return count;
}

} // namespace

class TerrainArtTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<int>("area");
        for (int area = 1; area <= 8; ++area) {
            QTest::addRow("area %d", area) << area;
        }
    }

    void aTileLooksTheSameWhateverLiesRoundIt() {
        QFETCH_GLOBAL(const int, area);
        Artist artist(area);
        const QRect middle(16, 16, 16, 16);
        for (int number = 1; number <= 285; ++number) {
            maze::Plane plane = planeOf({3, 3}, static_cast<TileId>(number));
            const QImage amongItsLike = artist.draw(plane, 16).copy(middle);
            plane = planeOf({3, 3}, maze::gruntz::tile::ground);
            plane.tiles[{1, 1}] = static_cast<TileId>(number);
            QCOMPARE(artist.draw(plane, 16).copy(middle), amongItsLike);
        }
    }

    void everyShapeDiffersFromEveryOtherAndFromGround() {
        QFETCH_GLOBAL(const int, area);
        Artist artist(area);
        std::map<TileId, QImage> seen{
            {maze::gruntz::tile::ground, artist.draw(maze::gruntz::tile::ground, 16)}};
        for (const Family family : families) {
            for (const Shape shape : edgeShapes()) {
                const TileId tile = edgeTable(area).tileFor({family, shape});
                const QImage image = artist.draw(tile, 16);
                for (const auto& [other, picture] : seen) {
                    QVERIFY2(other == tile || differingPixels(image, picture) >= 12,
                             qPrintable(QString("%1 looks like %2")
                                            .arg(maze::gruntz::numberOf(tile))
                                            .arg(maze::gruntz::numberOf(other))));
                }
                seen.emplace(tile, image);
            }
        }
    }

    void eachCornerOfAShoreShowsWhatItsShapeSays() {
        QFETCH_GLOBAL(const int, area);
        Artist artist(area);
        const QImage ground = artist.draw(maze::gruntz::tile::ground, 48);
        const QImage water = artist.draw(maze::gruntz::tile::water, 48);
        for (const Shape shape : edgeShapes()) {
            const QImage shore = artist.draw({Family::Water, shape}, 48);
            for (const maze::gruntz::Corner corner : maze::gruntz::allCorners) {
                const QPoint at = QPoint(offsetOf(corner).x, offsetOf(corner).y) * 47;
                QCOMPARE_LE(difference(shore.pixel(at), (shape.has(corner) ? water : ground).pixel(at)), 12);
            }
        }
    }

    void theBackPlaneShowsInsideARimOnlyWhereThereIsOne() {
        QFETCH_GLOBAL(const int, area);
        Artist artist(area);
        const bool hasBackPlane = area == 4 || area == 5 || area == 8;
        const maze::Plane rim = planeOf({1, 1}, edgeTable(area).tileFor({Family::Death, Shape(0b0101)}));
        const QImage image = artist.draw(rim, 32);
        QVERIFY(image.pixel(1, 16) != behind);
        QCOMPARE(image.pixel(31, 16) == behind, hasBackPlane);
        QCOMPARE(artist.art.covers(rim, rim.tiles.cells()), !hasBackPlane);
    }

    void aDraftIsSharpenedAfterwards() {
        QFETCH_GLOBAL(const int, area);
        Artist artist(area);
        const maze::Plane cliff = planeOf({1, 1}, edgeTable(area).tileFor({Family::Cliff, Shape(0b0001)}));
        const QImage coarse = artist.draw(cliff, 16);
        QCOMPARE(artist.draw(cliff, 32, Quality::Draft), coarse.scaled(32, 32));
        QCOMPARE(artist.draw(cliff, 32), Artist(area).draw(cliff, 32));
    }

    void theAreasTexturesExistAndKeepToWhatQtSvgKnows() {
        QFETCH_GLOBAL(const int, area);
        const QRegularExpression unsupported("<(clipPath|mask|filter|pattern|style|text|image)\\b");
        for (const char* const part : {"ground", "ground-detail", "second", "pit", "pit-detail"}) {
            QFile svg(
                QString(":/art/gruntz/terrain-%1-%2.svg").arg(editor::gruntz::styleOf(area).name, part));
            QVERIFY(svg.open(QIODevice::ReadOnly));
            QVERIFY(!QString(svg.readAll()).contains(unsupported));
        }
    }

    void contoursOfTilesThatFitMeetAtTheirBorder() {
        QFETCH_GLOBAL(const int, area);
        const editor::gruntz::AreaStyle& style = editor::gruntz::styleOf(area);
        const editor::gruntz::Contour contour{0.3, 0.1, style.lipTrim};
        // Where it crosses a side may depend on nothing but the two corners of that side.
        std::map<std::pair<bool, bool>, double> crossings;
        for (const Shape shape : edgeShapes()) {
            const QPolygonF line = editor::gruntz::EdgeOutline(shape, style.squareness).line(contour);
            for (const QPointF end : {line.front(), line.back()}) {
                const QPointF place = end / editor::gruntz::tileUnits;
                const bool isUpright = std::abs(std::remainder(place.x(), 1)) < 1e-6;
                QCOMPARE_LT(std::abs(std::remainder(isUpright ? place.x() : place.y(), 1)), 1e-6);
                const int first = isUpright ? qRound(place.x()) : 2 * qRound(place.y());
                const double crossing = isUpright ? place.y() : place.x();
                const std::pair side(isUpright, shape.has(static_cast<maze::gruntz::Corner>(first)));
                QCOMPARE_LT(std::abs(crossings.try_emplace(side, crossing).first->second - crossing), 1e-6);
            }
        }
    }
};

MAZE_SUITE(TerrainArtTest)
#include "terrain_art_test.moc"
