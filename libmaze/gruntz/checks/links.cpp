#include "libmaze/core/joint_operation.h"
#include "libmaze/gruntz/checks/report.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/objects/views.h"

#include <set>

namespace maze::gruntz {
namespace {

bool isStale(const Object& object) {
    return object[Word::Id] != addressOf(object.tile()) || AnyObject::storedTile(object) != object.tile();
}

Result<JointChange> refreshSwitches(maze::Level& level, JointOperation::Group group) {
    std::vector<std::size_t> indexes;
    for (const JointOperation* const each : group) {
        indexes.push_back(each->partAs<std::size_t>());
    }
    return Level::of(level)
        .edit([&](Draft& draft) { calcCowIds(draft.editable(), indexes); })
        .map([](Change change) { return JointChange{std::move(change)}; });
}

/// Links are judged by where each switch really is, not by the ID that it stores.
class Links {
public:
    explicit Links(Report& report) : report_(report) {
        for (const Placed& placed : report.withLogic(Logic::TileTriggerSwitch)) {
            const Cell cell = placed.object.tile();
            switches_.try_emplace(addressOf(cell),
                                  switchKind(report.effectiveAt(cell)).value_or(Attribute::Clear));
            if (!isStale(placed.object)) {
                sound_.insert(addressOf(cell));
            }
        }
    }

    void check() {
        for (const Placed& placed : report_.placed()) {
            if (hasLogic(placed.object, Logic::TileTrigger) ||
                hasLogic(placed.object, Logic::TileSecretTrigger)) {
                checkTrigger(placed);
            } else if (hasLogic(placed.object, Logic::CheckpointTrigger)) {
                checkFlag(placed);
            }
        }
        for (const Placed& placed : report_.withLogic(Logic::TileTriggerSwitch)) {
            checkSwitch(placed);
        }
    }

private:
    bool lists(const Object& object, Attribute kind) const {
        return std::ranges::any_of(object.slotValues(), [&](std::int32_t address) {
            const auto found = switches_.find(address);
            return address != 0 && found != switches_.end() && found->second == kind;
        });
    }

    static Fix removeLinkFix(Placed placed, std::int32_t address) {
        return objectFix(Text::tr("Remove the link"), placed, [address](Object& object) {
            std::vector<std::int32_t> switches = switchesOf(object);
            std::erase(switches, address);
            setSwitches(object, switches);
        });
    }

    void checkList(Placed placed, std::optional<Attribute> wanted, Severity severity) {
        const std::size_t count = switchSlots(placed.object);
        for (std::size_t index = 0; index < count; ++index) {
            const NumberProperty entry = SwitchList::entry(index);
            const std::int32_t address = entry(placed.object);
            const auto found = switches_.find(address);
            const bool fits = found != switches_.end() && (!wanted || found->second == *wanted);
            if (address == 0 || fits) {
                continue;
            }
            const Text message = found == switches_.end()
                                     ? Text::tr("The link to %1, %2 finds no switch")
                                     : Text::tr("The linked switch at %1, %2 is of the wrong kind");
            report_.add({kinds::linkDangling.code, severity},
                        message.arg(tileAt(address).x).arg(tileAt(address).y), placeOf(placed, entry.word),
                        {removeLinkFix(placed, address)});
        }
    }

    void checkFlag(Placed placed) {
        checkList(placed, Attribute::CheckpointSwitch, Severity::Error);
        if (SwitchList::entry(0)(placed.object) != 0) {
            return;
        }
        const Fix fix = switchesOf(placed.object).empty()
                            ? choiceFix(Text::tr("Link a switch"), placed.index, "switches")
                            : objectFix(Text::tr("Close the gap in its list"), placed,
                                        [](Object& flag) { setSwitches(flag, switchesOf(flag)); });
        report_.add(kinds::checkpointFlagUnlinked,
                    Text::tr("The flag has no first switch, so the game quits when the level starts"),
                    placeOf(placed, SwitchList::entry(0).word), {fix});
    }

    void checkOrder(Placed placed, const std::set<Cell>& targets) {
        const bool drivesRed = std::ranges::any_of(targets, [&](Cell target) {
            return isBetween(report_.effectiveAt(target), Attribute::RedPyramid,
                             Attribute::LoweredRedPyramid);
        });
        if (drivesRed && targets.size() > 1) {
            report_.add(kinds::targetOrder,
                        Text::tr("The switch drives a red pyramid, and the game leaves the targets that come "
                                 "after that unmoved"),
                        placeOf(placed));
        }
    }

