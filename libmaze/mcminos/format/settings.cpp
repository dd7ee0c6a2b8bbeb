#include "libmaze/mcminos/format/settings.h"

#include "libmaze/core/strings.h"
#include "libmaze/mcminos/format/keys.h"
#include "libmaze/mcminos/format/source.h"

#include <bit>

namespace maze::mcminos {

Settings readSettings(const Source& source) {
    const auto integer = [&](std::string_view key) {
        return parseInteger(source.valueOf(key))
            .value_or(parseInteger(headerField(key)->defaultValue).value_or(0));
    };
    const auto flag = [&](std::string_view key) { return source.valueOf(key) == "1"; };

    Settings settings;
    settings.topology = {{integer("LWID"), integer("LHI")}, flag("SCROLLX"), flag("SCROLLY")};
    settings.view = {integer("VWID"), integer("VHI")};
    const Field& backgrounds = *headerField("BACK");
    const Choice* const background = backgrounds.choiceFor(source.valueOf("BACK"));
    settings.background =
        (background != nullptr ? background : backgrounds.choiceFor(backgrounds.defaultValue))->picture;
    settings.timeLimit = integer("LTIME");
    settings.restartMode = integer("RSTRT");
    settings.mirrored = flag("MIRROR");
    settings.playerSpeed = integer("MCSPEED");
    for (const GhostKind kind : allGhostKinds) {
        settings.ghosts[kind] = {integer(ghostKey("GHOST", kind)), integer(ghostKey("GHSPEED", kind)),
                                 integer(ghostKey("AGIL", kind)),
                                 parseInteger(source.valueOf(ghostKey("GRTIME", kind))),
                                 integer(ghostKey("TRANSWALL", kind))};
    }
    settings.peaStock = integer("PILLMAX2");
    settings.peaFrequency = integer("PILLFREQ2");
    return settings;
}

int roundedSpeed(int speed) {
    return static_cast<int>(std::bit_floor(static_cast<unsigned>(std::clamp(speed, 1, 8))));
}

} // namespace maze::mcminos
