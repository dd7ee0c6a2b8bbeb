#pragma once

#include "libmaze/mcminos/solver/layout.h"

namespace maze::mcminos::solver {

/// Each includes those before it.
enum class Means : std::uint8_t { Feet, Keys, Explosives };

/// All that may ever happen in a run, with any seed and any input, and more: tools never run out, ghosts
/// never harm, and what has been cleared away once is never in the way again. Proofs rest on it, so whatever
/// it is unsure of, it must allow.
class Outlook {
public:
    Outlook(const State& start, const Layout& layout, Means means);

    bool mayEnter(Index index) const { return facts_[index].entered; }
    bool mayBlast(Index index) const { return facts_[index].blasted; }
    /// Whether a rock on this cell may be pushed that way.
    bool mayPush(Index index, Direction direction) const { return facts_[index].pushes.contains(direction); }
    bool mayMoveRock(Index index) const { return !facts_[index].pushes.empty(); }

private:
    struct Facts {
        bool entered = false;
        bool blasted = false;
        /// Dynamite has been at it.
        bool broken = false;
        /// Such a charge has gone off here, so another would change nothing.
        bool hadLightCharge = false;
        bool hadHeavyCharge = false;
        bool mayHoldRock = false;
        /// It has had a rock from the start, and nothing has moved that.
        bool keepsRock = false;
        bool pending = false;
        DirectionSet pushes;
    };

    bool isSolid(Index index) const;
    bool mayGoOn(Index index) const;
    void enter(Index index);
    void revisit(Index index);
    void revisitAround(Index index);
    void gain(Tool tool);
    void visit(Index index);
    void tryStep(Index from, Direction direction);
    void blast(Index centre, Charge charge);
    void hit(Index index, Charge charge);

    const State& start_;
    std::span<const Square> board_;
    const Layout& layout_;
    Means means_;
    std::vector<Facts> facts_;
    std::vector<Index> pending_;
    std::vector<std::pair<Index, Charge>> blasts_;
    PerTool<bool> has_;
    bool hasWarped_ = false;
};

} // namespace maze::mcminos::solver