    void checkTrigger(Placed placed) {
        const Object& trigger = placed.object;
        for (const std::int32_t address : trigger.slotValues()) {
            targets_[address].insert(trigger.tile());
        }
        // Purple and checkpoint switches act as a group, all of which the game looks up.
        std::optional<Attribute> group;
        if (lists(trigger, Attribute::PurpleSwitch)) {
            group = Attribute::PurpleSwitch;
        } else if (lists(trigger, Attribute::CheckpointSwitch)) {
            group = Attribute::CheckpointSwitch;
        }
        checkList(placed, group, group ? Severity::Error : Severity::Warning);

        const Attribute ground = report_.effectiveAt(trigger.tile());
        const bool secret = hasLogic(trigger, Logic::TileSecretTrigger);
        if (TileTrigger::timeOn(trigger) == 0 &&
            (secret || isAutomaticBridge(ground) || lists(trigger, Attribute::TimerSwitch))) {
            report_.add(
                kinds::triggerTimeZero, Text::tr("The trigger works by time, but its time is 0"),
                placeOf(placed, TileTrigger::timeOn.word),
                {setFix(placed, TileTrigger::timeOn.word, usualTriggerTime, Text::tr("Make it 2 s"))});
        }
        if (!secret) {
            checkTarget(placed, ground);
        }
    }

    Fix revealFix(Cell cell) const {
        const Text label = Text::tr("Set the revealed tile");
        if (const auto rock = report_.giantRockOver(cell)) {
            const Cell offset = cell - report_.objects()[*rock].tile();
            return choiceFix(label, *rock, keyOf(GiantRock::revealedTile(offset).word));
        }
        const std::string& key = keyOf(CoveredPowerup::revealedTile.word);
        if (const auto hider = report_.indexOn(cell, Logic::CoveredPowerup)) {
            return choiceFix(label, *hider, key);
        }
        // The fix adds the object first, which makes that the last.
        Fix fix = choiceFix(label, report_.objects().size(), key);
        fix.apply = addFix(makeObject(Logic::CoveredPowerup, cell)).apply;
        return fix;
    }

    void checkTarget(Placed placed, Attribute ground) {
        const Cell cell = placed.object.tile();
        const Attribute top = report_.attributeAt(cell);
        const bool covered = (isCover(top) && top != Attribute::Hole) || top == Attribute::GiantRock;
        const bool unlinked = switchesOf(placed.object).empty();
        if (covered && !report_.revealedAt(cell)) {
            report_.add(
                kinds::triggerCoverMissing,
                Text::tr("The trigger is under a cover that reveals no tile, so the map will not load"),
                placeOf(placed), {revealFix(cell)});
        } else if (!canFlip(ground) || (unlinked && !isAutomaticBridge(ground))) {
            report_.add(kinds::triggerInert,
                        canFlip(ground) ? Text::tr("No switch drives the trigger")
                                        : Text::tr("The trigger is on a tile that cannot flip"),
                        placeOf(placed), {deleteFix(report_, placed)});
        }
    }

    void checkSwitch(Placed placed) {
        const Object& object = placed.object;
        const std::int32_t address = addressOf(object.tile());
        const Attribute kind = switches_.at(address);
        if (isStale(object)) {
            report_.add(kinds::tileCoordinatesStale,
                        Text::tr("The switch's ID or tile coordinates are not those of its tile"),
                        placeOf(placed, Word::Id),
                        {Fix{Text::tr("Give it the ID of its tile"),
                             sound_.contains(address) ? Fix::When::OnRequest : Fix::When::Unasked,
                             JointOperation{refreshSwitches, placed.index, {std::to_string(address)}}}});
        }
        if (!targets_.contains(address)) {
            report_.add(kinds::switchWithoutTarget,
                        Text::tr("No trigger lists the switch, so the game stops when it is pressed"),
                        placeOf(placed), {choiceFix(Text::tr("Link a target"), placed.index, "targets")});
        } else {
            checkOrder(placed, targets_.at(address));
        }
        if (kind == Attribute::OrangeSwitch) {
            checkList(placed, kind, Severity::Error);
            if (SwitchList::entry(0)(object) == 0) {
                report_.add(kinds::orangeGroupEmpty,
                            Text::tr("The orange switch has no partner, so the map will not load"),
                            placeOf(placed, SwitchList::entry(0).word),
                            {choiceFix(Text::tr("Choose its partners"), placed.index, "partners")});
            }
        }
    }

    Report& report_;
    /// The kind of each by its address; Clear where the object is on no switch.
    std::map<std::int32_t, Attribute> switches_;
    /// The tiles of the triggers that list each address.
    std::map<std::int32_t, std::set<Cell>> targets_;
    /// Tiles with a switch that works. Mending a stale twin there could change which of the two is played.
    std::set<std::int32_t> sound_;
};

} // namespace

void checkLinks(Report& report) {
    Links(report).check();
}

} // namespace maze::gruntz
