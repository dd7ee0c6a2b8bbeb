#pragma once

#include "editor/canvas/overlays.h"
#include "editor/playtest/reach_legend.h"
#include "libmaze/core/recording.h"

#include <set>

namespace editor {

/// What runs and searches leave on the canvas.
class RunOverlay {
public:
    void setTrail(std::span<const maze::Footstep> trail, std::span<const maze::Recording::Mark> marks);

    /// The zones of `maze::Reach`, and how each looks.
    std::vector<Selection> reach;
    std::vector<ReachLegend::Look> reachLooks;
    /// What a verdict or a failed run is about.
    Selection causes;
    /// What a win could do without.
    Selection unneeded;

    /// How many died on each cell in a rating.
    std::map<maze::Cell, int> heat;

    void paint(const Overlays& overlays, maze::Area exposed, bool withTrail) const;

private:
    void paintReach(const Overlays& overlays, maze::Area exposed) const;

    void paintHeat(const Overlays& overlays, maze::Area exposed) const;

    /// Each once, however often it was walked.
    std::set<std::pair<maze::Cell, maze::Cell>> strokes_;
    std::set<maze::Cell> deaths_;
};

} // namespace editor
