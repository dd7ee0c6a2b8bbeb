#include "editor/games/gruntz/play/commander.h"

#include "editor/common/words.h"
#include "libmaze/core/json.h"
#include "libmaze/gruntz/play/rules.h"
#include "libmaze/gruntz/play/simulation.h"
#include "libmaze/gruntz/play/weapons.h"

namespace editor::gruntz {

using namespace maze::gruntz;

Commander::Commander(PlaySession& session) : session_(session) {
    connect(&session, &PlaySession::restarted, this, [this] { setTeam(team_); });
    connect(&session, &PlaySession::jumped, this, [this] {
        select(selected_);
        if (selected_.empty()) {
            selectNext();
        }
    });
    connect(&session, &PlaySession::advanced, this, &Commander::dropLostGrunts);
    const auto first =
        std::ranges::find_if(state().grunts, [this](const Grunt& grunt) { return state().isPlayers(grunt); });
    setTeam(first == state().grunts.end() ? 0 : first->team);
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
        // A plain click must not set off a bomb or a wand.
        const Grunt& grunt = state().grunts[index];
        return !worksAnywhere(grunt.tool) && toolWorksOn(state(), grunt, cell);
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
    const auto refusalIn = [logged = state().log.size()](const State& after) {
        return after.log.size() > logged && after.log.back().kind == Event::Kind::Refusal
                   ? toQString(after.log.back().text)
                   : QString();
    };
    QString refusal;
    // An order that would be refused must not cost the rest of a recorded run.
    if (const auto trial = session_.isWatching() ? session_.simulation().clone() : nullptr;
        trial && trial->input(input)) {
        refusal = refusalIn(dynamic_cast<const Run&>(*trial).state());
    }
    if (refusal.isEmpty()) {
        session_.input(input);
        refusal = refusalIn(state());
    }
    if (!refusal.isEmpty()) {
        Q_EMIT refused(refusal);
    }
}

} // namespace editor::gruntz
