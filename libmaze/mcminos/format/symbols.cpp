#include "libmaze/mcminos/format/symbols.h"

#include "libmaze/core/strings.h"
#include "libmaze/mcminos/format/tiles.h"

#include <fmt/format.h>

namespace maze::mcminos {
namespace {

std::map<std::string, int, std::less<>> makePictures() {
    std::map<std::string, int, std::less<>> pictures;
    const auto add = [&](std::string_view prefix, std::string_view endings, int frames = 1) {
        for (const std::string_view ending : split(endings, ' ')) {
            pictures.emplace(fmt::format("{}{}", prefix, ending), frames);
        }
    };
    constexpr std::string_view directions = "up right down left";
    add("", "castle_default logo");
    add("", "destination", 2);
    add("arrows_static_", directions, 2);
    add("arrows_rotatable_", directions, 2);
    add("holes_", "0 1 2 3 4");
    add("backgrounds_",
        "amoeboid_01 black gravel_01 meadow_flowers pavement_01 punched_plate_03 sand_01_sand soil_01");
    add("extras_",
        "bomb_default bonus1 bonus2 bonus3 dynamite_default key kill_all_ghosts land_mine_active "
        "land_mine_default medicine mirror missing poison rock rock_destroyed rock_me skull umbrella "
        "whisky wrap_around_horizontal wrap_around_vertical");
    add("extras_", "bomb_exploding bomb_fused dynamite_fused", 16);
    add("fields_field_", "kill_all_ghosts level_up skull speed_default speed_down speed_up");
    add("fields_", "warp_hole", 8);
    add("ghosts_", "hanky jumpingpill", 8);
    add("ghosts_", "perry", 14);
    add("ghosts_", "zarathustra", 12);
    add("level_", "mcminos_outline score");
    add("level_symbol_", "castle door_closed dynamite_fused explosion stopwatch");
    add("level_set_symbol_",
        "alive black_daddy blue_list green_list kids level_forge level_up teaser testing "
        "tutorial ultimate yellow_list");
    add("mcminos_default_", directions, 8);
    add("mcminos_drunk_", directions, 8);
    add("mcminos_powered_", directions, 8);
    add("mcminos_", "default_front powered_front", 28);
    add("mcminos_", "drunk_front", 10);
    add("mcminos_", "poisoned_front", 8);
    add("mcminos_", "cheering", 4);
    add("mcminos_", "dying frightened", 9);
    add("pills_", "heart pill_default");
    add("pills_power_pill_", "chocolate cookie milk mushroom");
    constexpr std::string_view shapes = "00 01 02 03 04 05 06 07 08 09 10 11 12 13 14 15";
    add("walls_default_", shapes);
    add("walls_destroyed_", shapes);
    add("walls_door_", "closed_horizontal closed_vertical open_horizontal open_vertical destroyed_horizontal "
                       "destroyed_vertical");
    add("walls_", "gravestone indestructable");
    return pictures;
}

} // namespace

const std::map<std::string, int, std::less<>>& symbolPictures() {
    static const auto pictures = makePictures();
    return pictures;
}

std::vector<Choice> symbolChoices() {
    std::vector<Choice> choices{
        {"level_mcminos_outline", Text::tr("McMinos, in outline"), {}, "player"},
        {"mcminos_cheering", Text::tr("McMinos, cheering"), {}, "player-cheering"},
        {"mcminos_dying", Text::tr("McMinos, dying"), {}, "player-dying"},
        {"mcminos_poisoned_front", Text::tr("McMinos, poisoned"), {}, "player-poisoned"},
        {"mcminos_default_right", Text::tr("McMinos, walking"), {}, "player-right-0"},
        {"level_symbol_explosion", Text::tr("Explosion"), {}, "explosion"},
        {"extras_bomb_fused", Text::tr("Lit bomb"), {}, "bomb-lit"},
        {"level_symbol_dynamite_fused", Text::tr("Lit dynamite"), {}, "dynamite-lit"},
        {"level_symbol_stopwatch", Text::tr("Stopwatch"), {}, "clock"},
        {"walls_default_00", kindOf(Tile::Wall)->label, {}, "wall-00"},
        {"level_symbol_door_closed", kindOf(Tile::ClosedDoor)->label, {}, "door-closed-horizontal"},
        {"castle_default", kindOf(Tile::Castle)->label, {}, "castle"}};
    constexpr std::array<std::pair<const char*, Tile>, 37> ofTiles{{
        {"mcminos_default_front", Tile::Player},
        {"ghosts_hanky", Tile::Hanky},
        {"ghosts_perry", Tile::Perry},
        {"ghosts_zarathustra", Tile::Zarathustra},
        {"ghosts_jumpingpill", Tile::JumpingPea},
        {"pills_pill_default", Tile::Pea},
        {"pills_heart", Tile::Life},
        {"pills_power_pill_chocolate", Tile::Chocolate},
        {"pills_power_pill_cookie", Tile::Cookie},
        {"pills_power_pill_milk", Tile::Milk},
        {"pills_power_pill_mushroom", Tile::Mushroom},
        {"extras_key", Tile::Key},
        {"extras_bomb_default", Tile::Bomb},
        {"extras_dynamite_default", Tile::Dynamite},
        {"extras_land_mine_default", Tile::Mine},
        {"extras_land_mine_active", Tile::ArmedMine},
        {"extras_umbrella", Tile::Umbrella},
        {"extras_medicine", Tile::Medicine},
        {"extras_poison", Tile::Poison},
        {"extras_whisky", Tile::Whisky},
        {"extras_mirror", Tile::Mirror},
        {"extras_skull", Tile::Skull},
        {"extras_rock", Tile::Rock},
        {"extras_rock_me", Tile::RockTarget},
        {"extras_kill_all_ghosts", Tile::KillAllPill},
        {"extras_bonus1", Tile::Flower1},
        {"extras_bonus2", Tile::Flower2},
        {"extras_bonus3", Tile::Flower3},
        {"fields_warp_hole", Tile::WarpHole},
        {"fields_field_level_up", Tile::Exit},
        {"fields_field_skull", Tile::SkullField},
        {"fields_field_speed_up", Tile::SpeedUp},
        {"fields_field_speed_down", Tile::SpeedDown},
        {"holes_4", Tile::OpenHole},
        {"arrows_static_right", Tile::OneWayRight},
        {"arrows_rotatable_right", Tile::RotatingRight},
        {"walls_indestructable", Tile::IndestructibleWall},
    }};
    for (const auto& [name, tile] : ofTiles) {
        choices.push_back({name, kindOf(tile)->label, {}, kindOf(tile)->name});
    }
    return choices;
}

Symbol Symbol::parse(std::string_view value) {
    const auto parts = split(value, ',');
    Symbol symbol{std::string(trimmed(parts[0])), std::nullopt};
    if (parts.size() > 1) {
        symbol.frame = trimmed(parts[1]);
    }
    return symbol;
}

bool Symbol::isKnown() const {
    // The pictures of the game's own interface are not listed one by one.
    return symbolPictures().contains(name) || name.starts_with("menu_") || name.starts_with("toolbox_");
}

bool Symbol::hasValidFrame() const {
    const auto number = parseInteger(frame.value_or("0"));
    if (!number || !isKnown()) {
        return number.has_value();
    }
    const auto picture = symbolPictures().find(name);
    const int ownFrames = name == "toolbox_play_blinking_play" ? 2 : 1;
    return *number >= 0 && *number < (picture == symbolPictures().end() ? ownFrames : picture->second);
}

} // namespace maze::mcminos
