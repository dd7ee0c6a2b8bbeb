#include "libmaze/gruntz/objects/areas.h"

#include <fmt/format.h>

namespace maze::gruntz {

bool existsInArea(Logic logic, int area) {
    switch (logic) {
    case Logic::StaticHazard: return area >= 3;
    case Logic::ObjectDropper: return area == 3 || area == 4;
    case Logic::SpotLight: return area == 5 || area == 8;
    case Logic::KitchenSlime: return area == 6;
    case Logic::RainCloud: return area == 7;
    case Logic::Ufo: return area == 8;
    default: return true;
    }
}

std::string ambientSoundOf(int area) {
    return fmt::format("LEVEL_AMBIENT_AMBIENT{}LOOP", area);
}

} // namespace maze::gruntz
