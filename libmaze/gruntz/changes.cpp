#include "libmaze/gruntz/changes.h"

namespace maze::gruntz {

/// The only way to a level's store, so that nothing alters a map that cannot be undone.
class MapStep : public Change::Step {
public:
    void toggle(maze::Level& level) final { exchange(Level::of(level).store_); }

protected:
    virtual void exchange(MapStore& store) = 0;
};

namespace {

struct WholeMapStep final : MapStep {
    explicit WholeMapStep(Wwd other) : wwd(std::move(other)) {}
    void exchange(MapStore& store) override { store.swapMap(wwd); }

    Wwd wwd;
};

struct HeaderStep final : MapStep {
    explicit HeaderStep(Bytes other) : header(std::move(other)) {}
    void exchange(MapStore& store) override { store.swapHeader(header); }

    Bytes header;
};

struct PlaneStep final : MapStep {
    PlaneStep(std::size_t on, Bytes otherHeader, TileGrid otherTiles)
        : plane(on), header(std::move(otherHeader)), tiles(std::move(otherTiles)) {}
    void exchange(MapStore& store) override { store.swapPlane(plane, header, tiles); }

    std::size_t plane;
    Bytes header;
    TileGrid tiles;
};

struct TilesStep final : MapStep {
    TilesStep(std::size_t on, std::vector<CellEdit> others) : plane(on), edits(std::move(others)) {
        edits.shrink_to_fit();
    }
    void exchange(MapStore& store) override { store.swapTiles(plane, edits); }

    std::size_t plane;
    std::vector<CellEdit> edits;
};

struct ObjectStep final : MapStep {
    ObjectStep(std::size_t at, Object other) : index(at), object(std::move(other)) {}
    void exchange(MapStore& store) override { store.swapObject(index, object); }

    std::size_t index;
    Object object;
};

/// Adds objects at some indexes, or, given none to add, removes those that are there.
struct AddOrRemoveStep final : MapStep {
    explicit AddOrRemoveStep(std::vector<std::size_t> sorted, std::vector<Object> toAdd = {})
        : indexes(std::move(sorted)), held(std::move(toAdd)), removes(held.empty()) {}

    void exchange(MapStore& store) override {
        if (held.empty()) {
            held = store.takeObjects(indexes);
        } else {
            store.insertObjects(indexes, std::exchange(held, {}));
        }
    }

    std::optional<std::size_t> objectAfter(std::size_t index) const override {
        return removes ? indexWithout(index, indexes) : index;
    }

    std::vector<std::size_t> indexes;
    std::vector<Object> held;
    bool removes;
};

Change commitTiles(Level& level, const TileGrid& tiles) {
    const TileGrid& present = level.planes()[level.mainPlane()].tiles;
    std::vector<CellEdit> edits;
    for (const Cell cell : tiles.cells()) {
        if (tiles[cell] != present[cell]) {
            edits.push_back({cell, tiles[cell]});
        }
    }
    return changeTiles(level, level.mainPlane(), std::move(edits));
}

} // namespace

Change changeMap(Level& level, const Level& other) {
    if (other.files() == level.files()) {
        return {};
    }
    return Change::make(level, std::make_unique<WholeMapStep>(other.wwd()));
}

Change changeHeader(Level& level, Bytes header) {
    if (header == level.wwd().header) {
        return {};
    }
    return Change::make(level, std::make_unique<HeaderStep>(std::move(header)));
}

Change changePlane(Level& level, std::size_t plane, Bytes header, TileGrid tiles) {
    return Change::make(level, std::make_unique<PlaneStep>(plane, std::move(header), std::move(tiles)));
}

Change changeTiles(Level& level, std::size_t plane, std::vector<CellEdit> edits) {
    const TileGrid& present = level.planes()[plane].tiles;
    std::erase_if(edits, [&](CellEdit edit) { return present[edit.cell] == edit.tile; });
    if (edits.empty()) {
        return {};
    }
    return Change::make(level, std::make_unique<TilesStep>(plane, std::move(edits)));
}

Change changeObject(Level& level, std::size_t index, Object object) {
    if (object == level.objects()[index]) {
        return {};
    }
    return Change::make(level, std::make_unique<ObjectStep>(index, std::move(object)));
}

Change commitDraft(Level& level, const Draft& draft) {
    Change change = commitTiles(level, draft.tiles());
    const std::span<const Object> drafted = draft.objects();
    const std::size_t oldCount = level.objects().size();

    std::vector<std::size_t> removed;
    for (std::size_t index = 0; index < oldCount; ++index) {
        if (draft.isRemoved(index)) {
            removed.push_back(index);
        } else if (drafted[index] != level.objects()[index]) {
            change.append(changeObject(level, index, drafted[index]));
        }
    }
    if (!removed.empty()) {
        change.append(Change::make(level, std::make_unique<AddOrRemoveStep>(std::move(removed))));
    }

    std::vector<std::size_t> places;
    std::vector<Object> added;
    for (std::size_t index = oldCount; index < drafted.size(); ++index) {
        if (!draft.isRemoved(index)) {
            places.push_back(level.objects().size() + added.size());
            added.push_back(drafted[index]);
        }
    }
    if (!added.empty()) {
        change.append(
            Change::make(level, std::make_unique<AddOrRemoveStep>(std::move(places), std::move(added))));
    }
    return change;
}

} // namespace maze::gruntz
