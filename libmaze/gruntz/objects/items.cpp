#include "libmaze/gruntz/objects/items.h"

namespace maze::gruntz {

std::span<const Item> items() {
    const auto icon = [](const char* suffix) { return std::string("GAME_INGAMEICONZ_") + suffix; };
    static const std::vector<Item> all{
        {0, "", Text::tr("Bare hands")},
        {1, icon("TOOLZ_BOMBZ"), Text::tr("Bomb")},
        {2, icon("TOOLZ_BOOMERANGZ"), Text::tr("Boomerang")},
        {3, icon("TOOLZ_BRICKZ"), Text::tr("Brick-laying tools")},
        {4, icon("TOOLZ_CLUBZ"), Text::tr("Club")},
        {5, icon("TOOLZ_GAUNTLETZ"), Text::tr("Gauntletz")},
        {6, icon("TOOLZ_GLOVEZ"), Text::tr("Boxing glovez")},
        {7, icon("TOOLZ_GOOBERZ"), Text::tr("Goober straw")},
        {8, icon("TOOLZ_GRAVITYBOOTZ"), Text::tr("Gravity bootz")},
        {9, icon("TOOLZ_GUNHATZ"), Text::tr("Gun hat")},
        {10, icon("TOOLZ_NERFGUNZ"), Text::tr("Sponge gun")},
        {11, icon("TOOLZ_ROCKZ"), Text::tr("Rockz")},
        {12, icon("TOOLZ_SHIELDZ"), Text::tr("Shield")},
        {13, icon("TOOLZ_SHOVELZ"), Text::tr("Shovel")},
        {14, icon("TOOLZ_SPRINGZ"), Text::tr("Spring")},
        {15, icon("TOOLZ_SPYZ"), Text::tr("Spy gear")},
        {16, icon("TOOLZ_SWORDZ"), Text::tr("Sword")},
        {17, icon("TOOLZ_TIMEBOMBZ"), Text::tr("Time bombz")},
        {18, icon("TOOLZ_TOOBZ"), Text::tr("Toob")},
        {19, icon("TOOLZ_WANDZ"), Text::tr("Magic wand")},
        {20, icon("TOOLZ_WARPSTONEZ1"), Text::tr("Warpstone piece")},
        {20, icon("TOOLZ_WARPSTONEZ2"), Text::tr("Warpstone piece")},
        {20, icon("TOOLZ_WARPSTONEZ3"), Text::tr("Warpstone piece")},
        {20, icon("TOOLZ_WARPSTONEZ4"), Text::tr("Warpstone piece")},
        {21, icon("TOOLZ_WELDERZ"), Text::tr("Welder's kit")},
        {22, icon("TOOLZ_WINGZ"), Text::tr("Wingz")},
        {23, icon("TOYZ_BABYWALKERZ"), Text::tr("Baby walker")},
        {24, icon("TOYZ_BEACHBALLZ"), Text::tr("Beach ball")},
        {25, icon("TOYZ_BIGWHEELZ"), Text::tr("Monster wheel")},
        {26, icon("TOYZ_GOKARTZ"), Text::tr("Go-kart")},
        {27, icon("TOYZ_JACKINTHEBOXZ"), Text::tr("Jack-in-the-box")},
        {28, icon("TOYZ_JUMPROPEZ"), Text::tr("Jump rope")},
        {29, icon("TOYZ_POGOSTICKZ"), Text::tr("Pogo stick")},
        {30, icon("TOYZ_SCROLLZ"), Text::tr("Scroll")},
        {31, icon("TOYZ_SQUEAKTOYZ"), Text::tr("Squeak toy")},
        {32, icon("TOYZ_YOYOZ"), Text::tr("Yo-yo")},
        {34, "", Text::tr("Brown brick")},
        {35, "", Text::tr("Red brick")},
        {36, "", Text::tr("Blue brick")},
        {37, "", Text::tr("Gold brick")},
        {38, "", Text::tr("Black brick")},
        {50, icon("POWERUPZ_MEGAPHONEZ"), Text::tr("Megaphone")},
        {51, icon("POWERUPZ_HEALTH1"), Text::tr("Zap Cola can")},
        {52, icon("POWERUPZ_HEALTH2"), Text::tr("Zap Cola bottle")},
        {53, icon("POWERUPZ_HEALTH3"), Text::tr("Zap Cola keg")},
        {54, icon("POWERUPZ_GHOST"), Text::tr("Invisibility")},
        {55, icon("POWERUPZ_SUPERSPEED"), Text::tr("Super speed")},
        {56, icon("POWERUPZ_INVULNERABILITY"), Text::tr("Invulnerability")},
        {57, icon("POWERUPZ_CONVERSION"), Text::tr("Conversion")},
        {58, icon("POWERUPZ_DEATHTOUCH"), Text::tr("Death touch")},
        {59, icon("POWERUPZ_ROIDZ"), Text::tr("Roidz")},
        {60, icon("POWERUPZ_REACTIVEARMOR"), Text::tr("Reactive armor")},
        {61, icon("POWERUPZ_RANDOMCOLORZ"), Text::tr("Random colorz")},
        {62, icon("POWERUPZ_SCREENSHAKE"), Text::tr("Screen shake")},
        {63, icon("POWERUPZ_BLACKSCREEN"), Text::tr("Black screen")},
        {64, icon("POWERUPZ_MINICAM"), Text::tr("Mini cam")},
        {75, icon("POWERUPZ_STOPWATCH"), Text::tr("Stopwatch")},
        {80, icon("POWERUPZ_COIN"), Text::tr("Coin")},
        {85, "GAME_TOYBOX", Text::tr("Toy box")},
        {90, icon("SECRETW"), Text::tr("Secret letter W")},
        {91, icon("SECRETA"), Text::tr("Secret letter A")},
        {92, icon("SECRETR"), Text::tr("Secret letter R")},
        {93, icon("SECRETP"), Text::tr("Secret letter P")},
        {99, "", Text::tr("Lit time bomb")},
    };
    return all;
}

const Item* itemShownBy(std::string_view imageSet) {
    const auto found = std::ranges::find(items(), imageSet, &Item::imageSet);
    return imageSet.empty() || found == items().end() ? nullptr : &*found;
}

Text nameOfItem(int id) {
    const auto found = std::ranges::find(items(), id, &Item::id);
    return found == items().end() ? Text::tr("Unknown item %1").arg(id) : found->label;
}

bool isHider(const Object& object) {
    return object.logic == "CoveredPowerup" || object.logic == "GiantRock";
}

std::optional<int> itemOf(const Object& object) {
    if (isHider(object)) {
        return object[Word::Powerup];
    }
    if (object.logic != "InGameIcon") {
        return std::nullopt;
    }
    // The game falls back on Smarts only for an image set that it does not know.
    const Item* const item = itemShownBy(object.imageSet);
    return item != nullptr ? item->id : object[Word::Smarts];
}

} // namespace maze::gruntz
