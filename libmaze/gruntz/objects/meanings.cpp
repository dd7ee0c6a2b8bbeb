#include "libmaze/gruntz/objects/meanings.h"

#include "libmaze/core/strings.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/items.h"
#include "libmaze/gruntz/objects/logics.h"

#include <map>

namespace maze::gruntz {
namespace {

using enum Word;
using List = ChoiceList;

constexpr int objectGuard = 6;
constexpr int postGuard = 5;

struct Subject {
    const Object& object;
    const Survey& survey;

    int item() const { return itemOf(object).value_or(0); }
    bool isEnemy() const { return object[Smarts] != 0; }
    bool isOn(Attribute kind) const { return switchKind(survey.effectiveAt(object.tile())) == kind; }
    bool isOnAutomaticBridge() const { return isAutomaticBridge(survey.effectiveAt(object.tile())); }
    bool isTimed() const {
        return isOnAutomaticBridge() || std::ranges::any_of(object.slotValues(), [&](std::int32_t address) {
                   const auto kind =
                       address == 0 ? std::nullopt : switchKind(survey.effectiveAt(tileAt(address)));
                   return kind == Attribute::TimerSwitch || kind == Attribute::SecretSwitch;
               });
    }
};

using Condition = bool (*)(const Subject&);

Meaning pick(std::string_view key, Word word, List list, Text label, Text help = {}) {
    return {key, Storage::Number, word, std::move(label), std::move(help), {}, list};
}

Meaning time(std::string_view key, Word word, Text label, Text zero = {}, Text help = {}) {
    return {key, Storage::Milliseconds, word, std::move(label), std::move(help), std::move(zero)};
}

Meaning number(std::string_view key, Word word, Text label, Text help = {}, Text zero = {},
               int maximum = std::numeric_limits<int>::max()) {
    return {key, Storage::Number, word, std::move(label), std::move(help), std::move(zero), List::None,
            {},  maximum};
}

Meaning tiles(std::string_view key, Word word, Text label, Text help, Text zero = {}) {
    return {
        key,        Storage::Number,      word,        std::move(label), std::move(help),    std::move(zero),
        List::None, Text::tr("%1 tiles"), longestSide, Word::Id,         Text::tr("%1 tile")};
}

Meaning flag(std::string_view key, Word word, Text label, Text help = {}) {
    return {key, Storage::Flag, word, std::move(label), std::move(help)};
}

Meaning target(std::string_view key, Word column, Word row, Text label, Text help) {
    return {.key = key,
            .storage = Storage::Target,
            .word = column,
            .label = std::move(label),
            .help = std::move(help),
            .row = row};
}

Meaning kept(std::string_view key, Storage storage, Text label, Text help = {}, List list = List::None) {
    return {key, storage, Id, std::move(label), std::move(help), {}, list};
}

/// For each logic, its meanings in the order of its sheet.
class Table {
public:
    struct Row {
        Meaning meaning;
        Condition applies;
    };
    std::map<std::string_view, std::vector<Row>, std::less<>> rows;

    Table() {
        addItems();
        addGrunts();
        addSwitches();
        addTeleporters();
        addHazards();
        addSoundAndScenery();
        for (const Logic& logic : logics()) {
            add(logic.name, kept("tile", Storage::Position, Text::tr("Tile"),
                                 Text::tr("Where it stands: column and row.")));
            add(logic.name,
                kept("note", Storage::Note, Text::tr("Note"), Text::tr("For you; the game ignores it.")));
        }
    }

private:
    void add(std::string_view names, const Meaning& meaning, Condition applies = nullptr) {
        for (const std::string_view logic : split(names, ' ')) {
            rows[logic].push_back({meaning, applies});
        }
    }

    void addMargins(std::string_view logic, const std::array<Text, 4>& labels, const Text& help,
                    Condition applies = nullptr) {
        for (std::size_t side = 0;
             const char* const key : {"areaLeft", "areaAbove", "areaRight", "areaBelow"}) {
            add(logic, tiles(key, slot(side), labels[side], help), applies);
            ++side;
        }
    }

