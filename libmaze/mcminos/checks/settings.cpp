#include "libmaze/core/strings.h"
#include "libmaze/mcminos/checks/report.h"
#include "libmaze/mcminos/edit/entries.h"
#include "libmaze/mcminos/format/keys.h"
#include "libmaze/mcminos/format/symbols.h"

namespace maze::mcminos {
namespace {

Fix setTextFix(Text label, std::string key, std::string value) {
    return makeFix(std::move(label), [key = std::move(key), value = std::move(value)](Level& level) {
        return setEntry(level, key, value);
    });
}

void checkFlags(Report& report) {
    for (const Field& field : headerFields()) {
        const Entry* const entry = field.kind == FieldKind::Flag ? report.source.find(field.key) : nullptr;
        if (entry != nullptr && entry->value != "0" && entry->value != "1") {
            // The first fix is what the designer most likely meant.
            const bool meantOn =
                field.accept(entry->value) == "1" || parseInteger(entry->value).value_or(0) != 0;
            report.add(kinds::flagNot0Or1,
                       Text::tr("%1 is \"%2\", which the game takes for off; only 1 is on")
                           .arg(field.key)
                           .arg(excerpt(entry->value)),
                       placeOf(*entry),
                       {setKeyFix(field.key, meantOn ? 1 : 0), setKeyFix(field.key, meantOn ? 0 : 1)});
        }
    }
}

/// By how much the level's items and fields can speed McMinos up.
int speedFactorOf(const Census& count) {
    const bool hasPower = count(Tile::Cookie) + count(Tile::Chocolate) > 0;
    return (hasPower ? 2 : 1) * (count(Tile::SpeedUp) > 0 ? 2 : 1);
}

void checkPlayerSpeed(Report& report) {
    // From this speed on, scrolling divides by zero.
    constexpr std::int64_t crashingSpeed = 31;
    constexpr int fastestSound = 4;
    const int speed = report.settings.playerSpeed;
    const int factor = speedFactorOf(report.count);
    if (speed < 1) {
        report.add(kinds::playerSpeedInvalid, Text::tr("McMinos cannot walk at speed %1").arg(speed),
                   report.at("MCSPEED"), {setKeyFix("MCSPEED", 1, Fix::When::Unasked)});
    } else if (const std::int64_t fastest = std::int64_t{speed} * factor; fastest >= crashingSpeed) {
        report.add(kinds::playerSpeedInvalid,
                   Text::tr("McMinos gets to speed %1, at which the game crashes").arg(fastest),
                   report.at("MCSPEED"), {setKeyFix("MCSPEED", fastestSound / factor)});
    } else if (speed == 3 || speed > fastestSound) {
        report.add(kinds::speedUnsupported,
                   Text::tr("The game cannot move McMinos properly at speed %1").arg(speed),
                   report.at("MCSPEED"), {setKeyFix("MCSPEED", speed == 3 ? 2 : fastestSound)});
    } else if (fastest > fastestSound && report.options.hints) {
        report.add(kinds::speedWithItems,
                   Text::tr("Cookies, chocolate or speed-up fields can bring McMinos to speed %1, at which "
                            "the game cannot move him properly")
                       .arg(fastest),
                   report.at("MCSPEED"), {setKeyFix("MCSPEED", fastestSound / factor)});
    }
}

void checkView(Report& report) {
    const Size size = report.settings.topology.size;
    const auto check = [&](std::string_view key, int view, int level) {
        if (view < level) {
            // Removing the key helps only where the default is large enough.
            const bool removable = parseInteger(headerField(key)->defaultValue) >= level;
            report.add(kinds::viewClipped,
                       Text::tr("%1 lets the game show only %2 of %3 cells at once")
                           .arg(headerField(key)->label)
                           .arg(view)
                           .arg(level),
                       report.at(key), {removable ? removeKeyFix(key) : setKeyFix(key, level)});
        }
    };
    check("VWID", report.settings.view.width, size.width);
    check("VHI", report.settings.view.height, size.height);

    const Entry* const background = report.source.find("BACK");
    if (background != nullptr && headerField("BACK")->choiceFor(background->value) == nullptr) {
        report.add(
            kinds::backgroundUnknown,
            Text::tr("The game has no background \"%1\" and shows pavement").arg(excerpt(background->value)),
            placeOf(*background), {setKeyFix("BACK", 1)});
    }
}

void checkRestartMode(Report& report) {
    const int value = report.settings.restartMode;
    if (value >= 0 && value <= 2) {
        return;
    }
    const RestartMode mode = RestartMode::of(value);
    if (!mode.afresh && mode.ghostsCleared && mode.ghostsStay) {
        report.add(kinds::restartModeUnsupported,
                   Text::tr("Restart mode %1 is not documented; in the game the ghosts stay where they are")
                       .arg(value),
                   report.at("RSTRT"));
        return;
    }
    const int actsAs = mode.afresh ? 1 : value & 2;
    report.add(kinds::restartModeUnsupported,
               Text::tr("The game plays restart mode %1 as mode %2").arg(value).arg(actsAs),
               report.at("RSTRT"), {setKeyFix("RSTRT", actsAs)});
}

void checkIgnoredSettings(Report& report) {
    if (report.settings.timeLimit != 0) {
        report.add(kinds::settingHasNoEffect, Text::tr("The game ignores the time limit"), report.at("LTIME"),
                   {setKeyFix("LTIME", 0)});
    }
    if (report.settings.mirrored) {
        report.add(kinds::settingHasNoEffect,
                   Text::tr("The game ignores \"Start mirrored\"; a mirror tile works"), report.at("MIRROR"),
                   {setKeyFix("MIRROR", 0)});
    }
}

void checkNames(Report& report) {
    if (report.source.valueOf("TITLE").empty()) {
        std::vector<Fix> fixes;
        if (!report.options.name.empty() && isUtf8(report.options.name)) {
            fixes.push_back(
                makeFix(Text::tr("Use the file's name"), [name = report.options.name](Level& level) {
                    return level.setValue("TITLE", name);
                }));
        }
        report.add(kinds::titleMissing,
                   Text::tr("The level has no English title, so the game shows the file's name"),
                   report.at("TITLE"), std::move(fixes));
    }
    if (std::string author(report.source.valueOf("AUTHOR")); author.find(' ') != std::string::npos) {
        std::ranges::replace(author, ' ', '_');
        report.add(kinds::authorHasSpace,
                   Text::tr("The game's manual asks for _ instead of spaces in the author's name"),
                   report.at("AUTHOR"),
                   {setTextFix(Text::tr("Write %1").arg(excerpt(author)), "AUTHOR", author)});
    }
}

} // namespace

void checkSymbol(Report& report, const char* key) {
    if (report.source.find(key) == nullptr) {
        return;
    }
    const Symbol symbol = Symbol::parse(report.source.valueOf(key));
    if (!symbol.hasValidFrame()) {
        report.add(kinds::symbolFrameInvalid,
                   Text::tr("The menu icon has no frame \"%1\", so the game crashes")
                       .arg(excerpt(symbol.frame.value_or(""))),
                   report.at(key), {setTextFix(Text::tr("Drop the frame"), key, symbol.name)});
    }
    if (!symbol.isKnown()) {
        std::vector<std::string> names;
        for (const auto& [name, frames] : symbolPictures()) {
            names.push_back(name);
        }
        const std::string nearest = nearestWord(symbol.name, names).value_or("level_mcminos_outline");
        report.add(kinds::symbolUnknown,
                   Text::tr("The game has no menu icon \"%1\"").arg(excerpt(symbol.name)), report.at(key),
                   {setTextFix(Text::tr("Use %1").arg(nearest), key, nearest)});
    }
}

void checkSettings(Report& report) {
    checkFlags(report);
    checkPlayerSpeed(report);
    checkSymbol(report, "SYMBOL");
    checkView(report);
    checkRestartMode(report);
    checkIgnoredSettings(report);
    checkNames(report);
}

} // namespace maze::mcminos
