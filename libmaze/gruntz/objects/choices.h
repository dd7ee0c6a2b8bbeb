#pragma once

#include "libmaze/core/field.h"

/// The tables behind the values that designers pick from a list.
namespace maze::gruntz {

/// The colours of grunts, by the numbers that maps store.
struct Colour {
    Text label;
    /// Our own shade of it, as 0xRRGGBB.
    std::uint32_t rgb = 0;
};
/// Grey for a number outside the table.
const Colour& colourNumbered(int number);
int colourOfTeam(int team);
/// The colour of a wand or scroll.
int colourOfSpell(int spell);
int colourOfTeleporter(int kind);

/// The name of a picture in a colour.
std::string tinted(std::string_view picture, int colour);

/// How an enemy acts. In Questz it also decides his colour and may force his equipment.
struct Behaviour {
    Text label;
    int colour = 0;
    int tool = 0;
    int toy = 0;
};
const Behaviour* behaviourNumbered(int number);

Text nameOfTeam(int team);
Text nameOfSpell(int spell);

enum class ChoiceList : std::uint8_t {
    None,
    Team,
    Behaviour,
    Colour,
    Spell,
    Tool,
    Toy,
    ToyOrNone,
    ToolOrToy,
    StartItem,
    Callable,
    Hideable,
    /// The items that can lie in plain sight.
    Icon,
    TeleporterKind,
    Visibility,
    VoiceGroup,
    Heading,
    Orientation,
    /// What can be under a rock, with 0 for the usual.
    RevealedTileOrNone,
    RevealedTile,
    AnyTile
};

const std::vector<Choice>& choicesOf(ChoiceList list);

} // namespace maze::gruntz