    void addItems() {
        constexpr std::string_view hiders = "CoveredPowerup GiantRock";
        constexpr std::string_view all = "InGameIcon CoveredPowerup GiantRock";
        const Condition megaphone = [](const Subject& it) { return it.item() == item::megaphone; };
        const Condition toyBox = [](const Subject& it) { return it.item() == item::toyBox; };
        add("InGameIcon", kept("item", Storage::Item, Text::tr("Item"), {}, List::Icon));
        add(hiders, {"hiddenItem",
                     Storage::Item,
                     Powerup,
                     Text::tr("Hidden item"),
                     Text::tr("Appears when its cover is broken or dug up."),
                     {},
                     List::Hideable});
        add(all,
            {"callOrder", Storage::CallOrder, Score, Text::tr("Call order"),
             Text::tr("Its place in the megaphone table. Any megaphone that is picked up calls the next item "
                      "of that table.")},
            megaphone);
        add(all,
            pick("itemCalled", Points, List::Callable, Text::tr("Item called"),
                 Text::tr("What arrives in the grunt machine when this place in the table has its turn.")),
            megaphone);
        add("InGameIcon",
            pick("owner", Score, List::Team, Text::tr("Owner"),
                 Text::tr("A grunt of this team takes the toy; any other has to play with it.")),
            toyBox);
        add("InGameIcon", pick("toyInside", Points, List::Toy, Text::tr("Toy inside")), toyBox);
        add(all, time("duration", FaceDir, Text::tr("Duration"), Text::tr("as usual")),
            [](const Subject& it) { return item::isPowerup(it.item()) && it.item() != item::conversion; });
        add(all, pick("spell", FaceDir, List::Spell, Text::tr("Spell")), [](const Subject& it) {
            return it.item() == item::wand || it.item() == item::scroll ||
                   (it.item() == item::toyBox && !isHider(it.object) && it.object[Points] == item::scroll);
        });
        add("InGameIcon",
            time("respawnAfter", Damage, Text::tr("Respawn after"), Text::tr("never"),
                 Text::tr("It returns this long after each pick-up. Less than 2 s traps the grunt.")),
            [](const Subject& it) { return it.item() != item::toyBox; });
        add("CoveredPowerup",
            pick("revealedTile", Smarts, List::RevealedTileOrNone, Text::tr("Revealed tile"),
                 Text::tr("What the tile becomes. Under a mound, choose ground, or the item will hang over a "
                          "hole.")));
        const std::array<std::pair<const char*, Text>, 9> parts{
            {{"revealedTopLeft", Text::tr("Under top left")},
             {"revealedTop", Text::tr("Under top")},
             {"revealedTopRight", Text::tr("Under top right")},
             {"revealedLeft", Text::tr("Under left")},
             {"revealedCentre", Text::tr("Under centre")},
             {"revealedRight", Text::tr("Under right")},
             {"revealedBottomLeft", Text::tr("Under bottom left")},
             {"revealedBottom", Text::tr("Under bottom")},
             {"revealedBottomRight", Text::tr("Under bottom right")}}};
        for (const auto* part = parts.begin(); const Cell offset : threeByThree) {
            add("GiantRock", pick(part->first, revealedWord(offset), List::RevealedTile, part->second,
                                  Text::tr("What this part of the rock becomes.")));
            ++part;
        }
        const Text message = Text::tr(
            "The number of a message in the game, from 33032 to 33357. A map cannot hold text of its own.");
        add(hiders, number("helpText", Points, Text::tr("Help text"), message, Text::tr("none")),
            [](const Subject& it) { return it.item() != item::megaphone; });
        add("InGameText", number("helpText", Smarts, Text::tr("Help text"), message, Text::tr("none")));
        add("InGameText", pick("shown", Health, List::Visibility, Text::tr("Shown")));
        for (std::size_t team = 0;
             const char* const key : {"knownToTeam0", "knownToTeam1", "knownToTeam2", "knownToTeam3"}) {
            add("Brickz",
                flag(key, slot(team),
                     team == 0 ? Text::tr("Player sees colour") : Text::tr("Team %1 sees colour").arg(team),
                     Text::tr("Other teams see plain brown.")));
            ++team;
        }
    }

