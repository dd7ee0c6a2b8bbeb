#include "libmaze/gruntz/objects/meanings.h"

#include "libmaze/gruntz/edit/timing.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/items.h"
#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/objects/views.h"
#include "libmaze/gruntz/play/figures.h"

#include <map>

namespace maze::gruntz {
namespace {

using List = ChoiceList;
using Logics = std::vector<Logic>;

/// An object on its map, for the conditions under which a meaning applies.
struct Subject {
    const Object& object;
    const Survey& survey;

    int item() const { return itemOf(object).value_or(0); }
    bool isEnemy() const { return GruntStart::isEnemy(object); }
    int behaviour() const { return GruntStart::behaviour(object); }
    bool isOn(Attribute kind) const { return switchKind(survey.effectiveAt(object.tile())) == kind; }
    bool isOnAutomaticBridge() const { return isAutomaticBridge(survey.effectiveAt(object.tile())); }
    bool isTimed() const { return hasTimes(object, survey); }
};

using Condition = bool (*)(const Subject&);

bool isNoNote(const Subject& it) {
    return !isNote(it.object);
}

Logics logicsOf(LogicFamily family) {
    Logics members;
    for (const LogicTraits& traits : logics()) {
        if (traits.family == family) {
            members.push_back(traits.logic);
        }
    }
    return members;
}

Meaning number(std::string_view key, NumberProperty property, Text label, Text help = {}, Text zero = {},
               int maximum = std::numeric_limits<int>::max()) {
    return {.key = key,
            .word = property.word,
            .label = std::move(label),
            .help = std::move(help),
            .zeroLabel = std::move(zero),
            .maximum = maximum};
}

Meaning pick(std::string_view key, NumberProperty property, List list, Text label, Text help = {}) {
    return {
        .key = key, .word = property.word, .label = std::move(label), .help = std::move(help), .list = list};
}

Meaning tiles(std::string_view key, NumberProperty property, Text label, Text help, Text zero = {}) {
    Meaning meaning = number(key, property, std::move(label), std::move(help), std::move(zero), longestSide);
    meaning.unit = Text::tr("%1 tiles");
    meaning.unitOfOne = Text::tr("%1 tile");
    return meaning;
}

Meaning time(std::string_view key, TimeProperty property, Text label, Text zero = {}, Text help = {}) {
    return {.key = key,
            .storage = Storage::Milliseconds,
            .word = property.word,
            .label = std::move(label),
            .help = std::move(help),
            .zeroLabel = std::move(zero)};
}

Text usually(int milliseconds) {
    return Text::tr("as usual (%1 ms)").arg(milliseconds);
}

Meaning flag(std::string_view key, FlagProperty property, Text label, Text help = {}) {
    return {.key = key,
            .storage = Storage::Flag,
            .word = property.word,
            .label = std::move(label),
            .help = std::move(help)};
}

Meaning drawFlag(std::string_view key, int mask, Text label) {
    return {.key = key,
            .storage = Storage::Bit,
            .word = Word::DrawFlags,
            .mask = mask,
            .label = std::move(label)};
}

Meaning target(std::string_view key, TileProperty property, Text label, Text help) {
    return {.key = key,
            .storage = Storage::Target,
            .word = property.column,
            .row = property.row,
            .label = std::move(label),
            .help = std::move(help)};
}

/// A value that is not in one word.
Meaning stored(std::string_view key, Storage storage, Text label, Text help = {}, List list = List::None) {
    return {.key = key, .storage = storage, .label = std::move(label), .help = std::move(help), .list = list};
}

/// For each logic, its meanings in the order of its sheet.
class Table {
public:
    struct Row {
        Meaning meaning;
        Condition applies;
    };
    std::map<Logic, std::vector<Row>> rows;

