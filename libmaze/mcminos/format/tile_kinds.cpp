#include "libmaze/mcminos/format/tile_kinds.h"

#include "libmaze/core/encoding.h"
#include "libmaze/mcminos/format/tiles.h"

namespace maze::mcminos {
namespace {

std::vector<TileKind> makeKinds() {
    std::vector<TileKind> kinds;
    Text group;
    const auto add = [&](Tile tile, const char* name, const Text& label, const Text& help) {
        kinds.push_back({idOf(tile), name, label, help, group, toUtf8(characterOf(tile))});
    };

    group = Text::tr("Walls and doors");
    add(Tile::Wall, "wall", Text::tr("Wall"), Text::tr("Blocks the way. Dynamite removes it."));
    add(Tile::IndestructibleWall, "wall-indestructible", Text::tr("Indestructible wall"),
        Text::tr("Blocks the way. Nothing removes it, and no ghost passes through it."));
    add(Tile::InvisibleWall, "wall-invisible", Text::tr("Invisible wall"),
        Text::tr("Meant to be unseen, but the game draws it as an ordinary wall."));
    add(Tile::ClosedDoor, "door-closed", Text::tr("Closed door"),
        Text::tr("Blocks the way until a key opens it or dynamite removes it."));
    add(Tile::OpenDoor, "door-open", Text::tr("Open door"),
        Text::tr("Can be walked through. A key closes it."));
    add(Tile::Floor, "floor", Text::tr("Floor"), Text::tr("An empty cell."));

    group = Text::tr("McMinos and ghosts");
    add(Tile::Player, "player", Text::tr("McMinos"),
        Text::tr("Where the player starts. A level has one, so placing him moves him."));
    kinds.back().unique = true;
    add(Tile::Hanky, "ghost-hanky", Text::tr("Hanky"), Text::tr("A ghost that hunts and kills McMinos."));
    add(Tile::Perry, "ghost-perry", Text::tr("Perry"),
        Text::tr("A ghost that hunts and poisons McMinos, and can lay new peas."));
    add(Tile::Zarathustra, "ghost-zarathustra", Text::tr("Zarathustra"),
        Text::tr("A ghost that hunts and kills McMinos. He passes through walls if the properties let him."));
    add(Tile::JumpingPea, "ghost-jumping-pea", Text::tr("Jumping pea"),
        Text::tr("Flees and has to be eaten like a pea, but hunts and poisons McMinos while he has power."));
    add(Tile::Castle, "castle", Text::tr("Castle"),
        Text::tr("Releases new ghosts, as many and as often as the properties say. It covers 2 by 2 cells."));
    kinds.back().footprint = {2, 2};

    group = Text::tr("Goals");
    add(Tile::Pea, "pea", Text::tr("Pea"),
        Text::tr("The level is won when all peas are eaten and all rock targets are covered."));
    add(Tile::Exit, "exit", Text::tr("Exit"), Text::tr("Wins the level at once, whatever is left to do."));
    add(Tile::Rock, "rock", Text::tr("Rock"),
        Text::tr("Can be pushed, one at a time, but not pulled. It blocks ghosts."));
    add(Tile::RockTarget, "rock-target", Text::tr("Rock target"),
        Text::tr("A rock has to be pushed onto it. The game calls it a rock-me field."));
    add(Tile::RockOnTarget, "rock-on-target", Text::tr("Rock on target"),
        Text::tr("A rock that starts on a rock target."));

    group = Text::tr("Power");
    add(Tile::Cookie, "cookie", Text::tr("Cookie"),
        Text::tr("Power pill: for 10 seconds McMinos eats ghosts and runs twice as fast."));
    add(Tile::Milk, "milk", Text::tr("Milk"),
        Text::tr("Power pill: for 10 seconds McMinos eats ghosts, but they run twice as fast."));
    add(Tile::Mushroom, "mushroom", Text::tr("Mushroom"),
        Text::tr("Power pill: for 10 seconds McMinos eats ghosts. Speeds stay as they are."));
    add(Tile::KillAllPill, "kill-all-pill", Text::tr("Kill-all pill"),
        Text::tr("Removes every ghost, once."));
    add(Tile::KillAllField, "kill-all-field", Text::tr("Kill-all field"),
        Text::tr("Removes every ghost each time McMinos steps on it."));
    add(Tile::Life, "life", Text::tr("Extra life"), Text::tr("One more life."));

    group = Text::tr("Tools");
    add(Tile::Chocolate, "chocolate", Text::tr("Chocolate"),
        Text::tr("A power pill to keep for later. It acts as a cookie."));
    add(Tile::Key, "key", Text::tr("Key"), Text::tr("Opens or closes one door up to two cells away."));
    add(Tile::Bomb, "bomb", Text::tr("Bomb"),
        Text::tr("Explodes 1.6 seconds after it is lit. It hits creatures and peas in 3 by 3 cells and "
                 "leaves walls standing."));
    add(Tile::Dynamite, "dynamite", Text::tr("Dynamite"),
        Text::tr("Explodes like a bomb, and also removes walls, doors and rocks."));
    add(Tile::Mine, "mine", Text::tr("Mine"),
        Text::tr("Can be picked up and laid. Once laid, it explodes under whoever comes next."));
    add(Tile::Umbrella, "umbrella", Text::tr("Umbrella"),
        Text::tr("Lets McMinos hover over holes for 10 seconds."));
    add(Tile::Medicine, "medicine", Text::tr("Medicine"), Text::tr("Cures poison and drunkenness."));

    group = Text::tr("Ways");
    const Text oneWay =
        Text::tr("An arrow. It can be entered from any side, but left only the way it points.");
    add(Tile::OneWayUp, "one-way-up", Text::tr("One-way up"), oneWay);
    add(Tile::OneWayRight, "one-way-right", Text::tr("One-way right"), oneWay);
    add(Tile::OneWayDown, "one-way-down", Text::tr("One-way down"), oneWay);
    add(Tile::OneWayLeft, "one-way-left", Text::tr("One-way left"), oneWay);
    add(Tile::WarpHole, "warp-hole", Text::tr("Warp hole"),
        Text::tr("Takes McMinos or a ghost to another warp hole, chosen at random."));
    add(Tile::SpeedUp, "speed-up", Text::tr("Speed-up field"),
        Text::tr("Doubles McMinos' speed until he steps on a speed-down field."));
    const Text rotating = Text::tr("An arrow that turns a quarter clockwise each time somebody leaves it.");
    add(Tile::RotatingUp, "rotating-up", Text::tr("Rotating one-way up"), rotating);
    add(Tile::RotatingRight, "rotating-right", Text::tr("Rotating one-way right"), rotating);
    add(Tile::RotatingDown, "rotating-down", Text::tr("Rotating one-way down"), rotating);
    add(Tile::RotatingLeft, "rotating-left", Text::tr("Rotating one-way left"), rotating);
    add(Tile::SpeedDown, "speed-down", Text::tr("Speed-down field"),
        Text::tr("Ends the effect of a speed-up field."));

    group = Text::tr("Dangers");
    add(Tile::Hole1, "hole-1", Text::tr("Hole, size 1"),
        Text::tr("Grows each time McMinos leaves it. He can cross it four times."));
    add(Tile::Hole2, "hole-2", Text::tr("Hole, size 2"),
        Text::tr("Grows each time McMinos leaves it. He can cross it three times."));
    add(Tile::Hole3, "hole-3", Text::tr("Hole, size 3"),
        Text::tr("Grows each time McMinos leaves it. He can cross it twice."));
    add(Tile::Hole4, "hole-4", Text::tr("Hole, size 4"),
        Text::tr("Grows each time McMinos leaves it. He can cross it once."));
    add(Tile::OpenHole, "hole-5", Text::tr("Open hole"),
        Text::tr("Swallows ghosts, rocks, and McMinos unless his umbrella is open."));
    add(Tile::ArmedMine, "mine-armed", Text::tr("Armed mine"),
        Text::tr("Explodes under McMinos, a ghost or a rock."));
    add(Tile::Skull, "skull", Text::tr("Skull"),
        Text::tr("Kills McMinos, even with power, and is then gone."));
    add(Tile::SkullField, "skull-field", Text::tr("Skull field"),
        Text::tr("Kills McMinos, even with power, and stays."));
    add(Tile::Poison, "poison", Text::tr("Poison"),
        Text::tr("McMinos cannot move, and dies in 10 seconds unless he takes medicine."));
    add(Tile::Whisky, "whisky", Text::tr("Whisky"),
        Text::tr("Makes McMinos stagger for 10 seconds. More bottles make it worse."));
    add(Tile::Mirror, "mirror", Text::tr("Mirror"),
        Text::tr("Swaps left with right and up with down, until the next mirror."));

    group = Text::tr("Decoration");
    const Text flower = Text::tr("Looks nice and does nothing.");
    add(Tile::Flower1, "flower-1", Text::tr("Flower 1"), flower);
    add(Tile::Flower2, "flower-2", Text::tr("Flower 2"), flower);
    add(Tile::Flower3, "flower-3", Text::tr("Flower 3"), flower);

    group = {};
    const Text deprecated = Text::tr("From an older version of the game. It now plays as floor.");
    add(Tile::Surprise, "surprise", Text::tr("Surprise"), deprecated);
    add(Tile::Clock, "clock", Text::tr("Clock"), deprecated);
    add(Tile::Letter, "letter", Text::tr("Letter"), deprecated);
    add(Tile::Bonus4, "bonus-4", Text::tr("Diamond"), deprecated);
    add(Tile::Bonus5, "bonus-5", Text::tr("Chest"), deprecated);
    add(Tile::Hourglass, "hourglass", Text::tr("Hourglass"), deprecated);
    return kinds;
}

} // namespace

std::span<const TileKind> tileKinds() {
    static const std::vector<TileKind> kinds = makeKinds();
    return kinds;
}

} // namespace maze::mcminos
