#include "tests/support/mcminos.h"

#include "tests/support/size_note.h"

#include "libmaze/core/strings.h"

#include <set>

namespace testing {

std::string levelText(std::string_view grid, std::string_view header) {
    const auto rows = maze::split(grid, '/');
    return "TITLE: Test\nLWID: " + std::to_string(maze::fromUtf8(rows.front()).size()) +
           "\nLHI: " + std::to_string(rows.size()) + "\n" + std::string(header) +
           (header.empty() ? "" : "\n") + "LEVEL:\n" + replaced(std::string(grid), "/", "\n") + "\n#\n";
}

std::string gridOf(const maze::Level& level) {
    const maze::TileGrid& tiles = level.capability<maze::TileMap>()->planes().front().tiles;
    std::string text;
    for (const maze::Cell cell : tiles.cells()) {
        text += cell.x == 0 && cell.y > 0 ? "/" : "";
        text += maze::toUtf8(static_cast<char32_t>(tiles[cell]));
    }
    return text;
}

std::string bytesOf(const maze::Level& level) {
    return level.files().at("");
}

std::string codesOf(const maze::Level& level, bool hints) {
    std::set<std::string_view> codes;
    for (const maze::Problem& problem : level.check({"name", hints})) {
        if (!isSizeNote(problem)) {
            codes.insert(problem.kind.code);
        }
    }
    std::string text;
    for (const std::string_view code : codes) {
        text += text.empty() ? "" : " ";
        text += code;
    }
    return text;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

} // namespace testing