    Table() {
        const Meaning note =
            stored("note", Storage::Note, Text::tr("Note"), Text::tr("For you; the game ignores it."));
        add(Logic::EyeCandy, note, [](const Subject& it) { return isNote(it.object); });
        addItems();
        addGrunts();
        addSwitches();
        addTeleporters();
        addHazards();
        addSoundAndScenery();
        for (const LogicTraits& traits : logics()) {
            add(traits.logic, stored("tile", Storage::Position, Text::tr("Tile"),
                                     Text::tr("Where it stands: column and row.")));
            add(traits.logic, note, isNoNote);
        }
    }

private:
    void add(Logic logic, const Meaning& meaning, Condition applies = nullptr) {
        rows[logic].push_back({meaning, applies});
    }

    void add(const Logics& several, const Meaning& meaning, Condition applies = nullptr) {
        for (const Logic logic : several) {
            add(logic, meaning, applies);
        }
    }

    void addMargins(Logic logic, const std::array<Text, 4>& labels, const Text& help,
                    Condition applies = nullptr) {
        const auto& [left, above, right, below] = labels;
        add(logic, tiles("areaLeft", Margins::left, left, help), applies);
        add(logic, tiles("areaAbove", Margins::above, above, help), applies);
        add(logic, tiles("areaRight", Margins::right, right, help), applies);
        add(logic, tiles("areaBelow", Margins::below, below, help), applies);
    }

    void addRevealedPart(std::string_view key, Cell offset, Text label) {
        add(Logic::GiantRock, pick(key, GiantRock::revealedTile(offset), List::RevealedTile, std::move(label),
                                   Text::tr("What this part of the rock becomes.")));
    }

    void addItems() {
        const Logics hiders = logicsOf(LogicFamily::Hider);
        const Logics all{Logic::InGameIcon, Logic::CoveredPowerup, Logic::GiantRock};
        const Condition megaphone = [](const Subject& it) { return it.item() == item::megaphone; };
        const Condition toyBox = [](const Subject& it) { return it.item() == item::toyBox; };
        add(Logic::InGameIcon, stored("item", Storage::Item, Text::tr("Item"), {}, List::Icon));
        add(hiders, {.key = "hiddenItem",
                     .storage = Storage::Item,
                     .word = AnyHider::hiddenItem.word,
                     .label = Text::tr("Hidden item"),
                     .help = Text::tr("Appears when its cover is broken or dug up."),
                     .list = List::Hideable});
        add(all,
            {.key = "callOrder",
             .storage = Storage::CallOrder,
             .word = Megaphone::order.word,
             .label = Text::tr("Call order"),
             .help = Text::tr("Its place in the megaphone table. Any megaphone that is picked up calls the "
                              "next item of that table.")},
            megaphone);
        add(all,
            pick("itemCalled", Megaphone::itemCalled, List::Callable, Text::tr("Item called"),
                 Text::tr("What arrives in the grunt machine when this place in the table has its turn.")),
            megaphone);
        add(Logic::InGameIcon,
            pick("owner", ToyBox::owner, List::Team, Text::tr("Owner"),
                 Text::tr("A grunt of this team takes the toy; any other has to play with it.")),
            toyBox);
        add(Logic::InGameIcon, pick("toyInside", ToyBox::toy, List::Toy, Text::tr("Toy inside")), toyBox);
        add(all, time("duration", AnyItem::duration, Text::tr("Duration"), usually(figures::powerup)),
            [](const Subject& it) { return item::hasDuration(it.item()); });
        add(all, pick("spell", AnyItem::spell, List::Spell, Text::tr("Spell")),
            [](const Subject& it) { return holdsSpell(it.object); });
        add(Logic::InGameIcon,
            time("respawnAfter", ItemIcon::respawnAfter, Text::tr("Respawn after"), Text::tr("never"),
                 Text::tr("It returns this long after each pick-up. Less than 2 s traps the grunt.")),
            [](const Subject& it) { return it.item() != item::toyBox; });
        add(Logic::CoveredPowerup,
            pick("revealedTile", CoveredPowerup::revealedTile, List::RevealedTileOrNone,
                 Text::tr("Revealed tile"),
                 Text::tr("What the tile becomes. Under a mound, choose ground, or the item will hang over a "
                          "hole.")));
        addRevealedPart("revealedTopLeft", {-1, -1}, Text::tr("Under top left"));
        addRevealedPart("revealedTop", {0, -1}, Text::tr("Under top"));
        addRevealedPart("revealedTopRight", {1, -1}, Text::tr("Under top right"));
        addRevealedPart("revealedLeft", {-1, 0}, Text::tr("Under left"));
        addRevealedPart("revealedCentre", {0, 0}, Text::tr("Under centre"));
        addRevealedPart("revealedRight", {1, 0}, Text::tr("Under right"));
        addRevealedPart("revealedBottomLeft", {-1, 1}, Text::tr("Under bottom left"));
        addRevealedPart("revealedBottom", {0, 1}, Text::tr("Under bottom"));
        addRevealedPart("revealedBottomRight", {1, 1}, Text::tr("Under bottom right"));
        const Text message = Text::tr(
            "The number of a message in the game, from 33032 to 33357. A map cannot hold text of its own.");
        add(hiders, number("helpText", AnyHider::helpText, Text::tr("Help text"), message, Text::tr("none")),
            [](const Subject& it) { return it.item() != item::megaphone; });
        add(Logic::InGameText,
            number("helpText", HelpBook::text, Text::tr("Help text"), message, Text::tr("none")));
        add(Logic::InGameText, pick("shown", HelpBook::shown, List::Visibility, Text::tr("Shown")));
        constexpr std::array keys{"knownToTeam0", "knownToTeam1", "knownToTeam2", "knownToTeam3"};
        for (std::size_t team = 0; team < keys.size(); ++team) {
            const Text label =
                team == 0 ? Text::tr("Player sees colour") : Text::tr("Team %1 sees colour").arg(team);
            add(Logic::Brickz,
                flag(keys[team], Brickz::knownTo(team), label, Text::tr("Other teams see plain brown.")));
        }
    }

