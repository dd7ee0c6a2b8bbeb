// The half of Level that changes the map.
#include "libmaze/core/painting.h"
#include "libmaze/core/strings.h"
#include "libmaze/gruntz/edit/clipping.h"
#include "libmaze/gruntz/edit/moving.h"
#include "libmaze/gruntz/edit/terrain.h"
#include "libmaze/gruntz/format/tile_kinds.h"
#include "libmaze/gruntz/level.h"
#include "libmaze/gruntz/objects/addresses.h"

namespace maze::gruntz {

/// Each holds no more than what differs, so that undo histories stay small.
struct Level::Steps {
    static std::vector<Object>& objectsOf(Level& level) {
        return level.wwd_.planes[level.mainPlane()].objects;
    }

    struct Header final : Change::Step {
        explicit Header(Bytes other) : header(std::move(other)) {}
        void toggle(maze::Level& level) override { std::swap(header, Level::of(level).wwd_.header); }

        Bytes header;
    };

    struct Replace final : Change::Step {
        Replace(std::size_t at, Object other) : index(at), object(std::move(other)) {}
        void toggle(maze::Level& level) override {
            Object& present = objectsOf(Level::of(level))[index];
            if (present.tile() != object.tile()) {
                Level::of(level).survey_.reset();
            }
            std::swap(present, object);
        }

        std::size_t index;
        Object object;
    };

    /// Takes the objects at some indexes out of the map, or puts them back.
    struct Membership final : Change::Step {
        Membership(std::vector<std::size_t> sorted, std::vector<Object> toAdd)
            : indexes(std::move(sorted)), held(std::move(toAdd)), removes(held.empty()) {}

        void toggle(maze::Level& level) override {
            std::vector<Object>& objects = objectsOf(Level::of(level));
            std::vector<Object> old = std::exchange(objects, {});
            std::vector<Object> inserted = std::exchange(held, {});
            const std::size_t places = old.size() + inserted.size();
            objects.reserve(places);
            for (std::size_t place = 0, listed = 0, next = 0; place < places; ++place) {
                if (listed == indexes.size() || indexes[listed] != place) {
                    objects.push_back(std::move(old[next++]));
                } else if (++listed; inserted.empty()) {
                    held.push_back(std::move(old[next++]));
                } else {
                    objects.push_back(std::move(inserted[listed - 1]));
                }
            }
            Level::of(level).survey_.reset();
        }

        std::optional<std::size_t> objectAfter(std::size_t index) const override {
            return removes ? indexWithout(index, indexes) : index;
        }

        std::vector<std::size_t> indexes;
        std::vector<Object> held;
        bool removes;
    };

    struct Tiles final : Change::Step {
        Tiles(std::size_t on, std::vector<CellEdit> others) : plane(on), edits(std::move(others)) {
            edits.shrink_to_fit();
        }
        void toggle(maze::Level& level) override {
            for (CellEdit& edit : edits) {
                Level::of(level).planes_[plane].tiles[edit.cell] = edit.tile;
                std::swap(Level::of(level).wwd_.planes[plane].tiles[edit.cell], edit.tile);
            }
        }

        std::size_t plane;
        std::vector<CellEdit> edits;
    };

    struct WholePlane final : Change::Step {
        WholePlane(std::size_t on, Bytes otherHeader, TileGrid otherTiles)
            : plane(on), header(std::move(otherHeader)), tiles(std::move(otherTiles)) {}
        void toggle(maze::Level& level) override {
            std::swap(Level::of(level).wwd_.planes[plane].header, header);
            std::swap(Level::of(level).wwd_.planes[plane].tiles, tiles);
            Level::of(level).mirrorPlanes();
        }

        std::size_t plane;
        Bytes header;
        TileGrid tiles;
    };

    struct WholeMap final : Change::Step {
        explicit WholeMap(Wwd other) : wwd(std::move(other)) {}
        void toggle(maze::Level& level) override {
            Level::of(level).survey_.reset();
            std::swap(Level::of(level).wwd_, wwd);
            Level::of(level).mirrorPlanes();
        }

        Wwd wwd;
    };