    void addGrunts() {
        constexpr std::string_view grunt = "GruntStartingPoint";
        const Condition enemy = [](const Subject& it) { return it.isEnemy(); };
        add("GruntStartingPoint GruntCreationPoint ExitTrigger FortressFlag WayPoint GuardPoint",
            pick("team", Smarts, List::Team, Text::tr("Team")));
        add(grunt,
            pick("behaviour", Points, List::Behaviour, Text::tr("Behaviour"),
                 Text::tr("Also decides his colour, and may force his tool.")),
            [](const Subject& it) { return it.isEnemy() || it.object[Points] != 0; });
        add(grunt, pick("tool", Powerup, List::StartItem, Text::tr("Tool"),
                        Text::tr("With a toy he starts out playing, and with a powerup under its effect.")));
        add(grunt, pick("toy", Damage, List::ToyOrNone, Text::tr("Toy"), Text::tr("He carries it.")));
        add(grunt, pick("colour", Score, List::Colour, Text::tr("Colour")),
            [](const Subject& it) { return it.isEnemy() && it.object[Points] == 0; });
        add(grunt,
            tiles("senseRange", Direction, Text::tr("Sense range"),
                  Text::tr("Added to the reach of his tool.")),
            enemy);
        add(grunt,
            target("guardedTile", XMin, XMax, Text::tr("Guarded tile"),
                   Text::tr("He circles it, so its eight neighbours must be walkable.")),
            [](const Subject& it) { return it.object[Points] == objectGuard; });
        addMargins(grunt,
                   {Text::tr("Wanders left"), Text::tr("Wanders up"), Text::tr("Wanders right"),
                    Text::tr("Wanders down")},
                   Text::tr("How far he strolls when idle."),
                   [](const Subject& it) { return it.isEnemy() && it.object[Points] != postGuard; });
        add("GruntPuddle", pick("colour", Score, List::Colour, Text::tr("Colour")));
        add("GruntPuddle", pick("teamIfResurrected", Smarts, List::Team, Text::tr("Team if resurrected")));
        Meaning goo = number("goo", Points, Text::tr("Goo"), Text::tr("How much of the well it fills."),
                             Text::tr("as usual"), 100);
        goo.unit = Text::tr("%1 %");
        add("GruntPuddle", goo);
        add("WarpStonePad", pick("team", Score, List::Team, Text::tr("Team")));
        add("LevelTime", number("minutes", Score, Text::tr("Minutes"), {}, {}, 99));
        add("LevelTime", number("seconds", Points, Text::tr("Seconds"), {}, {}, 59));
    }

    void addSwitches() {
        add("TileTriggerSwitch",
            kept("targets", Storage::Triggers, Text::tr("Targets"),
                 Text::tr("The tiles that it moves. Each gets a trigger that lists this switch.")));
        add("TileTriggerSwitch",
            kept("partners", Storage::Switches, Text::tr("Switches it raises"),
                 Text::tr("The orange switches that rise when this one is pressed.")),
            [](const Subject& it) { return it.isOn(Attribute::OrangeSwitch); });
        add("TileTriggerSwitch",
            pick("requiredItem", Smarts, List::ToolOrToy, Text::tr("Required item"),
                 Text::tr("Only a grunt who carries it presses the switch.")),
            [](const Subject& it) { return it.isOn(Attribute::CheckpointSwitch); });
        add("TileTrigger TileSecretTrigger CheckpointTrigger",
            kept("switches", Storage::Switches, Text::tr("Switches"),
                 Text::tr("The switches that drive it.")));
        const Condition timed = [](const Subject& it) { return it.isTimed(); };
        const Meaning delay = time("delay", Points, Text::tr("Delay"), Text::tr("none"));
        add("TileTrigger", delay, timed);
        add("TileTrigger", time("timeFlipped", Damage, Text::tr("Time flipped")), timed);
        add("TileTrigger", time("timeUnflipped", Health, Text::tr("Time unflipped"), Text::tr("the same")),
            [](const Subject& it) { return it.isOnAutomaticBridge(); });
        add("TileSecretTrigger", pick("temporaryTile", Smarts, List::AnyTile, Text::tr("Temporary tile")));
        add("TileSecretTrigger", delay);
        add("TileSecretTrigger", time("timeShown", Damage, Text::tr("Duration")));
        add("CheckpointTrigger",
            number("minutesAdded", Score, Text::tr("Minutes added"), Text::tr("To the time limit.")));
        add("CheckpointTrigger",
            number("secondsAdded", Points, Text::tr("Seconds added"), Text::tr("To the time limit.")));
    }