    void addGrunts() {
        constexpr Logic grunt = Logic::GruntStartingPoint;
        const Condition enemy = [](const Subject& it) { return it.isEnemy(); };
        add({Logic::GruntStartingPoint, Logic::GruntCreationPoint, Logic::ExitTrigger, Logic::FortressFlag,
             Logic::WayPoint, Logic::GuardPoint},
            pick("team", TeamObject::team, List::Team, Text::tr("Team")));
        add(grunt,
            pick("behaviour", GruntStart::behaviour, List::Behaviour, Text::tr("Behaviour"),
                 Text::tr("Also decides his colour, and may force his tool.")),
            [](const Subject& it) { return it.isEnemy() || it.behaviour() != GruntStart::noBehaviour; });
        add(grunt, pick("tool", GruntStart::tool, List::StartItem, Text::tr("Tool"),
                        Text::tr("With a toy he starts out playing, and with a powerup under its effect.")));
        add(grunt,
            pick("toy", GruntStart::toy, List::ToyOrNone, Text::tr("Toy"), Text::tr("He carries it.")));
        add(grunt, pick("colour", GruntStart::colour, List::Colour, Text::tr("Colour")),
            [](const Subject& it) { return it.isEnemy() && it.behaviour() == GruntStart::noBehaviour; });
        add(grunt,
            tiles("senseRange", GruntStart::senseRange, Text::tr("Sense range"),
                  Text::tr("Added to the reach of his tool.")),
            enemy);
        add(grunt,
            target("guardedTile", GruntStart::guardedTile, Text::tr("Guarded tile"),
                   Text::tr("He circles it, so its eight neighbours must be walkable.")),
            [](const Subject& it) { return it.behaviour() == GruntStart::objectGuard; });
        addMargins(grunt,
                   {Text::tr("Wanders left"), Text::tr("Wanders up"), Text::tr("Wanders right"),
                    Text::tr("Wanders down")},
                   Text::tr("How far he strolls when idle."),
                   [](const Subject& it) { return it.isEnemy() && it.behaviour() != GruntStart::postGuard; });
        add(Logic::GruntPuddle, pick("colour", GooPuddle::colour, List::Colour, Text::tr("Colour")));
        add(Logic::GruntPuddle, pick("teamIfResurrected", GooPuddle::teamIfResurrected, List::Team,
                                     Text::tr("Team if resurrected")));
        Meaning goo = number("goo", GooPuddle::goo, Text::tr("Goo"),
                             Text::tr("How much of the well it fills."), Text::tr("as usual"), 100);
        goo.unit = Text::tr("%1 %");
        add(Logic::GruntPuddle, goo);
        add(Logic::WarpStonePad, pick("team", WarpstonePad::team, List::Team, Text::tr("Team")));
        add(Logic::LevelTime, number("minutes", ClockTime::minutes, Text::tr("Minutes"), {}, {}, 99));
        add(Logic::LevelTime, number("seconds", ClockTime::seconds, Text::tr("Seconds"), {}, {}, 59));
    }

