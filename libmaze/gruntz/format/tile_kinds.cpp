#include "libmaze/gruntz/format/tile_kinds.h"

#include "libmaze/core/painting.h"
#include "libmaze/core/strings.h"
#include "libmaze/gruntz/format/tiles.h"
#include "libmaze/gruntz/terrain/turning.h"

#include <map>

namespace maze::gruntz {
namespace {

using enum Surface;
using Ranges = std::initializer_list<std::pair<int, int>>;

/// The kinds in the order of the palette.
class Table {
public:
    std::vector<TileKind> kinds;
    std::map<TileId, TileLook> looks;

    Table() {
        addObstacles();
        addSwitches();
        addPyramids();
        addArrowsAndBridges();
        addBricks();
        addTerrain();
        addVariants();
    }

private:
    void add(int number, Surface surface, const std::string& overlay, const Text& label, const Text& help) {
        const auto id = static_cast<TileId>(number);
        if (looks.try_emplace(id, TileLook{surface, overlay.empty() ? "" : "tile-" + overlay, variants_})
                .second) {
            kinds.push_back({id, overlay, label, help, group_, std::to_string(number)});
        }
    }

    void addOnBoth(int number, int alternate, const std::string& overlay, const Text& label,
                   const Text& help) {
        add(number, Ground, overlay, label, help);
        add(alternate, AlternateGround, overlay, Text::tr("%1, on second ground").arg(label), help);
    }

    void addTerrain() {
        group_ = Text::tr("Single tiles, without edges");
        add(1, Ground, "", Text::tr("Ground"), walkable_);
        add(9, AlternateGround, "", Text::tr("Second ground"), walkable_);
        add(157, Water, "", Text::tr("Water"), water_);
        looks.emplace(emptyTile, TileLook{None, "", false});
        kinds.push_back({emptyTile, "empty", Text::tr("Empty"),
                         Text::tr("The plane behind shows through. It is deadly."), group_, "-"});
    }

    void addObstacles() {
        group_ = Text::tr("Rocks, holes and spikes");
        addOnBoth(77, 81, "rock-1", Text::tr("Rock"), rock_);
        add(290, Ground, "giant-rock", Text::tr("Giant rock"), giant_);
        addOnBoth(195, 197, "mound", Text::tr("Mound"),
                  Text::tr("Can be walked on. A shovel makes it a hole and uncovers what it hides."));
        addOnBoth(196, 198, "hole", Text::tr("Hole"), Text::tr("Deadly, until a shovel fills it in."));
        addOnBoth(191, 192, "spikes", Text::tr("Spikes"), Text::tr("Hurt a grunt who has no gravity bootz."));
        addOnBoth(199, 200, "obstacle", Text::tr("Obstacle"), blocks_);
        addOnBoth(193, 194, "hazard-pad", Text::tr("Hazard floor"),
                  Text::tr("The floor under a static hazard. By itself it is harmless."));
        addOnBoth(90, 91, "rubble", Text::tr("Rubble"),
                  Text::tr("What a broken rock leaves. Can be walked on."));
        add(302, Ground, "construction-pyramid", Text::tr("Fixed pyramid"),
            Text::tr("Blocks the way, also diagonally, and never moves."));
    }

    void addSwitches() {
        struct Row {
            int number;
            const char* picture;
            Text label;
            Text help;
        };
        const Text toggles = Text::tr("Flips its targets at every press.");
        const Text holds = Text::tr("Flips its targets for as long as a grunt stands on it.");
        const std::vector<Row> rows{
            {229, "green-toggle", Text::tr("Green toggle switch"), toggles},
            {231, "green-hold", Text::tr("Green hold switch"), holds},
            {233, "red-toggle", Text::tr("Red toggle switch"), toggles},
            {235, "red-hold", Text::tr("Red hold switch"), holds},
            {225, "blue-toggle", Text::tr("Blue toggle switch"), toggles},
            {227, "blue-hold", Text::tr("Blue hold switch"), holds},
            {221, "yellow-toggle", Text::tr("Yellow toggle switch"), toggles},
            {223, "yellow-hold", Text::tr("Yellow hold switch"), holds},
            {217, "black-once", Text::tr("Black once-only switch"),
             Text::tr("Flips its targets once and stays down.")},
            {237, "purple", Text::tr("Purple group switch"),
             Text::tr("Flips its targets while grunts stand on all switches of its group.")},
            {239, "orange", Text::tr("Orange up-down switch"),
             Text::tr("Flips its targets, stays down, and raises its partners.")},
            {243, "silver-timer", Text::tr("Silver timer switch"),
             Text::tr("Flips each target after its delay, and back after its time.")},
            {241, "secret", Text::tr("Secret switch"),
             Text::tr("Replaces its targets with other tiles for a while.")},
            {215, "checkpoint", Text::tr("Checkpoint switch"),
             Text::tr("Flips its targets once grunts with the required items stand on all of its group.")}};
        group_ = Text::tr("Switches");
        for (const Row& row : rows) {
            add(row.number, Ground, std::string("switch-") + row.picture + "-up", row.label, row.help);
        }
        // Few designs want these, so they come late in the palette.
        for (const Row& row : rows) {
            pressed_.emplace_back([this, row] {
                add(row.number + 1, Ground, std::string("switch-") + row.picture + "-pressed",
                    Text::tr("%1, pressed").arg(row.label), row.help);
            });
        }
    }

