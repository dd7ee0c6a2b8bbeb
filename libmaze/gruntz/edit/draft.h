#pragma once

#include "libmaze/gruntz/objects/survey.h"

#include <map>

namespace maze::gruntz {

/// A base of `Draft` rather than a member, so that the plane is made before the `Survey` that refers to it.
struct DraftPlane {
    WwdPlane plane;
};

/// A copy of the main plane that an operation works on. Objects keep their indexes until it is committed: one
/// that is removed stays as a blank.
class Draft : private DraftPlane, public Survey {
public:
    /// `before` must outlive the draft.
    Draft(const Wwd& wwd, const Survey& before);

    /// For edits that leave objects on their tiles.
    std::span<Object> editable() { return plane.objects; }
    Object& operator[](std::size_t index) { return plane.objects[index]; }

    void replace(std::size_t index, Object object);
    std::size_t add(Object object);
    /// The first such object on a tile, which is added if there is none.
    std::size_t findOrAdd(Cell cell, Logic logic);
    /// If it was the last switch on its tile, links to it go too.
    void remove(std::size_t index);
    bool isRemoved(std::size_t index) const { return removed_.contains(index); }

    void setTile(Cell cell, TileId tile);
    /// Says that what is hidden under a tile may have changed.
    void touch(Cell cell);

    /// Gives every touched tile the objects that it needs, and takes away those that have lost their tile.
    void syncTileObjects();

    /// Changes each link by `edit`, which returns 0 to drop it. A trigger that loses its last link goes.
    void editLinks(const std::function<std::int32_t(std::int32_t address)>& edit);
    /// Sets an object's list of switches. With none left, an orange switch lists itself, and a trigger that
    /// has nothing else to do goes.
    void relink(std::size_t index, std::span<const std::int32_t> switches);
    /// Drops the links to switches that have been removed.
    void dropLostLinks();

private:
    void removeAll(Cell cell, Logic logic);
    void removeUnfit(Cell cell);
    void addNeeded(Cell cell);

    const Survey& before_;
    std::set<std::size_t> removed_;
    std::set<Cell> touched_;
    std::set<std::int32_t> lostSwitches_;
    bool lostMegaphone_ = false;
};

/// A GiantRock that reveals plain ground.
Object makeGiantRock(Cell centre);

} // namespace maze::gruntz