    void addSwitches() {
        add(Logic::TileTriggerSwitch,
            stored("targets", Storage::Triggers, Text::tr("Targets"),
                   Text::tr("The tiles that it moves. Each gets a trigger that lists this switch.")));
        add(Logic::TileTriggerSwitch,
            stored("partners", Storage::Switches, Text::tr("Switches it raises"),
                   Text::tr("The orange switches that rise when this one is pressed.")),
            [](const Subject& it) { return it.isOn(Attribute::OrangeSwitch); });
        add(Logic::TileTriggerSwitch,
            pick("requiredItem", TileSwitch::requiredItem, List::ToolOrToy, Text::tr("Required item"),
                 Text::tr("Only a grunt who carries it presses the switch.")),
            [](const Subject& it) { return it.isOn(Attribute::CheckpointSwitch); });
        add(logicsOf(LogicFamily::Trigger), stored("switches", Storage::Switches, Text::tr("Switches"),
                                                   Text::tr("The switches that drive it.")));
        const Condition timed = [](const Subject& it) { return it.isTimed(); };
        const Meaning delay = time("delay", TileTrigger::delay, Text::tr("Delay"), Text::tr("none"));
        add(Logic::TileTrigger, delay, timed);
        add(Logic::TileTrigger, time("timeFlipped", TileTrigger::timeOn, Text::tr("Time flipped")), timed);
        add(Logic::TileTrigger,
            time("timeUnflipped", TileTrigger::timeOff, Text::tr("Time unflipped"), Text::tr("the same")),
            [](const Subject& it) { return it.isOnAutomaticBridge(); });
        add(Logic::TileSecretTrigger,
            pick("temporaryTile", SecretTrigger::temporaryTile, List::AnyTile, Text::tr("Temporary tile")));
        add(Logic::TileSecretTrigger, delay);
        add(Logic::TileSecretTrigger, time("timeShown", SecretTrigger::timeOn, Text::tr("Duration")));
        add(Logic::CheckpointTrigger, number("minutesAdded", ClockTime::minutes, Text::tr("Minutes added"),
                                             Text::tr("To the time limit.")));
        add(Logic::CheckpointTrigger, number("secondsAdded", ClockTime::seconds, Text::tr("Seconds added"),
                                             Text::tr("To the time limit.")));
    }

    void addTeleporters() {
        const Logics both = logicsOf(LogicFamily::Teleporter);
        add(Logic::SecretTeleporterTrigger,
            target("entrance", SecretTeleporter::entrance, Text::tr("Entrance opens at"),
                   Text::tr("The way back also leads here.")));
        add(both, target("destination", AnyTeleporter::destination, Text::tr("Destination"),
                         Text::tr("It must not be blocked, deadly, spikes or an arrow.")));
        add(Logic::SecretTeleporterTrigger,
            target("wayBack", SecretTeleporter::wayBack, Text::tr("Return opens at"),
                   Text::tr("A teleporter back to the entrance.")));
        add(Logic::Teleporter, pick("kind", OpenTeleporter::kind, List::TeleporterKind, Text::tr("Kind")));
        add(both,
            time("closesAfter", AnyTeleporter::closesAfter, Text::tr("Closes after"), Text::tr("never")));
        add(Logic::Teleporter,
            number("tint", OpenTeleporter::tint, Text::tr("Tint"),
                   Text::tr("The number of a colour table in the game."), Text::tr("by kind")));
        add(Logic::SecretLevelTrigger,
            pick("requiredTool", SecretLevelExit::requiredTool, List::Tool, Text::tr("Required tool")));
        add(Logic::SecretLevelTrigger,
            pick("requiredToy", SecretLevelExit::requiredToy, List::ToyOrNone, Text::tr("Required toy")));
    }

