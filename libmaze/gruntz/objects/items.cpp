#include "libmaze/gruntz/objects/items.h"

#include "libmaze/gruntz/objects/logic_table.h"
#include "libmaze/gruntz/objects/views.h"

#include <unordered_map>

namespace maze::gruntz {

namespace {

std::vector<Item> makeItems() {
    const auto icon = [](const char* suffix) { return std::string("GAME_INGAMEICONZ_") + suffix; };
    const Text toy = Text::tr("A grunt who is given it plays with it and does nothing else.");
    const Text curse = Text::tr("Disturbs the other players' screens for a while.");
    const Text letter = Text::tr("One of the four letters that count in the closing tally.");
    return {
        // Number, image set, label, picture, help
        {0, "", Text::tr("Bare hands"), "item-bare-hands", Text::tr("No tool.")},
        {1, icon("TOOLZ_BOMBZ"), Text::tr("Bomb"), "item-bomb",
         Text::tr("He runs in a straight line and blows up himself and all around him.")},
        {2, icon("TOOLZ_BOOMERANGZ"), Text::tr("Boomerang"), "item-boomerang",
         Text::tr("Hits everyone on its way out and back.")},
        {3, icon("TOOLZ_BRICKZ"), Text::tr("Brick-laying tools"), "item-brick-tools",
         Text::tr("Builds stacks of bricks on brick pads.")},
        {4, icon("TOOLZ_CLUBZ"), Text::tr("Club"), "item-club", Text::tr("A heavy weapon.")},
        {5, icon("TOOLZ_GAUNTLETZ"), Text::tr("Gauntletz"), "item-gauntlets",
         Text::tr("Breaks rocks and bricks.")},
        {6, icon("TOOLZ_GLOVEZ"), Text::tr("Boxing glovez"), "item-gloves",
         Text::tr("Knocks a grunt back by one tile.")},
        {7, icon("TOOLZ_GOOBERZ"), Text::tr("Goober straw"), "item-goober-straw",
         Text::tr("Sucks up puddles, from which new grunts are baked.")},
        {8, icon("TOOLZ_GRAVITYBOOTZ"), Text::tr("Gravity bootz"), "item-gravity-boots",
         Text::tr("Spikes do no harm, and nothing knocks him back.")},
        {9, icon("TOOLZ_GUNHATZ"), Text::tr("Gun hat"), "item-gun-hat",
         Text::tr("A strong weapon with a long range.")},
        {10, icon("TOOLZ_NERFGUNZ"), Text::tr("Sponge gun"), "item-sponge-gun",
         Text::tr("Knocks a grunt back from afar.")},
        {11, icon("TOOLZ_ROCKZ"), Text::tr("Rockz"), "item-rocks", Text::tr("Stones to throw.")},
        {12, icon("TOOLZ_SHIELDZ"), Text::tr("Shield"), "item-shield",
         Text::tr("Halves the harm of most blows.")},
        {13, icon("TOOLZ_SHOVELZ"), Text::tr("Shovel"), "item-shovel",
         Text::tr("Turns a mound into a hole, and a hole into a mound.")},
        {14, icon("TOOLZ_SPRINGZ"), Text::tr("Spring"), "item-spring",
         Text::tr("Jumps over one tile of water, spikes, a hole or a drop.")},
        {15, icon("TOOLZ_SPYZ"), Text::tr("Spy gear"), "item-spy-gear",
         Text::tr("Shows brick colours and hidden things, and takes over toy boxes.")},
        {16, icon("TOOLZ_SWORDZ"), Text::tr("Sword"), "item-sword", Text::tr("The strongest hand weapon.")},
        {17, icon("TOOLZ_TIMEBOMBZ"), Text::tr("Time bombz"), "item-time-bomb",
         Text::tr("Leaves bombs that explode after a while.")},
        {18, icon("TOOLZ_TOOBZ"), Text::tr("Toob"), "item-toob", Text::tr("Swims in water.")},
        {19, icon("TOOLZ_WANDZ"), Text::tr("Magic wand"), "item-wand",
         Text::tr("Casts its spell, at a cost in health.")},
        {20, icon("TOOLZ_WARPSTONEZ1"), Text::tr("Warpstone piece"), "item-warpstone",
         Text::tr("Carrying it to the fort wins the level.")},
        {20, icon("TOOLZ_WARPSTONEZ2"), Text::tr("Warpstone piece"), "item-warpstone",
         Text::tr("Carrying it to the fort wins the level.")},
        {20, icon("TOOLZ_WARPSTONEZ3"), Text::tr("Warpstone piece"), "item-warpstone",
         Text::tr("Carrying it to the fort wins the level.")},
        {20, icon("TOOLZ_WARPSTONEZ4"), Text::tr("Warpstone piece"), "item-warpstone",
         Text::tr("Carrying it to the fort wins the level.")},
        {21, icon("TOOLZ_WELDERZ"), Text::tr("Welder's kit"), "item-welder",
         Text::tr("Kills from afar with one shot.")},
        {22, icon("TOOLZ_WINGZ"), Text::tr("Wingz"), "item-wings",
         Text::tr("Flies over water, spikes, holes and drops for a while.")},
        {23, icon("TOYZ_BABYWALKERZ"), Text::tr("Baby walker"), "item-baby-walker", toy},
        {24, icon("TOYZ_BEACHBALLZ"), Text::tr("Beach ball"), "item-beach-ball", toy},
        {25, icon("TOYZ_BIGWHEELZ"), Text::tr("Monster wheel"), "item-monster-wheel", toy},
        {26, icon("TOYZ_GOKARTZ"), Text::tr("Go-kart"), "item-go-kart", toy},
        {27, icon("TOYZ_JACKINTHEBOXZ"), Text::tr("Jack-in-the-box"), "item-jack-in-the-box", toy},
        {28, icon("TOYZ_JUMPROPEZ"), Text::tr("Jump rope"), "item-jump-rope", toy},
        {29, icon("TOYZ_POGOSTICKZ"), Text::tr("Pogo stick"), "item-pogo-stick", toy},
        {30, icon("TOYZ_SCROLLZ"), Text::tr("Scroll"), "item-scroll",
         Text::tr("A toy that casts its spell once.")},
        {31, icon("TOYZ_SQUEAKTOYZ"), Text::tr("Squeak toy"), "item-squeak-toy", toy},
        {32, icon("TOYZ_YOYOZ"), Text::tr("Yo-yo"), "item-yo-yo", toy},
        {34, "", Text::tr("Brown brick"), "item-brick-brown", Text::tr("An ordinary brick.")},
        {35, "", Text::tr("Red brick"), "item-brick-red", Text::tr("Breaks the gauntletz that break it.")},
        {36, "", Text::tr("Blue brick"), "item-brick-blue",
         Text::tr("Teleports the grunts near it when it is broken.")},
        {37, "", Text::tr("Gold brick"), "item-brick-gold", Text::tr("Gauntletz cannot break it.")},
        {38, "", Text::tr("Black brick"), "item-brick-black", Text::tr("Explodes when it is broken.")},
        {50, icon("POWERUPZ_MEGAPHONEZ"), Text::tr("Megaphone"), "item-megaphone",
         Text::tr("Calls the next item of the megaphone table into the grunt machine.")},
        {51, icon("POWERUPZ_HEALTH1"), Text::tr("Zap Cola can"), "item-health-can",
         Text::tr("Gives a little health.")},
        {52, icon("POWERUPZ_HEALTH2"), Text::tr("Zap Cola bottle"), "item-health-bottle",
         Text::tr("Gives half of full health.")},
        {53, icon("POWERUPZ_HEALTH3"), Text::tr("Zap Cola keg"), "item-health-keg",
         Text::tr("Gives full health.")},
        {54, icon("POWERUPZ_GHOST"), Text::tr("Invisibility"), "item-invisibility",
         Text::tr("Enemies do not sense him.")},
        {55, icon("POWERUPZ_SUPERSPEED"), Text::tr("Super speed"), "item-super-speed",
         Text::tr("He walks twice as fast.")},
        {56, icon("POWERUPZ_INVULNERABILITY"), Text::tr("Invulnerability"), "item-invulnerability",
         Text::tr("Blows, spikes and explosions do no harm.")},
        {57, icon("POWERUPZ_CONVERSION"), Text::tr("Conversion"), "item-conversion",
         Text::tr("His touch wins enemies over, while his health drains.")},
        {58, icon("POWERUPZ_DEATHTOUCH"), Text::tr("Death touch"), "item-death-touch",
         Text::tr("His touch kills.")},
        {59, icon("POWERUPZ_ROIDZ"), Text::tr("Roidz"), "item-roids",
         Text::tr("His tool needs no time to recharge.")},
        {60, icon("POWERUPZ_REACTIVEARMOR"), Text::tr("Reactive armor"), "item-reactive-armor",
         Text::tr("Returns most of a blow to the attacker.")},
        {61, icon("POWERUPZ_RANDOMCOLORZ"), Text::tr("Random colorz"), "item-random-colors", curse},
        {62, icon("POWERUPZ_SCREENSHAKE"), Text::tr("Screen shake"), "item-screen-shake", curse},
        {63, icon("POWERUPZ_BLACKSCREEN"), Text::tr("Black screen"), "item-black-screen", curse},
        {64, icon("POWERUPZ_MINICAM"), Text::tr("Mini cam"), "item-mini-cam", curse},
        {75, icon("POWERUPZ_STOPWATCH"), Text::tr("Stopwatch"), "item-stopwatch",
         Text::tr("Adds a minute to the time limit.")},
        {80, icon("POWERUPZ_COIN"), Text::tr("Coin"), "item-coin", Text::tr("Counts in the closing tally.")},
        {85, "GAME_TOYBOX", Text::tr("Toy box"), "item-toy-box",
         Text::tr("Its own team takes the toy; any other grunt has to play with it.")},
        {90, icon("SECRETW"), Text::tr("Secret letter W"), "item-letter-w", letter},
        {91, icon("SECRETA"), Text::tr("Secret letter A"), "item-letter-a", letter},
        {92, icon("SECRETR"), Text::tr("Secret letter R"), "item-letter-r", letter},
        {93, icon("SECRETP"), Text::tr("Secret letter P"), "item-letter-p", letter},
        {99, "", Text::tr("Lit time bomb"), "item-lit-bomb",
         Text::tr("Explodes soon after it is uncovered.")},
    };
}

} // namespace

std::span<const Item> items() {
    static const std::vector<Item> all = makeItems();
    return all;
}

const Item* itemShownBy(std::string_view imageSet) {
    static const auto byImageSet = [] {
        std::unordered_map<std::string_view, const Item*> all;
        for (const Item& item : items()) {
            all.emplace(item.imageSet, &item);
        }
        return all;
    }();
    const auto found = byImageSet.find(imageSet);
    return imageSet.empty() || found == byImageSet.end() ? nullptr : found->second;
}

const Item* itemNumbered(int id) {
    const auto found = std::ranges::lower_bound(items(), id, {}, &Item::id);
    return found == items().end() || found->id != id ? nullptr : &*found;
}

Text nameOfItem(int id) {
    const Item* const item = itemNumbered(id);
    return item == nullptr ? Text::tr("Unknown item %1").arg(id) : item->label;
}

std::string_view pictureOfItem(int id) {
    const Item* const item = itemNumbered(id);
    return item == nullptr ? "item-unknown" : item->picture;
}

bool isHider(const Object& object) {
    return traitsOf(object).family == LogicFamily::Hider;
}

std::optional<int> itemOf(const Object& object) {
    const LogicTraits& traits = traitsOf(object);
    if (traits.family == LogicFamily::Hider) {
        return AnyHider::hiddenItem(object);
    }
    if (traits.logic != Logic::InGameIcon) {
        return std::nullopt;
    }
    const Item* const item = itemShownBy(object.imageSet);
    return item != nullptr ? item->id : ItemIcon::fallbackItem(object);
}

bool holdsSpell(const Object& object) {
    const int id = itemOf(object).value_or(0);
    if (id == item::toyBox) {
        return !isHider(object) && ToyBox::toy(object) == item::scroll;
    }
    return item::castsSpell(id);
}

} // namespace maze::gruntz