    void addPyramids() {
        group_ = Text::tr("Pyramids");
        const Text help = Text::tr("Blocks the way while it is raised. Link a switch to it.");
        const std::vector<std::tuple<int, std::string, Text>> rows{
            {251, "green", Text::tr("Green pyramid")},          {253, "red", Text::tr("Red pyramid")},
            {249, "black", Text::tr("Black pyramid")},          {255, "purple", Text::tr("Purple pyramid")},
            {247, "orange", Text::tr("Orange pyramid")},        {245, "silver", Text::tr("Silver pyramid")},
            {213, "checkpoint", Text::tr("Checkpoint pyramid")}};
        for (const int lowered : {0, 1}) {
            for (const auto& [number, colour, label] : rows) {
                add(number + lowered, Ground, "pyramid-" + colour + (lowered == 1 ? "-lowered" : "-raised"),
                    lowered == 1 ? Text::tr("%1, lowered").arg(label) : label,
                    colour == "red" ? Text::tr("All red pyramids flip together, so one link is enough.")
                                    : help);
            }
        }
    }

    void addArrowsAndBridges() {
        group_ = Text::tr("Arrows");
        const std::vector<std::pair<std::string, Text>> headings{{"north", Text::tr("north")},
                                                                 {"south", Text::tr("south")},
                                                                 {"west", Text::tr("west")},
                                                                 {"east", Text::tr("east")}};
        for (int number = 205; const auto& [name, label] : headings) {
            add(number++, Ground, "arrow-" + name, Text::tr("Arrow, %1").arg(label),
                Text::tr("Sends a grunt one tile on, whatever is there."));
        }
        for (int number = 201; const auto& [name, label] : headings) {
            add(number++, Ground, "two-way-arrow-" + name, Text::tr("Two-way arrow, %1").arg(label),
                Text::tr("An arrow that a linked switch reverses."));
        }
        add(209, Ground, "cross-arrow", Text::tr("Crossing arrow"),
            Text::tr("Sends a grunt on the way that he came."));

        group_ = Text::tr("Bridges");
        for (const int overDeath : {0, 1}) {
            const Surface surface = overDeath == 1 ? Death : Water;
            const Text over = overDeath == 1 ? Text::tr("%1 over a death area") : Text::tr("%1 over water");
            const Text switched = Text::tr("A linked switch raises and sinks it.");
            const Text automatic = Text::tr("Rises and sinks by itself, as its trigger says.");
            add(257 + (2 * overDeath), surface, "bridge-raised", over.arg(Text::tr("Bridge")), switched);
            add(258 + (2 * overDeath), surface, "bridge-sunk", over.arg(Text::tr("Sunk bridge")), switched);
            add(263 + (2 * overDeath), surface, "toggle-bridge-raised",
                over.arg(Text::tr("Automatic bridge")), automatic);
            add(264 + (2 * overDeath), surface, "toggle-bridge-sunk",
                over.arg(Text::tr("Sunk automatic bridge")), automatic);
            add(261 + overDeath, surface, "crumble-bridge", over.arg(Text::tr("Crumbling bridge")),
                Text::tr("Falls soon after a grunt has stepped on it."));
        }
    }