    void addHazards() {
        const Logics onPaths = logicsOf(LogicFamily::PathHazard);
        const Text usual = Text::tr("as usual");
        add({Logic::RollingBall, Logic::ObjectDropper, Logic::KitchenSlime},
            stored("heading", Storage::Heading, Text::tr("Direction"), Text::tr("The way that it sets out."),
                   List::Heading));
        add(Logic::ToobSpikez,
            stored("orientation", Storage::Orientation, Text::tr("Direction"), {}, List::Orientation));
        add(Logic::KitchenSlime,
            target("oppositeCorner", KitchenSlime::oppositeCorner, Text::tr("Opposite corner"),
                   Text::tr("It follows the edge of the rectangle between its own tile and this.")));
        add(Logic::KitchenSlime,
            flag("anticlockwise", KitchenSlime::anticlockwise, Text::tr("Anticlockwise")));
        add(onPaths, stored("waypoints", Storage::Waypoints, Text::tr("Waypoints"),
                            Text::tr("Up to 12, visited after its own tile and then round again.")));
        const auto pace = [](int usualPace) {
            return time("timePerTile", MovingHazard::timePerTile, Text::tr("Time per tile"),
                        usually(usualPace));
        };
        add(Logic::RollingBall, pace(figures::ballPace));
        add(Logic::KitchenSlime, pace(figures::slimePace));
        add(onPaths, pace(figures::cloudPace));
        add(onPaths, time("wait", PathHazard::wait, Text::tr("Wait at each"), Text::tr("none")));
        add(Logic::Ufo,
            time("beamTime", Ufo::halfTurn, Text::tr("Beams' half turn"), usually(figures::halfTurn)));
        add(Logic::RollingBall,
            time("lifetime", RollingBall::lifetime, Text::tr("Lifetime"), Text::tr("unlimited")));
        add(Logic::RollingBall,
            flag("sameInEasyMode", RollingBall::sameInEasyMode, Text::tr("As fast in easy mode")));
        add(Logic::StaticHazard,
            time("firstDelay", StaticHazard::firstDelay, Text::tr("First delay"), Text::tr("none")));
        add(Logic::StaticHazard, time("pause", StaticHazard::pause, Text::tr("Pause"), Text::tr("none"),
                                      Text::tr("Between bursts.")));
        add(Logic::SpotLight, tiles("radius", Spotlight::radius, Text::tr("Radius"), {}, usual));
        add(Logic::SpotLight, time("halfTurn", Spotlight::halfTurn, Text::tr("Time per half turn"),
                                   usually(figures::halfTurn)));
        add(Logic::SpotLight, flag("clockwise", Spotlight::clockwise, Text::tr("Clockwise")));
        add(Logic::SpotLight, flag("startsOpposite", Spotlight::startsOpposite, Text::tr("Starts opposite")));
        add(Logic::TimeBomb, time("fuse", TimeBomb::fuse, Text::tr("Fuse"), usually(figures::fuse)));
    }

