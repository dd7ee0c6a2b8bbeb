#include <libmaze/core/tile_map.h>
#include <libmaze/games.h>

#include <iostream>

int main(int argc, char** argv) {
    const auto level = maze::openLevel(argc > 1 ? *std::next(argv) : "");
    std::cout << (level ? (*level)->title() : level.error().describe().english()) << '\n';
    return level && (*level)->check({}).empty() && (*level)->tileMap() != nullptr ? 0 : 1;
}
