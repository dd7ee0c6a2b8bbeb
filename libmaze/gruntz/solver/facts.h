#pragma once

#include "libmaze/gruntz/solver/quest.h"

namespace maze::gruntz::solver {

/// Something that may come to be, such as a tile that is reached or a tool that is had.
enum class FactId : std::int32_t {};
/// For what is so already, and needs nothing.
inline constexpr FactId given{-1};

/// What a plan has to do, if nothing ever stood in its way twice: the relaxed plan.
struct Needs {
    /// Where something is to be pressed, taken, broken or fought.
    std::vector<Cell> places;
    int steps = 0;
};

/// Facts, each with the one or two others that first brought it about.
class Facts {
public:
    void clear() { facts_.clear(); }
    FactId both(FactId one, FactId other);
    FactId afterStep(FactId before, FactId with);
    FactId afterDeed(FactId before, Cell place);
    Needs needsOf(FactId goal) const;

private:
    struct Fact {
        FactId one = given;
        FactId other = given;
        bool isStep = false;
        std::optional<Cell> place = {};
    };

    FactId add(const Fact& fact);

    std::vector<Fact> facts_;
};

} // namespace maze::gruntz::solver
