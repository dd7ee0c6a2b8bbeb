#include "libmaze/mcminos/format/tiles.h"

#include "libmaze/core/strings.h"
#include "libmaze/core/text_file.h"
#include "libmaze/mcminos/format/settings.h"
#include "libmaze/mcminos/format/tile_kinds.h"

namespace maze::mcminos {
namespace {

Direction transformedDirection(Direction direction, Transform transform) {
    const bool horizontal = offsetOf(direction).x != 0;
    switch (transform) {
    case Transform::FlipHorizontally: return horizontal ? opposite(direction) : direction;
    case Transform::FlipVertically: return horizontal ? direction : opposite(direction);
    case Transform::RotateClockwise: return turnedClockwise(direction);
    case Transform::RotateAnticlockwise: return turnedClockwise(direction, 3);
    }
    return direction;
}

/// The rows in pasted text. Whoever copies a grid from a file may take its first and last lines along.
std::vector<std::u32string_view> rowsOf(std::u32string_view text) {
    std::vector<std::u32string_view> rows;
    bool inBlock = false;
    for (const TextLine& line : splitLines(text)) {
        const std::u32string_view row = text.substr(line.content.begin, line.content.size());
        if (row.starts_with(U"LEVEL:")) {
            rows.clear();
            inBlock = true;
        } else if (inBlock && row.starts_with(U'#')) {
            break;
        } else {
            rows.push_back(row);
        }
    }
    if (rows.size() > 1 && rows.back() == U"#") {
        rows.pop_back();
    }
    return rows;
}

class Tiles final : public TileSet {
public:
    std::span<const TileKind> kinds() const override { return tileKinds(); }
    TileId blank() const override { return idOf(Tile::Floor); }
    TileId firstBrush() const override { return idOf(Tile::Wall); }

    TileKind describe(TileId tile) const override {
        if (const TileKind* const kind = kindOf(tileOf(tile))) {
            return *kind;
        }
        const std::string code = toUtf8(characterOf(tileOf(tile)));
        return {tile,
                "unknown",
                Text::tr("Unknown tile \"%1\"").arg(excerpt(code)),
                Text::tr("The game does not know this character and plays it as floor."),
                {},
                code};
    }

    TileId transformed(TileId id, Transform transform) const override {
        const Tile tile = tileOf(id);
        const auto arrow = arrowOf(tile);
        if (!arrow) {
            return id;
        }
        return idOf((isRotating(tile) ? rotatingOneWays : oneWays)[transformedDirection(*arrow, transform)]);
    }

    std::string toText(const Stamp& stamp) const override {
        std::u32string text;
        for (const Cell cell : stamp.cells()) {
            text += characterOf(tileOf(stamp[cell].value_or(blank())));
            if (cell.x == stamp.width() - 1) {
                text += U'\n';
            }
        }
        return toUtf8(text);
    }

    Result<Stamp> fromText(std::string_view text) const override {
        const std::u32string characters = decode(text).characters;
        const auto rows = rowsOf(characters);
        std::size_t width = 0;
        for (const std::u32string_view row : rows) {
            width = std::max(width, row.size());
        }
        if (width == 0) {
            return fail(Text::tr("The text holds no tiles."));
        }
        if (std::max(width, rows.size()) > static_cast<std::size_t>(longestSide)) {
            return fail(Text::tr("The text is more than %1 cells wide or high.").arg(longestSide));
        }
        // Text editors drop spaces at the ends of lines, so short rows end in floor.
        Stamp stamp({static_cast<int>(width), static_cast<int>(rows.size())}, blank());
        for (const Cell cell : stamp.cells()) {
            const std::u32string_view row = rows[static_cast<std::size_t>(cell.y)];
            if (const auto column = static_cast<std::size_t>(cell.x); column < row.size()) {
                stamp[cell] = static_cast<TileId>(row[column]);
            }
        }
        return stamp;
    }
};

} // namespace

const TileKind* kindOf(Tile tile) {
    static const auto byCharacter = [] {
        std::array<const TileKind*, 0x100> table{};
        for (const TileKind& kind : tileKinds()) {
            table.at(static_cast<std::size_t>(kind.id)) = &kind;
        }
        return table;
    }();
    return characterOf(tile) < byCharacter.size() ? byCharacter[characterOf(tile)] : nullptr;
}

bool isDeprecated(Tile tile) {
    const TileKind* const kind = kindOf(tile);
    return kind != nullptr && kind->group.empty();
}

const TileSet& tileSet() {
    static const Tiles tiles;
    return tiles;
}

} // namespace maze::mcminos
