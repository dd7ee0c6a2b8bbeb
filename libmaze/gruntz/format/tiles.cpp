#include "libmaze/gruntz/format/tiles.h"

namespace maze::gruntz {
namespace {

/// So many tiles in a row have these attributes in areas 1 and 8.
struct Run {
    int tiles;
    int inArea1;
    int inArea8;
};

/// From tile 0 on. Each entry is {tiles, attribute in area 1, attribute in area 8}.
constexpr std::array<Run, 148> standardAttributes{
    {{39, 0, 0},    {30, 1, 1},    {1, 2, 1},     {4, 1, 1},     {1, 2, 1},     {2, 1, 1},     {4, 30, 30},
     {9, 31, 31},   {2, 0, 0},     {7, 31, 31},   {3, 31, 4},    {13, 4, 4},    {1, 4, 0},     {24, 4, 4},
     {1, 1, 4},     {1, 1, 1},     {2, 1, 36},    {6, 36, 36},   {2, 1, 36},    {2, 36, 36},   {1, 1, 36},
     {1, 36, 36},   {1, 1, 36},    {2, 10, 10},   {1, 1, 36},    {1, 36, 36},   {1, 1, 36},    {1, 3, 36},
     {1, 36, 36},   {1, 1, 36},    {2, 10, 10},   {1, 3, 36},    {1, 36, 36},   {1, 1, 36},    {2, 36, 36},
     {2, 1, 36},    {6, 36, 36},   {2, 2, 36},    {9, 33, 33},   {2, 32, 32},   {2, 0, 0},     {1, 34, 34},
     {1, 35, 35},   {1, 34, 34},   {1, 35, 35},   {2, 1, 1},     {1, 15, 15},   {1, 16, 16},   {1, 17, 17},
     {1, 18, 18},   {1, 11, 11},   {1, 12, 12},   {1, 13, 13},   {1, 14, 14},   {1, 19, 19},   {3, 0, 0},
     {1, 93, 93},   {1, 94, 94},   {1, 65, 65},   {1, 66, 66},   {1, 57, 57},   {1, 58, 58},   {2, 0, 0},
     {1, 51, 51},   {1, 52, 52},   {1, 53, 53},   {1, 54, 54},   {1, 51, 51},   {1, 52, 52},   {1, 53, 53},
     {1, 54, 54},   {1, 51, 51},   {1, 52, 52},   {1, 53, 53},   {1, 54, 54},   {1, 51, 51},   {1, 52, 52},
     {1, 53, 53},   {1, 54, 54},   {1, 55, 55},   {1, 56, 56},   {1, 59, 59},   {1, 60, 60},   {1, 61, 61},
     {1, 62, 62},   {1, 63, 63},   {1, 64, 64},   {1, 95, 95},   {1, 96, 96},   {1, 97, 97},   {1, 98, 98},
     {1, 99, 99},   {1, 100, 100}, {1, 101, 101}, {1, 102, 102}, {1, 103, 103}, {1, 104, 104}, {1, 105, 105},
     {1, 106, 106}, {1, 107, 107}, {1, 108, 108}, {1, 109, 109}, {1, 110, 110}, {1, 111, 111}, {1, 112, 112},
     {1, 113, 113}, {1, 114, 114}, {1, 115, 115}, {1, 116, 116}, {1, 0, 34},    {2, 0, 0},     {1, 1, 1},
     {1, 0, 0},     {2, 1, 1},     {1, 0, 0},     {3, 1, 1},     {2, 0, 0},     {2, 1, 1},     {4, 0, 0},
     {9, 33, 33},   {6, 0, 0},     {1, 150, 150}, {1, 154, 154}, {1, 151, 151}, {1, 152, 152}, {1, 153, 153},
     {1, 151, 151}, {2, 152, 152}, {3, 153, 153}, {1, 151, 151}, {2, 152, 152}, {3, 153, 153}, {1, 151, 151},
     {2, 152, 152}, {3, 153, 153}, {1, 151, 151}, {2, 152, 152}, {3, 153, 153}, {571, 0, 0},   {1, 10, 10},
     {1, 11, 11},   {1, 12, 12},   {1, 13, 13},   {1, 14, 14},   {1, 15, 15},   {1, 16, 16},   {1, 17, 17},
     {1, 18, 18}}};

} // namespace

bool isSafeGround(Attribute attribute) {
    const bool raisedPyramid = isBetween(attribute, Attribute::FirstPyramid, Attribute::LastPyramid) &&
                               static_cast<int>(attribute) % 2 == 1;
    const bool deadly = attribute == Attribute::Death || attribute == Attribute::SunkDeathBridge ||
                        attribute == Attribute::SunkAutomaticDeathBridge;
    const bool rough =
        isBetween(attribute, Attribute::Rock, Attribute::Shore) && attribute != Attribute::Mound;
    return attribute != Attribute::Solid && !raisedPyramid && !deadly && !rough && !isWater(attribute) &&
           !isFort(attribute) && !isBetween(attribute, Attribute::FirstFixedArrow, Attribute::CrossArrow) &&
           !isBetween(attribute, Attribute::OneBrick, Attribute::FixedPyramid);
}

bool hasPicture(int number) {
    constexpr std::array<std::pair<int, int>, 8> pictures{
        {{1, 36}, {39, 84}, {90, 95}, {97, 140}, {142, 181}, {191, 209}, {213, 218}, {221, 294}}};
    constexpr int brickPad = 301;
    return (number >= brickPad && number <= brickPad + 1) || isBrick(number) ||
           std::ranges::any_of(pictures,
                               [&](auto range) { return number >= range.first && number <= range.second; });
}

Attribute attributeOf(const Wwd& wwd, TileId tile) {
    if (tile == emptyTile) {
        return Attribute::Death;
    }
    const auto number = static_cast<std::size_t>(numberOf(tile));
    if (!wwd.table || number >= wwd.table->records.size() ||
        wordAt(wwd.table->records[number], 0) == TileTable::maskType) {
        return Attribute::Clear;
    }
    const std::uint32_t attribute = wordAt(wwd.table->records[number], TileTable::recordStart);
    return attribute <= 0xFF ? static_cast<Attribute>(attribute) : Attribute::Clear;
}

TileTable standardTable(int area) {
    TileTable table;
    putWord(table.head, 0, TileTable::headSize);
    for (const Run& run : standardAttributes) {
        Bytes record;
        for (const int word : {1, 0, tileSide, tileSide, area <= 4 ? run.inArea1 : run.inArea8}) {
            appendWord(record, word);
        }
        table.records.insert(table.records.end(), static_cast<std::size_t>(run.tiles), record);
    }
    if (area > 4) {
        // It looks like the void around it. The real map of area 8 makes an invisible path of it.
        constexpr std::size_t plainVoid = 115;
        putWord(table.records[plainVoid], TileTable::recordStart, static_cast<int>(Attribute::Death));
    }
    return table;
}

} // namespace maze::gruntz
