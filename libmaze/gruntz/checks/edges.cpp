#include "libmaze/core/joint_operation.h"
#include "libmaze/gruntz/checks/report.h"
#include "libmaze/gruntz/edit/edge_repair.h"
#include "libmaze/gruntz/terrain/seams.h"

namespace maze::gruntz {
namespace {

/// The last of them stands for all the rest.
constexpr std::size_t mostSeamsListed = 1000;

/// Once for all the seams that ask for it.
Result<JointChange> mendWholeMap(maze::Level& level, JointOperation::Group /*group*/) {
    Level& map = Level::of(level);
    return map.paint(map.mainPlane(), planEdgeRepair(map.survey()).edits).map([](Change change) {
        return JointChange{std::move(change)};
    });
}

} // namespace

void checkEdges(Report& report) {
    const std::vector<Seam> seams = findSeams(report.tiles(), edgeTable(report.area()));
    const Fix mend{.label = Text::tr("Mend the edges of the whole map"),
                   .when = Fix::When::OnRequest,
                   .apply = JointOperation{mendWholeMap, {}}};
    const std::size_t listed = std::min(seams.size(), mostSeamsListed);
    for (std::size_t index = 0; index < listed; ++index) {
        const auto [first, second] = seams[index];
        Text message =
            Text::tr("The edges of the tiles at %1, %2 and %3, %4 do not meet, so the game shows a seam")
                .arg(first.x)
                .arg(first.y)
                .arg(second.x)
                .arg(second.y);
        if (index + 1 == listed && seams.size() > listed) {
            message = Text::tr("%1, as it does in %2 more places").arg(message).arg(seams.size() - listed);
        }
        report.add(kinds::terrainEdgeMismatch, std::move(message), {.field = {}, .cells = {first, second}},
                   {mend});
    }
}

} // namespace maze::gruntz