    void addBricks() {
        group_ = Text::tr("Bricks");
        add(301, Ground, "brick-pad", Text::tr("Brick pad"), Text::tr("A brick layer can build here."));
        const Text help =
            Text::tr("Gauntletz break the top brick. The colours are listed from the bottom up.");
        using Colour = std::pair<std::string, Text>;
        const Colour brown{"brown", Text::tr("brown")};
        int number = 303;
        const auto stack = [&](std::initializer_list<Colour> layers) {
            std::string picture = "bricks";
            Text colours;
            for (const auto& [name, label] : layers) {
                picture += "-" + name;
                colours = colours.empty() ? label : Text::tr("%1, %2").arg(colours).arg(label);
            }
            add(number++, Ground, picture, Text::tr("Bricks: %1").arg(colours), help);
        };
        stack({brown});
        stack({brown, brown});
        stack({brown, brown, brown});
        for (const Colour& colour : {Colour{"red", Text::tr("red")}, Colour{"blue", Text::tr("blue")},
                                     Colour{"gold", Text::tr("gold")}, Colour{"black", Text::tr("black")}}) {
            stack({colour});
            stack({colour, brown});
            stack({brown, colour});
            stack({colour, brown, brown});
            stack({brown, colour, brown});
            stack({brown, brown, colour});
        }
        group_ = Text::tr("Pressed switches");
        std::ranges::for_each(pressed_, [](const auto& addIt) { addIt(); });
    }

    void addVariants() {
        variants_ = true;
        const auto addAll = [this](Ranges ranges, Surface surface, const std::string& overlay,
                                   const Text& label, const Text& help) {
            for (const auto& [first, last] : ranges) {
                for (int number = first; number <= last; ++number) {
                    add(number, surface,
                        overlay == "rock-" ? overlay + std::to_string(((number - 77) % 4) + 1) : overlay,
                        Text::tr("%1 %2").arg(label).arg(number), help);
                }
            }
        };
        group_ = Text::tr("More pictures of ground");
        addAll({{2, 8}}, Ground, "", Text::tr("Ground"), walkable_);
        addAll({{10, 16}}, AlternateGround, "", Text::tr("Second ground"), walkable_);
        addAll({{17, 36}}, Ground, "ground-edge", Text::tr("Edge between grounds"), walkable_);
        addAll({{271, 271}, {274, 274}}, Ground, "stairs-vertical", Text::tr("Stairs"), walkable_);
        addAll({{278, 279}}, Ground, "stairs-horizontal", Text::tr("Stairs"), walkable_);
        addAll({{270, 281}}, Ground, "stairs-side", Text::tr("Side of stairs"), blocks_);
        addAll({{283, 284}}, Ground, "dock-vertical", Text::tr("Landing dock"), walkable_);
        addAll({{282, 282}, {285, 285}}, Ground, "dock-horizontal", Text::tr("Landing dock"), walkable_);
        addAll({{267, 269}}, Ground, "extra", Text::tr("Extra picture"),
               Text::tr("Differs from area to area."));
        group_ = Text::tr("More pictures of cliffs and rocks");
        addAll({{39, 76}}, Cliff, "", Text::tr("Cliff"), blocks_);
        addAll({{78, 80}}, Ground, "rock-", Text::tr("Rock"), rock_);
        addAll({{82, 84}, {92, 95}, {97, 98}}, AlternateGround, "rock-", Text::tr("Rock"), rock_);
        group_ = Text::tr("More pictures of water");
        addAll({{158, 158}, {165, 166}}, Water, "", Text::tr("Water"), water_);
        addAll({{142, 181}}, Water, "shore", Text::tr("Shore"), shore_);
        group_ = Text::tr("More pictures of death areas");
        addAll({{99, 140}}, Death, "", Text::tr("Death area"), deadly_);
        group_ = Text::tr("For the back plane");
        addAll({{401, 464}}, Backdrop, "", Text::tr("Backdrop"),
               Text::tr("Part of a picture of 8 by 8 tiles."));
        variants_ = false;
        group_ = {};
        for (const Cell part : threeByThree) {
            add(numberOf(giantRockTile(part)), Ground, "giant-rock", Text::tr("Giant rock"), giant_);
        }
    }

