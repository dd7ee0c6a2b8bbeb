#pragma once

#include "libmaze/mcminos/play/state.h"

namespace maze::mcminos {

/// Steering by mouse: after a click he walks towards a cell until he can get no closer.
class Destination {
public:
    /// While he is mirrored, so is the click.
    Destination(const State& state, Cell clicked);

    Cell cell() const { return cell_; }
    /// What a player would hold to take the next step. Empty when the walk is over.
    DirectionSet held(const State& state) const;

private:
    Cell cell_;
    /// Only a click on a rock beside him pushes it.
    bool pushes_ = false;
};

} // namespace maze::mcminos
