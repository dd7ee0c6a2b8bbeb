#include "libmaze/mcminos/format/source.h"

#include "libmaze/core/painting.h"
#include "libmaze/mcminos/format/keys.h"

namespace maze::mcminos {

Source::Source(Bytes bytes) : file_(std::move(bytes)), entries_(parseEntries(file_.text(), file_.lines())) {
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        winners_.insert_or_assign(std::string(canonicalKey(entries_[i].key)), i);
    }
    settings_ = readSettings(*this);
    readGrid();
}

void Source::readGrid() {
    if (const Entry* const grid = find(gridKey)) {
        if (!grid->isBlock()) {
            rows_.push_back(grid->statement.value);
        }
        for (std::size_t line = grid->line + 1; line < grid->valueEnd; ++line) {
            rows_.push_back(file_.lines()[line].content);
        }
    }
    plane_.tiles = TileGrid(withinLimits() ? settings_.topology.size : Size{}, idOf(Tile::Floor));
    plane_.topology = {plane_.tiles.size(), settings_.topology.wrapX, settings_.topology.wrapY};
    const auto width = static_cast<std::size_t>(plane_.tiles.width());
    for (int y = 0; y < plane_.tiles.height() && y < std::ssize(rows_); ++y) {
        int x = 0;
        for (const char32_t character : file_.text(rows_[static_cast<std::size_t>(y)]).substr(0, width)) {
            plane_.tiles[{x++, y}] = static_cast<TileId>(character);
        }
    }
}

const Entry* Source::find(std::string_view key) const {
    const auto found = winners_.find(canonicalKey(key));
    return found == winners_.end() ? nullptr : &entries_[found->second];
}

std::string_view Source::valueOf(std::string_view key) const {
    const Entry* const entry = find(key);
    return entry != nullptr ? std::string_view(entry->value) : std::string_view();
}

bool Source::hasGrid() const {
    return find(gridKey) != nullptr;
}

int Source::lineOfRow(int y) const {
    const Entry* const grid = find(gridKey);
    if (grid == nullptr || y >= std::ssize(rows_)) {
        return 0;
    }
    return grid->lineNumber() + (grid->isBlock() ? y + 1 : 0);
}

std::optional<Cell> Source::playerStart() const {
    const auto starts = cellsWith(plane_.tiles, idOf(Tile::Player));
    return starts.empty() ? std::nullopt : std::optional(starts.back());
}

Result<void> Source::withinLimits() const {
    const Size size = settings_.topology.size;
    if (size.width <= longestSide && size.height <= longestSide) {
        return {};
    }
    const Entry& entry = *find(size.width > longestSide ? "LWID" : "LHI");
    return fail(Text::tr("%1 is %2, but Mazewright handles at most %3 cells a side.")
                    .arg(entry.key)
                    .arg(size.width > longestSide ? size.width : size.height)
                    .arg(longestSide),
                entry.lineNumber());
}

} // namespace maze::mcminos
