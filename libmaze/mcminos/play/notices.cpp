#include "libmaze/mcminos/play/notices.h"

namespace maze::mcminos {
namespace {

Notice describe(Oddity oddity) {
    const auto make = [](std::string_view code, Text message) {
        return Notice{code, std::move(message), 0, {}};
    };
    switch (oddity) {
    case Oddity::BlastOnEdge:
        return make("crash-blast-on-edge",
                    Text::tr("The real game crashes here: a blast on an edge that does not wrap."));
    case Oddity::PeaFrequencyZero:
        return make(
            "crash-pea-frequency",
            Text::tr("The real game crashes here: Perry wants to lay a pea, but his pea frequency is 0."));
    case Oddity::NegativeAgility:
        return make("crash-agility", Text::tr("The real game crashes here: a ghost's agility is below 0."));
    case Oddity::RestartFromRotatingArrow:
        return make("crash-restart-on-arrow", Text::tr("The real game crashes here: the level starts afresh "
                                                       "while McMinos was last on a rotating one-way."));
    case Oddity::MineOnWarpHole:
        return make("crash-mine-on-warp-hole",
                    Text::tr("The real game crashes here: a ghost sets off a mine on a warp hole."));
    case Oddity::StepTooLong:
        return make("step-too-long",
                    Text::tr("The real game goes wrong here: at 8 times normal speed or more, "
                             "creatures crawl or run through walls."));
    case Oddity::UnevenSpeed:
        return make(
            "uneven-speed",
            Text::tr(
                "The real game goes wrong here: McMinos' speed is not 1, 2 or 4, so his steps are uneven."));
    case Oddity::Overshoot:
        return make("overshoot",
                    Text::tr("The real game goes wrong here: speeding up at the very end of a move "
                             "overshoots by a cell, even into a wall."));
    case Oddity::KilledWhileWinning:
        return make("killed-while-winning",
                    Text::tr("The real game goes wrong here: McMinos is killed as he wins, "
                             "and the level can no longer be finished."));
    case Oddity::RestartModeApplied:
        return make(
            "restart-mode-applied",
            Text::tr(
                "This restart follows the game's manual. The real game does not have this restart mode."));
    case Oddity::RestartModeIgnored:
        return make("restart-mode-ignored", Text::tr("The real game ignores this level's restart mode. Play "
                                                     "it as documented to see what the manual promises."));
    }
    return {};
}

} // namespace

Text messageOf(Oddity oddity) {
    return describe(oddity).message;
}

void notice(State& state, Oddity oddity, Cell cell) {
    Notice added = describe(oddity);
    added.spoilsWin = oddity != Oddity::RestartModeApplied && oddity != Oddity::RestartModeIgnored;
    if (added.spoilsWin && !state.spoiledBy) {
        state.spoiledBy = oddity;
    }
    if (std::ranges::find(state.notices, added.code, &Notice::code) == state.notices.end()) {
        added.tick = state.tick;
        added.cell = cell;
        state.notices.push_back(std::move(added));
    }
}

} // namespace maze::mcminos