    Text group_;
    bool variants_ = false;
    std::vector<std::function<void()>> pressed_;
    Text walkable_ = Text::tr("Can be walked on.");
    Text blocks_ = Text::tr("Blocks the way.");
    Text water_ = Text::tr("Needs a toob, wingz or a spring.");
    Text shore_ = Text::tr("Blocks the way. Only wingz cross it.");
    Text deadly_ = Text::tr("Tar, lava or a drop: deadly to enter.");
    Text rock_ = Text::tr("Gauntletz or an explosion break it. It can hide an item.");
    Text giant_ = Text::tr("Covers 3 by 3 tiles and breaks as one. It can hide an item.");
};

const Table& table() {
    static const Table instance;
    return instance;
}

/// The number of the tile that `tile` becomes, among a run that points these ways.
std::optional<TileId> turnedArrow(TileId tile, int first, Transform transform) {
    constexpr std::array<Cell, 4> headings{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    const auto index = static_cast<std::size_t>(numberOf(tile) - first);
    if (index >= headings.size()) {
        return std::nullopt;
    }
    const Cell turned = transformedCell(headings[index], {1, 1}, transform);
    return static_cast<TileId>(first + (std::ranges::find(headings, turned) - headings.begin()));
}

class Tiles final : public TileSet {
public:
    explicit Tiles(int area) : area_(area) {}

    std::span<const TileKind> kinds() const override { return table().kinds; }

    TileKind describe(TileId tile) const override {
        const auto found = std::ranges::find(kinds(), tile, &TileKind::id);
        if (found != kinds().end()) {
            return *found;
        }
        return {tile,
                "unknown",
                tile == filledTile ? Text::tr("Fill colour") : Text::tr("Tile %1").arg(numberOf(tile)),
                Text::tr("Gruntz has no picture for it."),
                {},
                codeOf(tile)};
    }

    TileId blank() const override { return tile::ground; }
    TileId firstBrush() const override { return tile::rock; }

    TileId transformed(TileId tile, Transform transform) const override {
        if (const auto part = giantRockPart(tile)) {
            return giantRockTile(transformedCell(*part, {1, 1}, transform));
        }
        for (const int firstArrow : {201, 205}) {
            if (const auto arrow = turnedArrow(tile, firstArrow, transform)) {
                return *arrow;
            }
        }
        return turnedTerrain(edgeTable(area_), tile, transform);
    }

    std::string toText(const Stamp& stamp) const override {
        std::string text;
        for (const Cell cell : stamp.cells()) {
            text += stamp[cell] ? codeOf(*stamp[cell]) : ".";
            text += cell.x == stamp.width() - 1 ? '\n' : ' ';
        }
        return text;
    }

    Result<Stamp> fromText(std::string_view text) const override {
        std::vector<CellEdit> edits;
        Area bounds;
        Cell at;
        for (const std::string_view line : split(trimmed(text), '\n')) {
            for (const std::string_view word : split(trimmed(line), ' ')) {
                const auto number = word == "-" ? -1 : parseInteger(word);
                if (!number && word != "." && !word.empty()) {
                    return fail(Text::tr("\"%1\" is not the number of a tile.").arg(excerpt(word)));
                }
                if (number) {
                    edits.push_back({at, static_cast<TileId>(*number)});
                    bounds = bounds.including(at);
                }
                at.x += word.empty() ? 0 : 1;
            }
            at = {0, at.y + 1};
        }
        if (bounds.empty() || bounds.size.width > longestSide || bounds.size.height > longestSide) {
            return fail(Text::tr("The clipboard holds no tiles that fit a map."));
        }
        Stamp stamp(bounds.size);
        for (const CellEdit& edit : edits) {
            stamp[edit.cell - bounds.origin] = edit.tile;
        }
        return stamp;
    }

private:
    static std::string codeOf(TileId tile) {
        return tile == emptyTile ? "-" : std::to_string(static_cast<std::int32_t>(tile));
    }

    int area_;
};

} // namespace

const TileSet& tileSet(int area) {
    static const std::array sets{Tiles(1), Tiles(2), Tiles(3), Tiles(4),
                                 Tiles(5), Tiles(6), Tiles(7), Tiles(8)};
    return sets.at(static_cast<std::size_t>(area - 1));
}

const TileLook& lookOf(TileId tile) {
    static const TileLook unknown{Ground, "tile-unknown"};
    const auto found = table().looks.find(tile);
    return found == table().looks.end() ? unknown : found->second;
}

TileId surfaceUnder(TileId tile, int area) {
    switch (lookOf(tile).surface) {
    case AlternateGround: return tile::alternateGround;
    case Water: return tile::water;
    case Death: return edgeTable(area).tileFor({Family::Death, fullShape});
    default: return tile::ground;
    }
}

} // namespace maze::gruntz
