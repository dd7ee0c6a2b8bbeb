#pragma once

#include "libmaze/gruntz/solver/faces.h"
#include <bitset>
#include <queue>
#include <set>

namespace maze::gruntz::solver {

/// All that may come of a state, and more: a tool that one grunt has had is everyone's for good, what has
/// been open once stays open, nobody is hurt and time does not matter. Only the warpstone's carrier has no
/// tools. Planners call this a delete relaxation.
class Outlook {
public:
    enum class Rigour : std::uint8_t {
        /// To guide a search. It leaves out what is far-fetched.
        Guess,
        /// Proofs rest on it, so whatever it is unsure of, it must allow.
        Proof
    };
    enum class Mover : std::uint8_t {
        Grunt,
        Carrier,
        /// An enemy or a ball.
        Other
    };
    using Items = std::bitset<item::litBomb + 1>;
    struct Question {
        Rigour rigour = Rigour::Guess;
        /// It stops there. Without one it goes on until nothing more can happen.
        std::optional<Goal> goal = {};
        /// The next checkpoint will do as well.
        bool settlesForCheckpoint = false;
        /// Tools that are not to be used.
        Items forbidden = {};
        /// Beyond this it gives up, and anything is possible.
        std::size_t mostWork = std::numeric_limits<std::size_t>::max();
    };

    /// `state` must last while the answers are used.
    void look(const State& state, const Question& question);

    /// None if the goal is out of reach.
    std::optional<Needs> needs() const;
    /// Whether a spell or the like could lead anywhere, so that nothing is proved.
    bool isAnythingPossible() const {
        return isWild_ || faces_.mayBreakBlueBrick() || work_ > question_.mostWork;
    }
    bool reaches(Mover mover, Cell cell) const { return size_.contains(cell) && visitOf(mover, cell).isDone; }
    bool has(int item) const { return had_.at(static_cast<std::size_t>(item)).has_value(); }
    /// Of the calls in the queue, counted from the first.
    std::size_t callsMade() const { return callsMade_; }
    /// How many of the player's grunts there can be at most.
    int ownGrunts() const { return ownGrunts_; }
    /// About how many tiles it has been to.
    std::size_t work() const { return work_; }

private:
    struct Visit {
        int cost = std::numeric_limits<int>::max();
        FactId fact = given;
        bool isDone = false;
    };
    struct Queued {
        int cost = 0;
        Mover mover = Mover::Grunt;
        Cell cell;

        friend auto operator<=>(const Queued&, const Queued&) = default;
    };
    /// What it takes to be on a tile.
    struct Entry {
        int cost = 0;
        FactId face = given;
        FactId tool = given;
    };

    const Visit& visitOf(Mover mover, Cell cell) const {
        return visits_[static_cast<std::size_t>(mover)][indexIn(size_, cell)];
    }
    Visit& visitOf(Mover mover, Cell cell) {
        return visits_[static_cast<std::size_t>(mover)][indexIn(size_, cell)];
    }
    bool isProof() const { return question_.rigour == Rigour::Proof; }

    // outlook.cpp: who gets where.
    void takeStock();
    void addOwn(const Grunt& grunt);
    void addOther(const Grunt& enemy);
    void offer(Mover mover, Cell cell, int cost, FactId fact);
    void revisitAround(Cell cell);
    void visit(Mover mover, Cell cell);
    std::optional<FactId> toolFor(Mover mover, int tool) const;
    std::optional<Entry> entryOf(Mover mover, Cell cell) const;
    void enter(Mover mover, Cell cell, FactId from, FactId with);
    void tryStep(Mover mover, Cell from, Cell way, bool mindsCorners);

    // outlook_deeds.cpp: what they do there.
    void gain(int item, FactId cause);
    void take(int item, Cell cell, FactId cause);
    /// False if the queue has no more to give.
    bool makeCall(FactId cause);
    void takePickup(Mover mover, std::size_t index, FactId here);
    void pickUp(Mover mover, Cell cell, FactId here);
    void useTeleporters(Mover mover, Cell cell, FactId here);
    void useTools(Mover mover, Cell cell, FactId here);
    void press(Mover mover, Cell cell, Attribute kind, FactId cause);
    bool mayOutlastPress(Cell cell) const;
    bool movesTargets(Mover mover, Cell cell, Attribute kind, bool isDown) const;
    void tryGroups(Mover mover, const Switch& source, Attribute kind);
    void tryGroup(const Trigger& trigger, Attribute kind, Mover mover);
    void fire(Cell cell, FactId cause);

    const State* state_ = nullptr;
    Question question_;
    Size size_;
    Facts facts_;
    Faces faces_;
    std::array<std::vector<Visit>, 3> visits_;
    std::priority_queue<Queued, std::vector<Queued>, std::greater<>> queue_;
    std::vector<std::pair<Mover, Cell>> visited_;
    /// Something has been gained that may help anywhere.
    bool mustRevisitAll_ = false;
    int now_ = 0;
    std::size_t work_ = 0;
    std::optional<FactId> goal_;

    std::array<std::optional<FactId>, item::litBomb + 1> had_;
    Items othersTools_;
    std::size_t callsMade_ = 0;
    std::set<std::size_t> takenPickups_;
    std::set<std::size_t> takenFinds_;
    /// The warpstone can be handed to a grunt wherever he is.
    std::optional<FactId> stoneAnywhere_;
    std::map<Cell, FactId> stoodOn_;
    std::set<Cell> fired_;
    std::map<Cell, FactId> openedTeleporters_;
    int ownGrunts_ = 0;
    bool hasOthers_ = false;
    bool mayBeKnockedOffArrows_ = false;
    bool isWild_ = false;
};

} // namespace maze::gruntz::solver
