#include "editor/games/gruntz/play/commander.h"

#include "editor/common/words.h"
#include "libmaze/core/json.h"
#include "libmaze/gruntz/play/inputs.h"

namespace editor::gruntz {

using namespace maze::gruntz;

Commander::Commander(PlaySession& session) : session_(session) {
    connect(&session, &PlaySession::restarted, this,
            [this] { setTeam(state().isComputers(team_) ? firstTeam() : team_); });
    connect(&session, &PlaySession::jumped, this, [this] {
        select(selected_);
        if (selected_.empty()) {
            selectNext();
        }
    });
    connect(&session, &PlaySession::advanced, this, &Commander::dropLostGrunts);
    setTeam(firstTeam());
}

int Commander::firstTeam() const {
    const auto isOurs = [this](const Grunt& grunt) {
        return state().isPlayers(grunt) && !state().isComputers(grunt.team);
    };
    const auto first = std::ranges::find_if(state().grunts, isOurs);
    return first == state().grunts.end() ? 0 : first->team;
}

const Run& Commander::run() const {
    return dynamic_cast<const Run&>(session_.simulation());
}

void Commander::setTeam(int team) {
    team_ = team;
    selected_.clear();
    selectNext();
}

const Grunt* Commander::leader() const {
    if (selected_.empty() || *selected_.begin() >= state().grunts.size()) {
        return nullptr;
    }
    return &state().grunts[*selected_.begin()];
}

bool Commander::isLost(std::size_t grunt) const {
    // A rewind may have gone back to before he was baked.
    return grunt >= state().grunts.size() || !commands(state().grunts[grunt]);
}

void Commander::select(std::set<std::size_t> grunts) {
    std::erase_if(grunts, [this](std::size_t index) { return isLost(index); });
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
    if (std::ranges::any_of(selected_, [this](std::size_t index) { return isLost(index); })) {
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
    const bool usesTool = aim_ == Aim::Nothing && invitesTool(state(), group(), cell);
    return {usesTool ? Order::Kind::Tool : Order::Kind::None, cell};
}

std::vector<std::size_t> Commander::addressees(Order order) const {
    return addresseesOf(state(), group(), order);
}

void Commander::give(Order order) {
    if (selected_.empty()) {
        Q_EMIT refused(tr("Click a grunt first."));
    }
    for (const std::size_t index : addressees(order)) {
        send(OrderCommand{index, order});
    }
    setAim(Aim::Nothing);
}

void Commander::handOver(std::size_t grunt) {
    send(GiveCommand{grunt, gift_});
    setAim(Aim::Nothing);
}

void Commander::dropBaked(maze::Cell pad) {
    send(DropCommand{team_, pad});
    setAim(Aim::Nothing);
}

void Commander::send(const maze::gruntz::Command& command) {
    const auto refusal = refusalOf(state(), command);
    // A refused order goes into the log, unless that would cost the rest of a recorded run.
    if (!refusal || !session_.isWatching()) {
        session_.input(inputFor(command));
    }
    if (refusal) {
        Q_EMIT refused(toQString(refusal->message));
    }
}

} // namespace editor::gruntz
