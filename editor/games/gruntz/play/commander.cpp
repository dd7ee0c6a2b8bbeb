#include "editor/games/gruntz/play/commander.h"

#include "editor/common/words.h"
#include "libmaze/core/json.h"
#include "libmaze/gruntz/play/rules.h"
#include "libmaze/gruntz/play/simulation.h"

namespace editor::gruntz {

using namespace maze::gruntz;

Commander::Commander(PlaySession& session) : session_(session) {
    const auto begin = [this] {
        const auto first = std::ranges::find_if(
            state().grunts, [this](const Grunt& grunt) { return state().isPlayers(grunt); });
        setTeam(first == state().grunts.end() ? 0 : first->team);
    };
    connect(&session, &PlaySession::restarted, this, begin);
    connect(&session, &PlaySession::jumped, this, &Commander::dropLostGrunts);
    connect(&session, &PlaySession::advanced, this, &Commander::dropLostGrunts);
    begin();
}

const State& Commander::state() const {
    return dynamic_cast<const Run&>(session_.simulation()).state();
}

void Commander::setTeam(int team) {
    team_ = team;
    selected_.clear();
    selectNext();
}

const Grunt* Commander::leader() const {
    return selected_.empty() || *selected_.begin() >= state().grunts.size()
               ? nullptr
               : &state().grunts[*selected_.begin()];
}

void Commander::select(std::set<std::size_t> grunts) {
    std::erase_if(grunts, [this](std::size_t index) {
        return index >= state().grunts.size() || !commands(state().grunts[index]);
    });
    selected_ = std::move(grunts);
    setAim(Aim::Nothing);
}

void Commander::selectNext() {
    const std::size_t count = state().grunts.size();
    const std::size_t first = selected_.empty() ? 0 : *selected_.begin() + 1;
    for (std::size_t tried = 0; tried < count; ++tried) {
        if (commands(state().grunts[(first + tried) % count])) {
            select({(first + tried) % count});
            return;
        }
    }
    select({});
}

void Commander::dropLostGrunts() {
    if (std::ranges::any_of(selected_, [this](std::size_t index) {
            return index >= state().grunts.size() || !commands(state().grunts[index]);
        })) {
        select(selected_);
    }
}

void Commander::setAim(Aim aim, int gift) {
    aim_ = aim;
    gift_ = aim == Aim::Gift ? gift : 0;
    Q_EMIT changed();
}

Order Commander::orderFor(maze::Cell cell) const {
    if (aim_ == Aim::Tool || aim_ == Aim::Toy) {
        return {aim_ == Aim::Tool ? Order::Kind::Tool : Order::Kind::Toy, cell};
    }
    const auto wouldWork = [&](std::size_t index) {
        // These work almost anywhere, so a plain click must not set them off.
        const Grunt& grunt = state().grunts[index];
        constexpr std::array anywhere{item::bomb, item::timeBombs, item::spyGear, item::wand,
                                      item::warpstone};
        return std::ranges::find(anywhere, grunt.tool) == anywhere.end() && toolWorksOn(state(), grunt, cell);
    };
    const bool works =
        aim_ == Aim::Nothing && state().gruntAt(cell) == nullptr && std::ranges::any_of(selected_, wouldWork);
    return {works ? Order::Kind::Tool : Order::Kind::None, cell};
}

std::vector<std::size_t> Commander::addressees(Order order) const {
    if (order.kind == Order::Kind::Move || selected_.empty()) {
        return {selected_.begin(), selected_.end()};
    }
    // One grunt is enough: the nearest who can do it, or else the leader, to say why not.
    return {std::ranges::min(selected_, {}, [&](std::size_t index) {
        const auto route =
            planOrder(state(), state().grunts[index], orderMeant(state(), state().grunts[index], order));
        return route ? route->size() : std::numeric_limits<std::size_t>::max();
    })};
}

void Commander::give(Order order) {
    if (selected_.empty()) {
        Q_EMIT refused(tr("Click a grunt first."));
    }
    for (const std::size_t index : addressees(order)) {
        send(inputFor(index, order));
    }
    setAim(Aim::Nothing);
}

void Commander::handOver(std::size_t grunt) {
    send(inputToGive(grunt, gift_));
    setAim(Aim::Nothing);
}

void Commander::dropBaked(maze::Cell pad) {
    send(inputToDrop(team_, pad));
    setAim(Aim::Nothing);
}

void Commander::send(const maze::Json& input) {
    const std::size_t logged = state().log.size();
    session_.input(input);
    if (state().log.size() > logged && state().log.back().kind == Event::Kind::Refusal) {
        Q_EMIT refused(toQString(state().log.back().text));
    }
}

} // namespace editor::gruntz
