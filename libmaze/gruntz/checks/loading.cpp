#include "libmaze/core/strings.h"
#include "libmaze/gruntz/checks/report.h"
#include "libmaze/gruntz/fields.h"
#include "libmaze/gruntz/objects/areas.h"

#include <fmt/format.h>

// What the game needs in order to load and draw a map: its size, its name and its pictures.
namespace maze::gruntz {
namespace {

constexpr Size smallestScreen{20, 15};
constexpr Size largestScreen{32, 24};
constexpr int areaCount = 8;
constexpr int levelsPerArea = 4;

bool covers(Size size, Size screen) {
    return size.width >= screen.width && size.height >= screen.height;
}

void checkSize(Report& report) {
    const Size size = report.tiles().size();
    if (!covers(size, smallestScreen)) {
        const Size enough{std::max(size.width, largestScreen.width),
                          std::max(size.height, largestScreen.height)};
        const Fix enlarge{Text::tr("Enlarge it to %1 × %2").arg(enough.width).arg(enough.height),
                          Fix::When::OnRequest,
                          [enough](maze::Level& level) { return Level::of(level).resize(enough, {}); }};
        report.add(kinds::mapTooSmall, Text::tr("The map is smaller than 20 × 15, which crashes the game"),
                   {}, {enlarge});
    } else if (!covers(size, largestScreen)) {
        report.add({kinds::mapTooSmall.code, Severity::Note},
                   Text::tr("The map is smaller than 32 × 24, so the game cannot show it at 1024 × 768"), {});
    }
}

void checkName(Report& report, const Wwd& wwd) {
    const int number = levelNumberOf(header::name.read(wwd.header));
    if (number >= 1 && number <= areaCount * levelsPerArea) {
        return;
    }
    // The folder of its tiles tells which area the map was drawn for.
    const int area = std::clamp(levelNumberOf(header::imageDir.read(wwd.header)), 1, areaCount);
    const std::string name = fmt::format("Gruntz - {} {}", report.isBattlez() ? "Battlez" : "Level",
                                         ((area - 1) * levelsPerArea) + 1);
    const Fix rename{Text::tr("Name it \"%1\"").arg(name), Fix::When::OnRequest,
                     [name](maze::Level& level) { return level.setValue("name", name); }};
    report.add(
        kinds::levelNumberInvalid,
        Text::tr(
            "The first number in the map's name must be from 1 to 32, since the game takes the area from it"),
        {.field = "name", .cells = {}}, {rename});
}

void checkBackdrop(Report& report, const Wwd& wwd) {
    if (wwd.mainPlane() != std::size_t{0}) {
        return;
    }
    Place place;
    for (const Cell cell : report.tiles().cells()) {
        if (report.tiles()[cell] == emptyTile) {
            place.cells.push_back(cell);
        }
    }
    if (!place.cells.empty()) {
        report.add(kinds::backdropMissing,
                   Text::tr("The map has empty cells, but no plane behind them for the game to draw"),
                   std::move(place));
    }
}

void checkArea(Report& report, Placed placed) {
    const Logic logic = logicOf(placed.object);
    if (existsInArea(logic, report.area())) {
        return;
    }
    if (logic == Logic::SpotLight || logic == Logic::KitchenSlime) {
        report.add(
            {kinds::hazardWrongArea.code, Severity::Warning},
            Text::tr("Area %1 has no such hazard, so it is invisible, and still deadly").arg(report.area()),
            placeOf(placed), {deleteFix(report, placed)});
    } else {
        report.add(kinds::hazardWrongArea,
                   Text::tr("Area %1 has no such hazard, so the game crashes").arg(report.area()),
                   placeOf(placed), {deleteFix(report, placed)});
    }
}

bool isUsualImageSet(const Object& object) {
    constexpr std::array<std::string_view, 4> fortFlags{
        "GAME_FORTRESSFLAGZ_KING", "GAME_FORTRESSFLAGZ_NAPOLEAN", "GAME_FORTRESSFLAGZ_PATTON",
        "GAME_FORTRESSFLAGZ_VIKING"};
    if (hasLogic(object, Logic::FortressFlag)) {
        return std::ranges::find(fortFlags, object.imageSet) != fortFlags.end();
    }
    return !object.imageSet.empty() && object.imageSet == traitsOf(object).imageSet;
}

/// The game's names are all in capitals, and have one of two prefixes.
bool couldBeImageSet(std::string_view name) {
    const bool hasPrefix = name.starts_with("GAME_") || name.starts_with("LEVEL_");
    return hasPrefix && name.find_first_of("abcdefghijklmnopqrstuvwxyz ") == std::string_view::npos;
}

void checkImageSet(Report& report, Placed placed) {
    const Object& object = placed.object;
    const bool needsPicture = followsWaypoints(object) || hasLogic(object, Logic::FortressFlag) ||
                              hasLogic(object, Logic::CheckpointTrigger);
    if (!needsPicture || isUsualImageSet(object)) {
        return;
    }
    const std::string_view usual = traitsOf(object).imageSet;
    const Fix fix = usual.empty() ? deleteFix(report, placed)
                                  : objectFix(Text::tr("Use the usual image set"), placed,
                                              [usual](Object& same) { same.imageSet = usual; });
    const std::string name = excerpt(textOf(object.imageSet));
    if (!couldBeImageSet(object.imageSet)) {
        report.add(kinds::imageSetInvalid,
                   Text::tr("There is no image set \"%1\", so the game crashes").arg(name), placeOf(placed),
                   {fix});
    } else if (!hasLogic(object, Logic::PathHazard)) {
        report.add({kinds::imageSetInvalid.code, Severity::Warning},
                   Text::tr("\"%1\" is not its usual image set, and the game crashes if there is no such set")
                       .arg(name),
                   placeOf(placed), {fix});
    }
}

} // namespace

void checkLoading(Report& report, const Wwd& wwd) {
    checkSize(report);
    checkName(report, wwd);
    checkBackdrop(report, wwd);
    for (const Placed& placed : report.placed()) {
        checkArea(report, placed);
        checkImageSet(report, placed);
    }
}

} // namespace maze::gruntz