    void addTeleporters() {
        constexpr std::string_view both = "Teleporter SecretTeleporterTrigger";
        add("SecretTeleporterTrigger", target("entrance", Score, Points, Text::tr("Entrance opens at"),
                                              Text::tr("The way back also leads here.")));
        add(both, target("destination", SpeedX, SpeedY, Text::tr("Destination"),
                         Text::tr("It must not be blocked, deadly, spikes or an arrow.")));
        add("SecretTeleporterTrigger", target("wayBack", Powerup, Damage, Text::tr("Return opens at"),
                                              Text::tr("A teleporter back to the entrance.")));
        add("Teleporter", pick("kind", Smarts, List::TeleporterKind, Text::tr("Kind")));
        add(both, time("closesAfter", Speed, Text::tr("Closes after"), Text::tr("never")));
        add("Teleporter", number("tint", Health, Text::tr("Tint"),
                                 Text::tr("The number of a colour table in the game."), Text::tr("by kind")));
        add("SecretLevelTrigger", pick("requiredTool", Powerup, List::Tool, Text::tr("Required tool")));
        add("SecretLevelTrigger", pick("requiredToy", Damage, List::ToyOrNone, Text::tr("Required toy")));
    }

    void addHazards() {
        constexpr std::string_view onPaths = "RainCloud UFO PathHazard";
        const Text usual = Text::tr("as usual");
        add("RollingBall ObjectDropper KitchenSlime",
            kept("heading", Storage::Heading, Text::tr("Direction"), Text::tr("The way that it sets out."),
                 List::Heading));
        add("ToobSpikez",
            kept("orientation", Storage::Orientation, Text::tr("Direction"), {}, List::Orientation));
        add("KitchenSlime",
            target("oppositeCorner", SpeedX, SpeedY, Text::tr("Opposite corner"),
                   Text::tr("It follows the edge of the rectangle between its own tile and this.")));
        add("KitchenSlime", flag("anticlockwise", Direction, Text::tr("Anticlockwise")));
        add(onPaths, kept("waypoints", Storage::Waypoints, Text::tr("Waypoints"),
                          Text::tr("Up to 12, visited after its own tile and then round again.")));
        add("RollingBall KitchenSlime RainCloud UFO PathHazard",
            time("timePerTile", Speed, Text::tr("Time per tile"), usual));
        add(onPaths, time("wait", Damage, Text::tr("Wait at each"), Text::tr("none")));
        add("UFO", time("beamTime", FaceDir, Text::tr("Beams' half turn"), usual));
        add("RollingBall", time("lifetime", Points, Text::tr("Lifetime"), Text::tr("unlimited")));
        add("RollingBall", flag("sameInEasyMode", Smarts, Text::tr("As fast in easy mode")));
        add("StaticHazard", time("firstDelay", Points, Text::tr("First delay"), Text::tr("none")));
        add("StaticHazard",
            time("pause", Damage, Text::tr("Pause"), Text::tr("none"), Text::tr("Between bursts.")));
        add("SpotLight", tiles("radius", Smarts, Text::tr("Radius"), {}, usual));
        add("SpotLight", time("halfTurn", Damage, Text::tr("Time per half turn"), usual));
        add("SpotLight", flag("clockwise", Direction, Text::tr("Clockwise")));
        add("SpotLight", flag("startsOpposite", Points, Text::tr("Starts opposite")));
        add("TimeBomb", time("fuse", Damage, Text::tr("Fuse"), usual));
    }

