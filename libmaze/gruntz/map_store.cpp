#include "libmaze/gruntz/map_store.h"

namespace maze::gruntz {

MapStore::MapStore(Wwd wwd) : wwd_(std::move(wwd)) {
    mirrorPlanes();
}

void MapStore::mirrorPlanes() {
    planes_.clear();
    for (std::size_t index = 0; index < wwd_.planes.size(); ++index) {
        const WwdPlane& plane = wwd_.planes[index];
        const std::uint32_t flags =
            index == mainPlane() ? 0 : wordAt(plane.header, plane_header::flags.offset);
        const bool wrapsX = (flags & plane_header::wrapXFlag) != 0;
        const bool wrapsY = (flags & plane_header::wrapYFlag) != 0;
        planes_.push_back(
            {plane.tiles, {plane.tiles.size(), wrapsX, wrapsY}, plane_header::name.read(plane.header)});
    }
    if (planes_.empty()) {
        planes_.resize(1);
    }
}

const Survey& MapStore::survey() const {
    if (!survey_) {
        survey_.emplace(wwd_, wwd_.planes[mainPlane()]);
    }
    return *survey_;
}

void MapStore::swapMap(Wwd& other) {
    survey_.reset();
    std::swap(wwd_, other);
    mirrorPlanes();
}

void MapStore::swapHeader(Bytes& other) {
    std::swap(wwd_.header, other);
}

void MapStore::swapPlane(std::size_t plane, Bytes& header, TileGrid& tiles) {
    std::swap(wwd_.planes[plane].header, header);
    std::swap(wwd_.planes[plane].tiles, tiles);
    mirrorPlanes();
}

void MapStore::swapTiles(std::size_t plane, std::span<CellEdit> edits) {
    for (CellEdit& edit : edits) {
        planes_[plane].tiles[edit.cell] = edit.tile;
        std::swap(wwd_.planes[plane].tiles[edit.cell], edit.tile);
    }
}

void MapStore::swapObject(std::size_t index, Object& other) {
    Object& present = objects()[index];
    if (present.tile() != other.tile()) {
        survey_.reset();
    }
    std::swap(present, other);
}

std::vector<Object> MapStore::takeObjects(std::span<const std::size_t> indexes) {
    survey_.reset();
    std::vector<Object>& old = objects();
    std::vector<Object> taken;
    std::vector<Object> kept;
    kept.reserve(old.size() - indexes.size());
    for (std::size_t index = 0; index < old.size(); ++index) {
        if (std::ranges::binary_search(indexes, index)) {
            taken.push_back(std::move(old[index]));
        } else {
            kept.push_back(std::move(old[index]));
        }
    }
    old = std::move(kept);
    return taken;
}

void MapStore::insertObjects(std::span<const std::size_t> indexes, std::vector<Object> inserted) {
    survey_.reset();
    std::vector<Object> all(objects().size() + inserted.size());
    auto nextOld = objects().begin();
    auto nextInserted = inserted.begin();
    for (std::size_t index = 0; index < all.size(); ++index) {
        auto& next = std::ranges::binary_search(indexes, index) ? nextInserted : nextOld;
        all[index] = std::move(*next);
        ++next;
    }
    objects() = std::move(all);
}

} // namespace maze::gruntz
