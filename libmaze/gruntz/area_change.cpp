#include "libmaze/gruntz/area_change.h"

#include "libmaze/gruntz/fields.h"
#include "libmaze/gruntz/format/tiles.h"
#include "libmaze/gruntz/objects/logic_table.h"
#include "libmaze/gruntz/objects/views.h"
#include "libmaze/gruntz/terrain/landscape.h"

namespace maze::gruntz {
namespace {

class Translator {
public:
    Translator(int oldArea, int newArea)
        : old_(edgeTable(oldArea)), new_(edgeTable(newArea)),
          changesStyle_((oldArea <= 4) != (newArea <= 4)) {}

    /// `seen` is what the tiles round it make of the cell. It decides among several readings.
    TileId translated(TileId tile, std::optional<Edge> seen = {}) const {
        const auto edge = seen && old_.shows(tile, *seen) ? seen : old_.edgeOf(tile);
        if (!edge || edge->family == Family::SecondGround || stairsOf(tile)) {
            return tile;
        }
        // A variant is kept, unless it would be of another style there, or have no picture.
        const bool isOpenWater = edge->family == Family::Water && edge->shape.isFull();
        const bool isNumberedAlike =
            old_.tileFor(*edge) == new_.tileFor(*edge) && (!changesStyle_ || isOpenWater);
        return isNumberedAlike && new_.shows(tile, *edge) ? tile : new_.tileFor(*edge);
    }

    void translateTiles(TileGrid& tiles) const {
        const Landscape landscape = readLandscape(tiles, old_, {});
        for (const Cell cell : tiles.cells()) {
            tiles[cell] = translated(tiles[cell], landscape.edgeAt(cell));
        }
    }

    void translateHiddenTiles(Object& object) const {
        if (hasLogic(object, Logic::CoveredPowerup)) {
            translateNumber(object, CoveredPowerup::revealedTile);
        } else if (hasLogic(object, Logic::TileSecretTrigger)) {
            translateNumber(object, SecretTrigger::temporaryTile);
        } else if (hasLogic(object, Logic::GiantRock)) {
            for (const Cell part : threeByThree) {
                translateNumber(object, GiantRock::revealedTile(part));
            }
        }
    }

private:
    void translateNumber(Object& object, NumberProperty property) const {
        const TileId tile = translated(static_cast<TileId>(property(object)));
        // An object cannot name the empty tile. These two are deadly in the standard tables of their areas.
        const TileId plainDeath =
            new_.shows(tile::death, insideOf(Material::Death)) ? tile::death : TileId{114};
        if (property(object) > 0) {
            property.set(object, static_cast<int>(tile == emptyTile ? plainDeath : tile));
        }
    }

    const EdgeTable& old_;
    const EdgeTable& new_;
    bool changesStyle_;
};

void translateTable(TileTable& table, int oldArea, int newArea) {
    const TileTable before = standardTable(oldArea);
    const TileTable after = standardTable(newArea);
    for (std::size_t number = 0; number < std::min(table.records.size(), before.records.size()); ++number) {
        if (table.records[number] == before.records[number]) {
            table.records[number] = after.records[number];
        }
    }
}

} // namespace

void translateTerrain(std::span<CellEdit> tiles, std::span<Object> objects, int oldArea, int newArea) {
    const Translator translator(oldArea, newArea);
    for (CellEdit& edit : tiles) {
        edit.tile = translator.translated(edit.tile);
    }
    for (Object& object : objects) {
        translator.translateHiddenTiles(object);
    }
}

void translateTerrain(Wwd& wwd, int oldArea) {
    WwdPlane& plane = wwd.planes[wwd.mainPlane().value()];
    const Translator translator(oldArea, areaOf(wwd));
    if (!plane.tiles.size().empty()) {
        translator.translateTiles(plane.tiles);
    }
    for (Object& object : plane.objects) {
        translator.translateHiddenTiles(object);
    }
    if (wwd.table) {
        translateTable(*wwd.table, oldArea, areaOf(wwd));
    }
}

} // namespace maze::gruntz