    void addSoundAndScenery() {
        add(Logic::VoiceTrigger,
            pick("voiceGroup", VoiceTrigger::voiceGroup, List::VoiceGroup, Text::tr("Voice group")));
        add(Logic::VoiceTrigger, number("line", VoiceTrigger::line, Text::tr("Line"),
                                        Text::tr("0 to 14 for a puzzle, 0 to 9 for danger.")));
        addMargins(Logic::VoiceTrigger,
                   {Text::tr("Reaches left"), Text::tr("Reaches up"), Text::tr("Reaches right"),
                    Text::tr("Reaches down")},
                   Text::tr("The area in which it is set off."));
        const Logics sounds = logicsOf(LogicFamily::Sound);
        const Logics background{Logic::GlobalAmbientSound, Logic::AmbientSound};
        add(sounds, stored("sound", Storage::Animation, Text::tr("Sound"),
                           Text::tr("Such as LEVEL_AMBIENT_AMBIENT1LOOP, with the number of the area.")));
        add(sounds, number("volume", AmbientSound::volume, Text::tr("Volume"), Text::tr("From 0 to 100."), {},
                           AmbientSound::fullVolume));
        const Text audible = Text::tr("In pixels of the map. With all four at 0 it is heard everywhere.");
        add(background, number("audibleLeft", AmbientSound::audibleLeft, Text::tr("Heard from x"), audible));
        add(background, number("audibleTop", AmbientSound::audibleTop, Text::tr("Heard from y"), audible));
        add(background,
            number("audibleRight", AmbientSound::audibleRight, Text::tr("Heard up to x"), audible));
        add(background,
            number("audibleBottom", AmbientSound::audibleBottom, Text::tr("Heard up to y"), audible));
        add(background, time("shortestOn", AmbientSound::shortestOn, Text::tr("Shortest time on"),
                             Text::tr("continuous")));
        add(background,
            time("longestOn", AmbientSound::longestOn, Text::tr("Longest time on"), Text::tr("continuous")));
        add(background, time("shortestOff", AmbientSound::shortestOff, Text::tr("Shortest time off")));
        add(background, time("longestOff", AmbientSound::longestOff, Text::tr("Longest time off")));

        const Logics scenery = logicsOf(LogicFamily::Scenery);
        add(scenery,
            stored("picture", Storage::ImageSet, Text::tr("Picture"),
                   Text::tr("An image set of the game. With your own GRUNTZ.REZ the list has them all.")),
            isNoNote);
        add({Logic::EyeCandyAni, Logic::BehindCandyAni, Logic::FrontCandyAni, Logic::AniCycle},
            stored("motion", Storage::Animation, Text::tr("Animation"),
                   Text::tr("If empty, the frames are shown in turn.")));
        add(scenery, drawFlag("notDrawn", draw_flag::notDrawn, Text::tr("Not drawn")), isNoNote);
        add(scenery, drawFlag("mirrored", draw_flag::mirrored, Text::tr("Mirrored")), isNoNote);
        add(scenery, drawFlag("inverted", draw_flag::inverted, Text::tr("Upside down")), isNoNote);
        add(scenery, drawFlag("flashing", draw_flag::flashing, Text::tr("Flashing")), isNoNote);
    }
};

const std::vector<Table::Row>& rowsOf(const Object& object) {
    static const Table table;
    static const std::vector<Table::Row> none;
    const auto found = table.rows.find(logicOf(object));
    return found == table.rows.end() ? none : found->second;
}

} // namespace

bool Meaning::allows(int value) const {
    constexpr std::array judged{List::Team,      List::Behaviour, List::Tool,          List::ToyOrNone,
                                List::ToolOrToy, List::StartItem, List::TeleporterKind};
    if (storage == Storage::Milliseconds) {
        return value >= 0;
    }
    // A toy box's owner has a check of its own.
    if (std::ranges::find(judged, list) == judged.end() || key == "owner") {
        return true;
    }
    return std::ranges::find(choicesOf(list), std::to_string(value), &Choice::value) != choicesOf(list).end();
}

std::vector<const Meaning*> meaningsOf(const Object& object, const Survey& survey) {
    std::vector<const Meaning*> meanings;
    for (const auto& [meaning, applies] : rowsOf(object)) {
        if (applies == nullptr || applies({object, survey})) {
            meanings.push_back(&meaning);
        }
    }
    return meanings;
}

std::vector<TileProperty> targetPropertiesOf(const Object& object) {
    std::vector<TileProperty> targets;
    for (const auto& [meaning, applies] : rowsOf(object)) {
        if (meaning.storage != Storage::Target) {
            continue;
        }
        // The one target with a condition is the guarded tile.
        if (applies == nullptr || GruntStart::behaviour(object) == GruntStart::objectGuard) {
            targets.push_back(meaning.target());
        }
    }
    const std::size_t waypoints = waypointsOf(object).size();
    for (std::size_t index = 0; index < waypoints; ++index) {
        targets.push_back(PathHazard::waypoint(index));
    }
    return targets;
}

} // namespace maze::gruntz