    static Change paint(Level& level, std::size_t plane, std::vector<CellEdit> edits) {
        std::erase_if(edits,
                      [&](CellEdit edit) { return level.planes_[plane].tiles[edit.cell] == edit.tile; });
        return edits.empty() ? Change()
                             : Change::make(level, std::make_unique<Tiles>(plane, std::move(edits)));
    }
};

Result<void> Level::requireGruntz() const {
    if (!isGruntz()) {
        return fail(Text::tr("This is a map of another game, so only its raw fields can be edited."));
    }
    return {};
}

Result<Change> Level::replaceWith(const maze::Level& other) {
    const Level& map = of(other);
    if (map.planes_.size() != planes_.size() || map.mainPlane() != mainPlane() ||
        map.isGruntz() != isGruntz()) {
        return fail(Text::tr("it now has other planes"));
    }
    return map.files() == files() ? Change()
                                  : Change::make(*this, std::make_unique<Steps::WholeMap>(map.wwd_));
}

Change Level::setHeader(Bytes header) {
    return header == wwd_.header ? Change()
                                 : Change::make(*this, std::make_unique<Steps::Header>(std::move(header)));
}

Change Level::replaceObject(std::size_t index, Object object) {
    return object == objects()[index]
               ? Change()
               : Change::make(*this, std::make_unique<Steps::Replace>(index, std::move(object)));
}

Change Level::commit(Draft& draft) {
    draft.syncTileObjects();
    std::vector<CellEdit> edits;
    for (const Cell cell : draft.tiles().cells()) {
        if (draft.tiles()[cell] != planes_[mainPlane()].tiles[cell]) {
            edits.push_back({cell, draft.tiles()[cell]});
        }
    }
    Change change = Steps::paint(*this, mainPlane(), std::move(edits));
    const std::size_t count = objects().size();
    std::vector<std::size_t> removed;
    std::vector<std::size_t> places;
    std::vector<Object> added;
    for (std::size_t index = 0; index < draft.objects().size(); ++index) {
        if (index < count && draft.isRemoved(index)) {
            removed.push_back(index);
        } else if (index < count && draft[index] != objects()[index]) {
            change.append(replaceObject(index, draft[index]));
        } else if (index >= count && !draft.isRemoved(index)) {
            places.push_back(count - removed.size() + added.size());
            added.push_back(draft[index]);
        }
    }
    if (!removed.empty()) {
        change.append(Change::make(
            *this, std::make_unique<Steps::Membership>(std::move(removed), std::vector<Object>())));
    }
    if (!added.empty()) {
        change.append(
            Change::make(*this, std::make_unique<Steps::Membership>(std::move(places), std::move(added))));
    }
    return change;
}

Result<Change> Level::tryEdit(const std::function<Result<void>(Draft&)>& operation) {
    return requireGruntz().and_then([&] {
        Draft draft(wwd_, survey());
        return operation(draft).map([&] { return commit(draft); });
    });
}

Result<Change> Level::edit(const std::function<void(Draft&)>& operation) {
    return tryEdit([&](Draft& draft) {
        operation(draft);
        return Result<void>();
    });
}

std::vector<CellEdit> Level::plan(std::size_t plane, std::span<const CellEdit> edits) const {
    if (!isGruntz()) {
        return {};
    }
    if (plane == mainPlane()) {
        return planPainting(planes_[plane].tiles, edits);
    }
    // The game draws the back plane from another set of pictures.
    std::vector<CellEdit> planned = lastEditsWithin(edits, planes_[plane].tiles.size());
    for (CellEdit& edit : planned) {
        edit.tile = edit.tile == tileSet().blank() ? emptyTile : edit.tile;
    }
    if (asciiLower(planes_[plane].name) == "back") {
        std::erase_if(planned, [](CellEdit edit) {
            return lookOf(edit.tile).surface < Surface::Backdrop && hasPicture(numberOf(edit.tile));
        });
    }
    return planned;
}

Result<Change> Level::paint(std::size_t plane, std::span<const CellEdit> edits) {
    if (plane == mainPlane()) {
        return edit([&](Draft& draft) { paintTiles(draft, edits); });
    }
    return requireGruntz().and_then([&]() -> Result<Change> {
        std::vector<CellEdit> planned = plan(plane, edits);
        if (planned.empty() && !edits.empty()) {
            return fail(Text::tr(
                "This plane takes only the tiles under \"For the back plane\", at the end of the palette."));
        }
        return Steps::paint(*this, plane, std::move(planned));
    });
}

Result<Change> Level::carry(std::size_t plane, std::span<const CellEdit> edits,
                            std::span<const CellMove> moves, bool copies) {
    if (plane != mainPlane()) {
        return paint(plane, edits);
    }
    return edit([&](Draft& draft) {
        (copies ? copyWithTiles : moveWithTiles)(draft, moves);
        paintTiles(draft, edits);
    });
}

Result<Change> Level::resize(Size size, Cell offset) {
    if (size.empty() || size.width > longestSide || size.height > longestSide) {
        return fail(Text::tr("A map can have from 1 to %1 tiles a side.").arg(longestSide));
    }
    const Size old = planes_[mainPlane()].tiles.size();
    if (size == old && offset == Cell{}) {
        return Change();
    }
    return edit([&](Draft& draft) { shiftObjects(draft, size, offset); }).map([&](Change change) {
        for (std::size_t index = 0; index < wwd_.planes.size(); ++index) {
            // A plane of another size repeats or drifts, and has no place to keep.
            if (const WwdPlane& plane = wwd_.planes[index]; plane.tiles.size() == old) {
                Bytes header = plane.header;
                putWord(header, plane_header::width.offset, size.width);
                putWord(header, plane_header::height.offset, size.height);
                plane_header::measure(header);
                change.append(
                    Change::make(*this, std::make_unique<Steps::WholePlane>(
                                            index, std::move(header),
                                            resizedTiles(plane.tiles, size, offset, index == mainPlane()))));
            }
        }
        Bytes header = wwd_.header;
        const Cell start =
            wrappingSum({signedAt(header, header::startX.offset), signedAt(header, header::startY.offset)},
                        pixelsOf(offset));
        putWord(header, header::startX.offset, std::clamp(start.x, 0, (size.width * tileSide) - 1));
        putWord(header, header::startY.offset, std::clamp(start.y, 0, (size.height * tileSide) - 1));
        change.append(setHeader(std::move(header)));
        return change;
    });
}

} // namespace maze::gruntz
