#include "libmaze/mcminos/solver/rocks/puzzle_lane.h"

#include "libmaze/mcminos/solver/rocks/push_search.h"
#include "libmaze/mcminos/solver/walks.h"

namespace maze::mcminos::solver {

namespace {

/// Makes the pushes, and eats each pea as soon as he can walk to it.
class Pusher {
public:
    Pusher(State start, const Layout& layout) : layout_(layout), walks_(layout), leg_{std::move(start), {}} {}

    Leg play(const Yard& yard, std::span<const Push> pushes) {
        for (const Push push : pushes) {
            if (!eatPeas() || !walkTo(yard.cellOf(yard.next(push.rock, opposite(push.direction))))) {
                break;
            }
            leg_.perform(Action::go(push.direction));
        }
        eatPeas();
        return std::move(leg_);
    }

private:
    bool walkTo(Index cell) {
        if (walks_.stepsTo(cell) < 0) {
            return false;
        }
        for (const Action action : walks_.to(cell)) {
            leg_.perform(action);
        }
        return leg_.state.status == Status::Playing && layout_.indexOf(leg_.state.player.cell) == cell;
    }

    /// Leaves `walks_` up to date.
    bool eatPeas() {
        while (leg_.state.status == Status::Playing) {
            walks_.survey(leg_.state, {.staysOnPlain = true}, random_);
            const auto board = leg_.state.board.values();
            const auto pea =
                std::ranges::find_if(walks_.cells().subspan(1), [&](Index cell) { return board[cell].pea; });
            if (pea == walks_.cells().end()) {
                return true;
            }
            if (!walkTo(*pea)) {
                break;
            }
        }
        return false;
    }

    const Layout& layout_;
    Walks walks_;
    Random random_;
    Leg leg_;
};

class PuzzleLane final : public Lane {
public:
    PuzzleLane(State start, const Track& track, Yard yard, int caution)
        : start_(std::move(start)), track_(track), yard_(std::move(yard)),
          pushing_(yard_, PushSearch::Way::Pushing, caution) {
        if (pushing_.canBeMet()) {
            pulling_.emplace(yard_, PushSearch::Way::Pulling, caution);
        }
    }

    void advance() override {
        PushSearch* const pulling = pulling_ && !pulling_->isExhausted() ? &*pulling_ : nullptr;
        const bool pulls = pulling != nullptr && pulling->surveys() < pushing_.surveys();
        PushSearch& search = pulls ? *pulling : pushing_;
        const std::size_t before = search.surveys();
        const auto pushes = search.advance(pulls ? &pushing_ : pulling);
        constexpr std::size_t spotsInOneEffort = 90;
        situations += search.surveys() - before;
        effort += 1 + (yard_.rocks.size() * yard_.targets.size() / 25) +
                  ((search.surveys() - before) * (yard_.size() + 30) / spotsInOneEffort);
        if (pushes) {
            offer(Pusher(start_, track_.layout).play(yard_, *pushes));
        }
        isOver = pushes || pushing_.isExhausted() ||
                 pushing_.weight() + (pulling_ ? pulling_->weight() : 0) > track_.memory;
    }

private:
    State start_;
    const Track& track_;
    Yard yard_;
    PushSearch pushing_;
    std::optional<PushSearch> pulling_;
};

} // namespace

std::unique_ptr<Lane> puzzleLane(const State& start, const Track& track, std::uint64_t number) {
    auto yard = Yard::around(start, track.layout);
    if (!yard) {
        return nullptr;
    }
    constexpr std::array cautions{0, 2, 1, 3};
    return std::make_unique<PuzzleLane>(start, track, std::move(*yard),
                                        cautions.at(number % cautions.size()));
}

} // namespace maze::mcminos::solver
