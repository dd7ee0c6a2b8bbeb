#include "libmaze/gruntz/objects/choices.h"

#include "libmaze/gruntz/format/tile_kinds.h"
#include "libmaze/gruntz/format/tiles.h"
#include "libmaze/gruntz/objects/items.h"
#include "libmaze/gruntz/objects/views.h"

#include <fmt/format.h>

namespace maze::gruntz {
namespace {

constexpr int colourCount = 17;
constexpr int behaviourCount = 17;
constexpr int spellCount = 7;

/// The numbers that maps store for colours.
enum ColourNumber : std::uint8_t {
    Orange,
    Green,
    Blue,
    Red,
    Purple,
    Yellow,
    HotPink,
    Black,
    DarkBlue,
    DarkGreen,
    Turquoise,
    DarkRed,
    Pink,
    DarkYellow,
    Grey,
    Cyan,
    White
};

using Choices = std::vector<Choice>;

Choice choice(int value, Text label, std::string_view picture = {}) {
    return {std::to_string(value), std::move(label), {}, std::string(picture)};
}

template <typename Make>
Choices counted(int count, Make make) {
    Choices all;
    for (int value = 0; value < count; ++value) {
        all.push_back(make(value));
    }
    return all;
}

/// With `none` as the words for 0, unless it is empty.
template <typename Wanted>
Choices itemsWhere(const Text& none, Wanted wanted) {
    Choices all;
    if (!none.empty()) {
        all.push_back(choice(0, none, "item-nothing"));
    }
    for (const Item& item : items()) {
        if (item.id != 0 && wanted(item.id) && &item == itemNumbered(item.id)) {
            all.push_back(choice(item.id, item.label, item.picture));
        }
    }
    return all;
}

Choices tileChoices(ChoiceList list) {
    Choices all;
    if (list == ChoiceList::RevealedTileOrNone) {
        all.push_back(choice(0, Text::tr("Rubble, or a hole"), "item-nothing"));
    }
    for (const TileKind& kind : tileSet().kinds()) {
        const int number = numberOf(kind.id);
        if (hasPicture(number) && !giantRockPart(kind.id) &&
            (list == ChoiceList::AnyTile || !isBrick(number))) {
            all.push_back(choice(number, kind.label, fmt::format("tile:{}", number)));
        }
    }
    return all;
}

Choices makeChoices(ChoiceList list) {
    using namespace item;
    switch (list) {
    case ChoiceList::None: return {};
    case ChoiceList::Team:
        return counted(4, [](int team) {
            return choice(team, nameOfTeam(team), tinted("object-flag", colourOfTeam(team)));
        });
    case ChoiceList::Behaviour:
        return counted(behaviourCount, [](int number) {
            return choice(number, behaviourNumbered(number)->label,
                          tinted("object-grunt-enemy", behaviourNumbered(number)->colour));
        });
    case ChoiceList::Colour:
        return counted(colourCount, [](int number) {
            return choice(number, colourNumbered(number).label, tinted("object-puddle", number));
        });
    case ChoiceList::Spell:
        return counted(spellCount, [](int spell) {
            return choice(spell, nameOfSpell(spell), tinted("item-wand", colourOfSpell(spell)));
        });
    case ChoiceList::Tool: return itemsWhere(Text::tr("None"), isTool);
    case ChoiceList::Toy: return itemsWhere({}, isToy);
    case ChoiceList::ToyOrNone: return itemsWhere(Text::tr("None"), isToy);
    case ChoiceList::ToolOrToy:
        return itemsWhere(Text::tr("None"), [](int id) { return isTool(id) || isToy(id); });
    case ChoiceList::StartItem:
        return itemsWhere(Text::tr("Bare hands"),
                          [](int id) { return isTool(id) || isToy(id) || isPowerup(id); });
    case ChoiceList::Callable: return itemsWhere({}, isCallable);
    case ChoiceList::Hideable: return itemsWhere(Text::tr("Nothing"), isHideable);
    case ChoiceList::Icon: return itemsWhere({}, [](int id) { return !itemNumbered(id)->imageSet.empty(); });
    case ChoiceList::TeleporterKind:
        return {choice(0, Text::tr("Reusable"), tinted("object-teleporter", colourOfTeleporter(0))),
                choice(1, Text::tr("Single use"), tinted("object-teleporter", colourOfTeleporter(1))),
                choice(2, Text::tr("Secret"), tinted("object-teleporter", colourOfTeleporter(2)))};
    case ChoiceList::Visibility:
        return {choice(0, Text::tr("Always")), choice(HelpBook::onlyInEasyMode, Text::tr("In easy mode")),
                choice(2, Text::tr("In normal mode"))};
    case ChoiceList::VoiceGroup:
        return {choice(VoiceTrigger::puzzleAhead, Text::tr("Puzzle ahead")),
                choice(812, Text::tr("Danger ahead")), choice(813, Text::tr("Other remarks"))};
    case ChoiceList::Heading:
        return {choice(0, Text::tr("North")), choice(1, Text::tr("East")), choice(2, Text::tr("South")),
                choice(3, Text::tr("West"))};
    case ChoiceList::Orientation:
        return {choice(0, Text::tr("Horizontal"), "object-toob-spikes-horizontal"),
                choice(1, Text::tr("Vertical"), "object-toob-spikes-vertical")};
    case ChoiceList::RevealedTileOrNone:
    case ChoiceList::RevealedTile:
    case ChoiceList::AnyTile: return tileChoices(list);
    }
    return {};
}

} // namespace

const Colour& colourNumbered(int number) {
    static const std::array<Colour, colourCount> all{{{Text::tr("Orange"), 0xFF9A2E},
                                                      {Text::tr("Green"), 0x4FC24A},
                                                      {Text::tr("Blue"), 0x4A8DF0},
                                                      {Text::tr("Red"), 0xEB4438},
                                                      {Text::tr("Purple"), 0xA25BE0},
                                                      {Text::tr("Yellow"), 0xFFE04A},
                                                      {Text::tr("Hot pink"), 0xFF4FA8},
                                                      {Text::tr("Black"), 0x4A4A58},
                                                      {Text::tr("Dark blue"), 0x3247A8},
                                                      {Text::tr("Dark green"), 0x2A7D3C},
                                                      {Text::tr("Turquoise"), 0x2EBFAE},
                                                      {Text::tr("Dark red"), 0x9C2630},
                                                      {Text::tr("Pink"), 0xFFA9C6},
                                                      {Text::tr("Dark yellow"), 0xB89A22},
                                                      {Text::tr("Grey"), 0x9DA0A8},
                                                      {Text::tr("Cyan"), 0x62E4F5},
                                                      {Text::tr("White"), 0xF4F4F6}}};
    return all[static_cast<std::size_t>(number >= 0 && number < colourCount ? number : Grey)];
}

int colourOfTeam(int team) {
    return team >= 0 && team <= 3 ? team : Grey;
}

int colourOfSpell(int spell) {
    constexpr std::array<int, spellCount> colours{Yellow, White, Green, Orange, Pink, Blue, Red};
    return spell >= 0 && spell < spellCount ? colours[static_cast<std::size_t>(spell)] : Grey;
}

int colourOfTeleporter(int kind) {
    return kind >= 0 && kind <= 2 ? kind + 1 : Grey;
}

std::string tinted(std::string_view picture, int colour) {
    return fmt::format("{}#{:06x}", picture, colourNumbered(colour).rgb);
}

const Behaviour* behaviourNumbered(int number) {
    static const std::array<Behaviour, behaviourCount> all{{
        {.label = Text::tr("None"), .colour = Grey},
        {.label = Text::tr("Dumb chaser"), .colour = Green},
        {.label = Text::tr("Smart chaser"), .colour = DarkGreen},
        {.label = Text::tr("Hit and runner"), .colour = Yellow},
        {.label = Text::tr("Defender"), .colour = Purple},
        {.label = Text::tr("Post guard"), .colour = Pink},
        {.label = Text::tr("Object guard"), .colour = HotPink},
        {.label = Text::tr("Bomber"), .colour = Red, .tool = item::bomb},
        {.label = Text::tr("Brick layer"), .colour = DarkBlue, .tool = item::brickTools},
        {.label = Text::tr("Gauntletz grunt"), .colour = Blue, .tool = item::gauntlets},
        {.label = Text::tr("Goo sucker"), .colour = Cyan, .tool = item::straw},
        {.label = Text::tr("Digger"), .colour = Turquoise, .tool = item::shovel},
        {.label = Text::tr("Time bomber"), .colour = DarkRed, .tool = item::timeBombs},
        {.label = Text::tr("Tool thief"), .colour = Black},
        {.label = Text::tr("Toyer"), .colour = White},
        {.label = Text::tr("Wand grunt"), .colour = DarkYellow, .tool = item::wand},
        {.label = Text::tr("Scroll grunt"), .colour = DarkYellow, .toy = item::scroll},
    }};
    return number >= 0 && number < behaviourCount ? &all[static_cast<std::size_t>(number)] : nullptr;
}

Text nameOfTeam(int team) {
    switch (team) {
    case 0: return Text::tr("Player (King)");
    case 1: return Text::tr("Team 1 (Napolean)");
    case 2: return Text::tr("Team 2 (Patton)");
    case 3: return Text::tr("Team 3 (Viking)");
    default: return Text::tr("Team %1").arg(team);
    }
}

Text nameOfSpell(int spell) {
    static const std::array<Text, spellCount> names{
        Text::tr("Random"),      Text::tr("Freeze"),   Text::tr("Health"),       Text::tr("Resurrection"),
        Text::tr("Random toyz"), Text::tr("Teleport"), Text::tr("Rolling ballz")};
    return spell >= 0 && spell < spellCount ? names[static_cast<std::size_t>(spell)] : Text::tr("No spell");
}

const std::vector<Choice>& choicesOf(ChoiceList list) {
    static const auto all = [] {
        std::vector<Choices> lists;
        for (int each = 0; each <= static_cast<int>(ChoiceList::AnyTile); ++each) {
            lists.push_back(makeChoices(static_cast<ChoiceList>(each)));
        }
        return lists;
    }();
    return all[static_cast<std::size_t>(list)];
}

} // namespace maze::gruntz
