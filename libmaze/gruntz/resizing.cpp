#include "libmaze/gruntz/resizing.h"

#include "libmaze/gruntz/changes.h"
#include "libmaze/gruntz/edit/terrain.h"
#include "libmaze/gruntz/objects/addresses.h"

namespace maze::gruntz {
namespace {

Change resizePlane(Level& level, std::size_t index, Size size, Cell offset) {
    const WwdPlane& plane = level.wwd().planes[index];
    Bytes header = plane.header;
    putWord(header, plane_header::width.offset, size.width);
    putWord(header, plane_header::height.offset, size.height);
    plane_header::measure(header);
    return changePlane(level, index, std::move(header),
                       resizedTiles(plane.tiles, size, offset, index == level.mainPlane()));
}

Change shiftFirstView(Level& level, Size size, Cell offset) {
    Bytes header = level.wwd().header;
    const Cell old{signedAt(header, header::startX.offset), signedAt(header, header::startY.offset)};
    const Cell start = wrappingSum(old, pixelsOf(offset));
    putWord(header, header::startX.offset, std::clamp(start.x, 0, (size.width * tileSide) - 1));
    putWord(header, header::startY.offset, std::clamp(start.y, 0, (size.height * tileSide) - 1));
    return changeHeader(level, std::move(header));
}

} // namespace

Result<Change> resizeMap(Level& level, Size size, Cell offset) {
    if (size.empty() || size.width > longestSide || size.height > longestSide) {
        return fail(Text::tr("A map can have from 1 to %1 tiles a side.").arg(longestSide));
    }
    const Size old = level.planes()[level.mainPlane()].tiles.size();
    if (size == old && offset == Cell{}) {
        return Change();
    }
    Result<Change> change = level.edit([&](Draft& draft) { shiftObjects(draft, size, offset); });
    if (!change) {
        return change;
    }
    for (std::size_t index = 0; index < level.wwd().planes.size(); ++index) {
        // A plane of another size repeats or drifts, and has no place to keep.
        if (level.wwd().planes[index].tiles.size() == old) {
            change->append(resizePlane(level, index, size, offset));
        }
    }
    change->append(shiftFirstView(level, size, offset));
    return change;
}

} // namespace maze::gruntz