    void addSoundAndScenery() {
        add("VoiceTrigger", pick("voiceGroup", Smarts, List::VoiceGroup, Text::tr("Voice group")));
        add("VoiceTrigger",
            number("line", Health, Text::tr("Line"), Text::tr("0 to 14 for a puzzle, 0 to 9 for danger.")));
        addMargins("VoiceTrigger",
                   {Text::tr("Reaches left"), Text::tr("Reaches up"), Text::tr("Reaches right"),
                    Text::tr("Reaches down")},
                   Text::tr("The area in which it is set off."));
        constexpr std::string_view sounds =
            "GlobalAmbientSound AmbientSound AmbientPosSound SpotAmbientSound";
        constexpr std::string_view background = "GlobalAmbientSound AmbientSound";
        add(sounds,
            kept("sound", Storage::Animation, Text::tr("Sound"), Text::tr("Such as LEVEL_AMBIENT_WATER.")));
        add(sounds, number("volume", Damage, Text::tr("Volume"), Text::tr("From 0 to 100."), {}, 100));
        const Text audible = Text::tr("In pixels of the map. With all four at 0 it is heard everywhere.");
        add(background, number("audibleLeft", XMin, Text::tr("Heard from x"), audible));
        add(background, number("audibleTop", YMin, Text::tr("Heard from y"), audible));
        add(background, number("audibleRight", XMax, Text::tr("Heard up to x"), audible));
        add(background, number("audibleBottom", YMax, Text::tr("Heard up to y"), audible));
        add(background, time("shortestOn", slot(0), Text::tr("Shortest time on"), Text::tr("continuous")));
        add(background, time("longestOn", slot(1), Text::tr("Longest time on"), Text::tr("continuous")));
        add(background, time("shortestOff", slot(2), Text::tr("Shortest time off")));
        add(background, time("longestOff", slot(3), Text::tr("Longest time off")));

        constexpr std::string_view scenery =
            "EyeCandy BehindCandy FrontCandy EyeCandyAni BehindCandyAni FrontCandyAni AniCycle";
        add(scenery,
            kept("picture", Storage::ImageSet, Text::tr("Picture"),
                 Text::tr("An image set of the game. With your own GRUNTZ.REZ you can pick from a list.")));
        add("EyeCandyAni BehindCandyAni FrontCandyAni AniCycle",
            kept("motion", Storage::Animation, Text::tr("Animation"),
                 Text::tr("If empty, the frames are shown in turn.")));
        const std::array<std::pair<const char*, Text>, 4> drawFlags{{{"notDrawn", Text::tr("Not drawn")},
                                                                     {"mirrored", Text::tr("Mirrored")},
                                                                     {"inverted", Text::tr("Upside down")},
                                                                     {"flashing", Text::tr("Flashing")}}};
        for (int bit = 1; const auto& [key, label] : drawFlags) {
            add(scenery,
                {.key = key, .storage = Storage::Bit, .word = DrawFlags, .label = label, .maximum = bit});
            bit *= 2;
        }
    }
};

const std::vector<Table::Row>& rowsOf(const Object& object) {
    static const Table table;
    static const std::vector<Table::Row> none;
    const auto found = table.rows.find(object.logic);
    return found == table.rows.end() ? none : found->second;
}

} // namespace

bool Meaning::allows(int value) const {
    constexpr std::array judged{List::Team,      List::Behaviour, List::Tool,          List::ToyOrNone,
                                List::ToolOrToy, List::StartItem, List::TeleporterKind};
    if (std::ranges::find(judged, list) == judged.end() || key == "owner") {
        return storage != Storage::Milliseconds || value >= 0;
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

std::vector<std::pair<Word, Word>> targetWordsOf(const Object& object) {
    std::vector<std::pair<Word, Word>> words;
    for (const auto& [meaning, applies] : rowsOf(object)) {
        if (meaning.storage == Storage::Target && (applies == nullptr || object[Points] == objectGuard)) {
            words.emplace_back(meaning.word, meaning.row);
        }
    }
    for (std::size_t index = 0; index < 2 * waypointsOf(object).size(); index += 2) {
        words.emplace_back(slot(index), slot(index + 1));
    }
    return words;
}

} // namespace maze::gruntz
