#include "libmaze/core/fragment.h"

#include "libmaze/core/json.h"
#include "libmaze/core/strings.h"

#include <charconv>

namespace maze {
namespace {

constexpr std::string_view fragmentFormat = "mazewright-fragment";
constexpr std::int64_t fragmentVersion = 1;
constexpr std::string_view gapWord = "-";
/// Beyond any level, and small enough for sums of cells not to overflow.
constexpr std::int64_t farthestOrigin = 1'000'000;

/// One string a row, of the tiles' numbers.
Json stampToJson(const Stamp& stamp) {
    Json rows = Json::array();
    for (int y = 0; y < stamp.height(); ++y) {
        std::string row;
        for (int x = 0; x < stamp.width(); ++x) {
            const std::optional<TileId> tile = stamp[{x, y}];
            row += x == 0 ? "" : " ";
            row += tile ? std::to_string(static_cast<std::uint32_t>(*tile)) : std::string(gapWord);
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

std::optional<TileId> tileNumbered(std::string_view word) {
    std::uint32_t number = 0;
    const char* const end = std::to_address(word.end());
    const auto [stop, error] = std::from_chars(std::to_address(word.begin()), end, number);
    if (stop != end || error != std::errc{}) {
        return std::nullopt;
    }
    return static_cast<TileId>(number);
}

Result<Stamp> stampFromRows(const std::vector<std::string>& rows) {
    std::vector<std::string_view> words;
    std::size_t width = 0;
    for (const std::string& row : rows) {
        const std::vector<std::string_view> inRow = split(row, ' ');
        if (width != 0 && inRow.size() != width) {
            return fail(Text::tr("the rows of \"tiles\" differ in length"));
        }
        width = inRow.size();
        words.insert(words.end(), inRow.begin(), inRow.end());
    }
    Stamp stamp({static_cast<int>(width), static_cast<int>(rows.size())});
    auto word = words.begin();
    for (const Cell cell : stamp.cells()) {
        stamp[cell] = tileNumbered(*word);
        if (!stamp[cell] && *word != gapWord) {
            return fail(Text::tr("\"%1\" is not a tile").arg(excerpt(*word)));
        }
        ++word;
    }
    return stamp;
}

} // namespace

Result<Fragment> fragmentFromJson(const Json& json) {
    if (stringMember(json, "format").value_or("") != fragmentFormat) {
        return fail(
            Text::tr("not a piece of a level: the JSON has no \"format\": \"%1\"").arg(fragmentFormat));
    }
    if (!integerMember(json, "version", 1, fragmentVersion)) {
        return fail(Text::tr("this Mazewright reads only pieces whose \"version\" is the number %1")
                        .arg(fragmentVersion));
    }
    auto game = stringMember(json, "game");
    if (!game) {
        return fail(game.error());
    }
    const auto x = integerMember(json, "x", -farthestOrigin, farthestOrigin, 0);
    const auto y = integerMember(json, "y", -farthestOrigin, farthestOrigin, 0);
    if (!x || !y) {
        return fail(x ? y.error() : x.error());
    }
    auto tiles = stringsMember(json, "tiles").and_then(stampFromRows);
    if (!tiles) {
        return fail(tiles.error());
    }
    const Json* const contents = memberOf(json, "contents");
    return Fragment{.game = std::move(*game),
                    .origin = {static_cast<int>(*x), static_cast<int>(*y)},
                    .tiles = std::move(*tiles),
                    .contents = contents != nullptr ? std::make_shared<const Json>(*contents) : nullptr};
}

Json toJson(const Fragment& fragment) {
    Json json{{"format", fragmentFormat}, {"version", fragmentVersion},
              {"game", fragment.game},    {"x", fragment.origin.x},
              {"y", fragment.origin.y},   {"tiles", stampToJson(fragment.tiles)}};
    if (fragment.contents) {
        json["contents"] = *fragment.contents;
    }
    return json;
}

Bytes jsonFormOf(const Fragment& fragment) {
    return formatJson(toJson(fragment));
}

Result<Fragment> readFragment(std::string_view jsonForm) {
    return parseJson(jsonForm).and_then(fragmentFromJson);
}

} // namespace maze
