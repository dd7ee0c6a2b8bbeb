#include "libmaze/mcminos/rating/model_player.h"

#include "libmaze/mcminos/play/rules.h"
#include "libmaze/mcminos/rating/safe_walks.h"

namespace maze::mcminos {

namespace {

using solver::Action;
using solver::Errand;
using solver::Index;
using Ground = SafeWalks::Ground;
using Stop = SafeWalks::Stop;

/// A quarter of a second, and up to a tenth more.
constexpr Tick quickestReaction = 30;
constexpr std::size_t reactionSpread = 12;
/// With nothing achieved for so long, he starts the level afresh.
constexpr Tick patience = Tick{120} * ticksPerSecond;
constexpr Tick longestPlay = Tick{3600} * ticksPerSecond;
/// A spare life that comes back with every fresh start would keep him going for ever.
constexpr int mostDeaths = 6;
constexpr Action pause = Action::wait(16);

bool givesPower(Tile ground) {
    return ground == Tile::Cookie || ground == Tile::Milk || ground == Tile::Mushroom ||
           ground == Tile::KillAllPill;
}

class ModelPlayer {
public:
    ModelPlayer(State start, const solver::Layout& layout, std::span<const solver::Itinerary> plans,
                std::uint64_t seed)
        : state_(std::move(start)), layout_(layout), plans_(plans), plan_(plans[seed % plans.size()]),
          random_(~seed), threats_(layout), walks_(layout, threats_), waysOut_(layout, threats_),
          isGoal_(layout.count()) {
        state_.random = Random(seed);
    }

    Playthrough play(const StopTest& mustStop) {
        while (!state_.over() && !state_.spoiledBy && state_.tick < longestPlay && !mustStop()) {
            if (state_.status != Status::Playing) {
                sitOutDeath();
            } else if (state_.deaths >= mostDeaths) {
                break;
            } else if (state_.tick - lastGain_ > patience) {
                commandRestart(state_);
            } else {
                takeTurn();
            }
        }
        result_.isWon = state_.isTrulyWon();
        result_.spoiledBy = state_.spoiledBy;
        result_.livesLost = state_.deaths;
        result_.ticks = state_.tick;
        return std::move(result_);
    }

private:
    Index here() const { return layout_.indexOf(state_.player.cell); }

    void sitOutDeath() {
        if (state_.restartCommanded || state_.status == Status::Falling ||
            RestartMode::of(state_.setup->settings.restartMode).afresh) {
            plan_ = plans_[random_.below(plans_.size())];
            next_ = 0;
        }
        if (!state_.restartCommanded) {
            result_.deaths.push_back(state_.player.cell);
        }
        state_.held = {};
        for (const int deaths = state_.deaths;
             state_.status != Status::Playing && !state_.over() && state_.deaths == deaths;) {
            step(state_);
            threats_.watch(state_);
        }
        lastGain_ = state_.tick;
    }

    void act(Action action) {
        const PerTool<int> had = state_.inventory;
        const int left = state_.peasLeft();
        if (action.kind == Action::Kind::Go) {
            const auto next = openNeighbour(state_, state_.player.cell, action.direction, Walker::Player);
            result_.pushes += next && state_.board[*next].rock ? 1 : 0;
        }
        solver::perform(state_, action, nullptr, [this] { threats_.watch(state_); });
        for (const Tool tool : allTools) {
            result_.used[tool] = result_.used[tool] || state_.inventory[tool] < had[tool];
        }
        lastGain_ = state_.peasLeft() < left ? state_.tick : lastGain_;
    }

    /// Marks what is left to pick up before the next errand that changes things. Returns that errand.
    std::size_t markGoals() {
        for (const Index goal : goals_) {
            isGoal_[goal] = false;
        }
        goals_.clear();
        std::size_t errand = next_;
        for (; errand < plan_.size() && !plan_[errand].action; ++errand) {
            if (solver::hasPickUp(state_.board[plan_[errand].cell])) {
                goals_.push_back(layout_.indexOf(plan_[errand].cell));
            }
        }
        if (errand == plan_.size()) {
            addAllPeas();
        }
        for (const Index goal : goals_) {
            isGoal_[goal] = true;
        }
        return errand;
    }

    void addAllPeas() {
        for (Index index = 0; index < layout_.count(); ++index) {
            if (state_.board.values()[index].pea) {
                goals_.push_back(index);
            }
        }
        for (const Ghost& ghost : state_.ghosts) {
            if (ghost.kind == GhostKind::JumpingPea && !hunts(state_, ghost)) {
                goals_.push_back(layout_.indexOf(ghost.cell));
            }
        }
    }

