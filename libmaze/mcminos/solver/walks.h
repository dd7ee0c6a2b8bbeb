#pragma once

#include "libmaze/mcminos/solver/actions.h"
#include "libmaze/mcminos/solver/layout.h"

namespace maze::mcminos::solver {

/// The shortest walks from where McMinos stands that push no rock.
class Walks {
public:
    struct Limits {
        /// It ends after this many cells, or later if it must find a pea and has not.
        std::size_t cells = std::numeric_limits<std::size_t>::max();
        bool needsPea = false;
        bool shunsGhosts = false;
        /// It leads only where he can walk back from.
        bool staysOnPlain = false;
        /// It ends once this cell is found.
        Index goal = nowhere;
    };

    explicit Walks(const Layout& layout)
        : layout_(layout), steps_(layout.count(), -1), last_(layout.count()) {}

    /// `random` chooses among walks of the same length.
    void survey(const State& state, Limits limits, Random& random);

    /// Nearest first.
    std::span<const Index> cells() const { return cells_; }
    int stepsTo(Index index) const { return steps_[index]; }
    /// Whether he is still there, and well, after walking to one of `cells`.
    bool canStay(const State& state, Index index) const;
    Actions to(Index index) const;

private:
    void leave(const State& state, Index from, int firstTurn);

    const Layout& layout_;
    std::vector<Index> cells_;
    std::vector<Index> shunned_;
    std::vector<int> steps_;
    std::vector<Direction> last_;
};

} // namespace maze::mcminos::solver
