#pragma once

#include "libmaze/gruntz/objects/survey.h"

namespace maze::gruntz {

/// A map, and what is worked out from it. Every way to alter the map keeps the two in step, and hands back
/// what it has replaced.
class MapStore {
public:
    explicit MapStore(Wwd wwd);
    /// The survey refers to the map, so neither may move.
    MapStore(const MapStore&) = delete;
    MapStore& operator=(const MapStore&) = delete;

    const Wwd& wwd() const { return wwd_; }
    /// The same tiles as a `TileMap` shows them. There is always one.
    std::span<const Plane> planes() const { return planes_; }
    std::size_t mainPlane() const { return wwd_.mainPlane().value_or(0); }
    /// There must be a main plane.
    const Survey& survey() const;

    void swapMap(Wwd& other);
    void swapHeader(Bytes& other);
    void swapPlane(std::size_t plane, Bytes& header, TileGrid& tiles);
    void swapTiles(std::size_t plane, std::span<CellEdit> edits);
    void swapObject(std::size_t index, Object& other);
    /// `indexes` are sorted.
    std::vector<Object> takeObjects(std::span<const std::size_t> indexes);
    /// Each comes to stand at its index.
    void insertObjects(std::span<const std::size_t> indexes, std::vector<Object> inserted);

private:
    std::vector<Object>& objects() { return wwd_.planes[mainPlane()].objects; }
    void mirrorPlanes();

    Wwd wwd_;
    std::vector<Plane> planes_;
    mutable std::optional<Survey> survey_;
};

} // namespace maze::gruntz