    void takeTurn() {
        const Effects& effects = state_.effects;
        const bool plansMedicine =
            next_ < plan_.size() && plan_[next_].action && plan_[next_].action->tool == Tool::Medicine;
        if (effects.poison > 0 && state_.inventory[Tool::Medicine] > 0 && !plansMedicine) {
            act(Action::use(Tool::Medicine));
        }
        threats_.assess(state_, quickestReaction + static_cast<Tick>(random_.below(reactionSpread)));
        const std::size_t errand = markGoals();
        if (goals_.empty() && errand < plan_.size()) {
            next_ = errand;
            const Index cell = layout_.indexOf(plan_[errand].cell);
            if (cell == here()) {
                doErrand(plan_[errand]);
                return;
            }
            goals_.push_back(cell);
            isGoal_[cell] = true;
        }
        act(walkToGoal());
    }

    void doErrand(const Errand& errand) {
        const Action action = errand.action.value_or(pause);
        const bool walks = action.kind == Action::Kind::Go;
        const bool mayHesitate = state_.fuses.empty() && solver::isPlain(state_.board[errand.cell]);
        const Index ahead = walks ? layout_.next(here(), action.direction) : here();
        if (mayHesitate && ahead != solver::nowhere &&
            threats_.soonestAt(ahead) <= unitsPerCell / playerStep(state_)) {
            act(flee());
            return;
        }
        act(action);
        // A ghost behind the rock, say, only delays it.
        if (!walks || state_.player.cell != errand.cell || errand.after == errand.cell) {
            ++next_;
            lastGain_ = state_.tick;
        }
    }

    bool hasWayOut(const Stop& from) {
        constexpr int farEnough = 5;
        return waysOut_
            .find(state_, from.cell, from.steps, Ground::AnyHarmless,
                  [&](const Stop& stop) {
                      return threats_.soonestAt(stop.cell) == Threats::never ||
                             stop.steps >= from.steps + farEnough;
                  })
            .has_value();
    }

    Action walkToGoal() {
        const auto isGoal = [this](const Stop& stop) {
            return stop.firstStep && isGoal_[stop.cell] && (walks_.isReckless || hasWayOut(stop));
        };
        // He leaves plain floor only if there is no other way, ghosts or none.
        walks_.isReckless = true;
        auto goal = walks_.find(state_, here(), 0, Ground::Plain, isGoal);
        const Ground ground = goal ? Ground::Plain : Ground::AnyHarmless;
        walks_.isReckless = false;
        if (!goal || threats_.areNear()) {
            goal = walks_.find(state_, here(), 0, ground, isGoal);
        }
        return goal && goal->firstStep ? Action::go(*goal->firstStep) : flee();
    }

    /// Towards where he stays out of reach longest, or to a pill.
    Action flee() {
        constexpr int horizon = 10;
        constexpr int calm = 5 * ticksPerSecond;
        if (threats_.soonestAt(here()) > calm) {
            return pause;
        }
        Stop best{here(), 0, std::nullopt};
        int bestTime = threats_.soonestAt(here());
        for (const Ground ground : {Ground::Plain, Ground::AnyHarmless}) {
            walks_.find(state_, here(), 0, ground, [&](const Stop& stop) {
                const bool isPill = givesPower(state_.board.values()[stop.cell].ground);
                if (const int time = isPill ? 2 * Threats::never : threats_.soonestAt(stop.cell);
                    time > bestTime) {
                    best = stop;
                    bestTime = time;
                }
                return stop.steps > horizon;
            });
            if (bestTime > 2 * ticksPerSecond) {
                break;
            }
        }
        if (bestTime <= ticksPerSecond && state_.inventory[Tool::Chocolate] > 0 &&
            state_.effects.poison == 0) {
            return Action::use(Tool::Chocolate);
        }
        return best.firstStep ? Action::go(*best.firstStep) : pause;
    }

    State state_;
    const solver::Layout& layout_;
    std::span<const solver::Itinerary> plans_;
    std::span<const Errand> plan_;
    Random random_;
    Threats threats_;
    SafeWalks walks_;
    SafeWalks waysOut_;
    /// The first errand that is not done.
    std::size_t next_ = 0;
    std::vector<Index> goals_;
    std::vector<bool> isGoal_;
    Tick lastGain_ = 0;
    Playthrough result_;
};

} // namespace

Playthrough playAsModel(const State& start, const solver::Layout& layout,
                        std::span<const solver::Itinerary> plans, std::uint64_t seed,
                        const StopTest& mustStop) {
    return ModelPlayer(start, layout, plans, seed).play(mustStop);
}

} // namespace maze::mcminos
