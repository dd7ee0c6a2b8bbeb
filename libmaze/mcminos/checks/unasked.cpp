// Mending the syntax can bring lines into force that the game has skipped, so such a fix is tried on a copy.
#include "libmaze/core/joint_operation.h"
#include "libmaze/mcminos/checks/report.h"
#include "libmaze/mcminos/format/accidents.h"

#include <set>

namespace maze::mcminos {
namespace {

/// Each trial reads the whole file again. Of further fixes, those that can be made together share one
/// trial, and the others get their turn when these have been made.
constexpr std::size_t mostTrials = 16;

/// The game neither skips a byte-order mark nor knows any encoding but UTF-8. It reads junk for both.
Source asTheGameReads(const TextFile& file) {
    constexpr char junk = '!';
    Bytes bytes = file.bytes();
    if (file.encoding() != Encoding::Utf8) {
        std::ranges::replace_if(
            bytes, [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; }, junk);
    } else if (file.hasByteOrderMark()) {
        bytes.replace(0, byteOrderMarkOf(Encoding::Utf8).size(), 1, junk);
    }
    return Source(std::move(bytes));
}

bool loads(const Source& source) {
    return source.hasGrid() && !source.settings().topology.size.empty() &&
           std::ranges::none_of(source.entries(), isBrokenNumber);
}

/// The settings that have an effect on play.
std::vector<int> numbersOf(const Settings& settings) {
    std::vector<int> numbers{settings.view.width,  settings.view.height, settings.restartMode,
                             settings.playerSpeed, settings.peaStock,    settings.peaFrequency};
    for (const GhostSettings& ghost : settings.ghosts.values) {
        numbers.insert(numbers.end(), {ghost.most, ghost.speed, ghost.agility, ghost.releaseDelay.value_or(0),
                                       ghost.wallCrossing});
    }
    return numbers;
}

Tile playedTile(TileId id) {
    const Tile tile = tileOf(id);
    return kindOf(tile) == nullptr || isDeprecated(tile) ? Tile::Floor : tile;
}

bool playsAlike(const Source& before, const Source& after) {
    return loads(after) && before.plane().topology == after.plane().topology &&
           numbersOf(before.settings()) == numbersOf(after.settings()) &&
           std::ranges::equal(before.plane().tiles.values(), after.plane().tiles.values(), {}, playedTile,
                              playedTile);
}

bool keepsPlay(const Fix& fix, const TextFile& file, const Source& before) {
    Level copy(file.bytes());
    return fix.apply(copy) && playsAlike(before, asTheGameReads(copy.source().file()));
}

/// Those of some problems' first fixes that can be made together, if that leaves play as it is.
std::set<const Fix*> harmlessTogether(std::span<Fix* const> fixes, const Report& report,
                                      const Source& before) {
    std::set<const Fix*> firsts;
    for (const Problem& problem : report.problems) {
        firsts.insert(problem.fixes.data());
    }
    std::set<const Fix*> members;
    std::vector<const JointOperation*> group;
    // A stray line that swallows entries is two problems with one fix, but that fix is not joint.
    for (const Fix* const fix : fixes) {
        const auto* const joint = fix->apply.target<JointOperation>();
        if (joint != nullptr && firsts.contains(fix) &&
            (group.empty() || joint->makeAll == group.front()->makeAll)) {
            members.insert(fix);
            group.push_back(joint);
        }
    }
    if (group.empty()) {
        return {};
    }
    Level copy(report.source.file().bytes());
    const bool isHarmless =
        group.front()->makeAll(copy, group) && playsAlike(before, asTheGameReads(copy.source().file()));
    return isHarmless ? members : std::set<const Fix*>();
}

} // namespace

void holdBackChangesOfPlay(Report& report) {
    std::vector<Fix*> doubtful;
    for (Problem& problem : report.problems) {
        for (Fix& fix : problem.fixes) {
            // An error keeps the level from running, so its fix has to make a difference.
            if (fix.when == Fix::When::Unasked && problem.kind.severity != Severity::Error) {
                doubtful.push_back(&fix);
            }
        }
    }
    if (doubtful.empty()) {
        return;
    }
    const Source before = asTheGameReads(report.source.file());
    if (!loads(before)) {
        return;
    }
    const std::set<const Fix*> harmless =
        harmlessTogether(std::span(doubtful).subspan(std::min(mostTrials, doubtful.size())), report, before);
    std::size_t trials = 0;
    for (Fix* const fix : doubtful) {
        ++trials;
        const bool isHarmless =
            trials > mostTrials ? harmless.contains(fix) : keepsPlay(*fix, report.source.file(), before);
        if (!isHarmless) {
            fix->when = Fix::When::OnRequest;
        }
    }
}

} // namespace maze::mcminos
