#include "libmaze/challenge/checks/report.h"
#include "libmaze/core/prose.h"
#include "libmaze/core/strings.h"

namespace maze::challenge {
namespace {

bool hasRightForm(const EntryInfo& info, std::string_view value) {
    switch (info.family) {
    case Entry::Passage: return doorOf(value) != Door::None;
    case Entry::ChallengeType: return challengeKindOf(value) != ChallengeKind::None;
    case Entry::ChallengePoints:
    case Entry::RoomPoints: return isWholeNumber(value);
    case Entry::FoundSoundTime: return numberOf(value).value_or(-1) >= 0;
    case Entry::SolvedDecorationWalls: return wallsOf(value).has_value();
    default: return true;
    }
}

void checkEntry(Report& report, const Room& room, const EntryInfo& info) {
    const std::string_view value = room[info.entry];
    if (value != room->raw(info.entry) && !value.empty()) {
        report.add(kinds::valueWhitespace,
                   Text::tr("\"%1\" has spaces at an end, which can cause faults").arg(info.label),
                   report.placeOf(room, info.entry),
                   {report.valuesFix(Text::tr("Trim it"), room, {{info.entry, std::string(value)}},
                                     Fix::When::Unasked)});
    } else if (value != room->raw(info.entry)) {
        report.add(kinds::valueWhitespace,
                   Text::tr("\"%1\" holds only spaces, which can cause faults").arg(info.label),
                   report.placeOf(room, info.entry),
                   {report.valuesFix(Text::tr("Trim it"), room, {{info.entry, ""}}, Fix::When::Unasked)});
    }
    if (value.empty()) {
        return;
    }
    if (!hasRightForm(info, value)) {
        report.add(kinds::valueInvalid,
                   Text::tr("%1 cannot be \"%2\", so it counts as blank").arg(info.label).arg(excerpt(value)),
                   report.placeOf(room, info.entry),
                   {report.valuesFix(Text::tr("Clear it"), room, {{info.entry, ""}},
                                     isProse(value) ? Fix::When::Singly : Fix::When::OnRequest)});
    }
    if (const auto media = mediaOf(info.entry);
        media && report.data != nullptr && report.data->knows(*media) && !report.data->has(*media, value) &&
        !sameWord(value, "Empty")) {
        report.add(kinds::assetMissing,
                   Text::tr("The Data folder has no \"%1\" for %2").arg(excerpt(value)).arg(info.label),
                   report.placeOf(room, info.entry),
                   {choiceFix(Text::tr("Pick a name"), report.placeOf(room, info.entry))});
    }
}

std::vector<Fix> rangeFixes(const Report& report, const Room& room) {
    std::string text(room[Entry::Ranges]);
    const bool hadCommas = std::erase(text, ',') > 0;
    std::vector<std::string> items = itemsOf(text);
    for (std::string& item : items) {
        std::vector<std::string> parts = itemsOf(item, '~');
        if (parts.size() >= 2 && numberOf(parts[0]) > numberOf(parts[1])) {
            std::swap(parts[0], parts[1]);
            item = joined(parts, '~');
        }
    }
    if (!rangesOf(joined(items))) {
        return {};
    }
    return {report.valuesFix(hadCommas ? Text::tr("Remove the commas") : Text::tr("Swap the ends"), room,
                             {{Entry::Ranges, joined(items)}})};
}

void checkFormula(Report& report, const Room& room, const std::vector<Range>& ranges) {
    const Place place = report.placeOf(room, Entry::Formula);
    const auto formula = formulaOf(room[Entry::Formula]);
    if (!formula) {
        report.add(kinds::formulaInvalid, Text::tr("The formula is wrong: %1").arg(formula.error().cause),
                   place);
    } else if (!ranges.empty() && formula->highestNum() > std::ssize(ranges)) {
        report.add(kinds::formulaInvalid,
                   Text::tr("The formula uses NUM%1, which has no range").arg(formula->highestNum()), place);
    } else if (!ranges.empty()) {
        const auto risky = std::ranges::find_if(formula->steps, [&](const Formula::Step& step) {
            return step.divides() && ranges[static_cast<std::size_t>(step.num - 1)].low <= 0 &&
                   ranges[static_cast<std::size_t>(step.num - 1)].high >= 0;
        });
        if (risky != formula->steps.end()) {
            report.add(kinds::formulaDividesByZero,
                       Text::tr("The formula divides by NUM%1, which can be 0").arg(risky->num), place);
        }
    }
}

void checkNumbers(Report& report, const Room& room) {
    const auto parsed = rangesOf(room[Entry::Ranges]);
    if (!parsed) {
        report.add(kinds::rangesInvalid, parsed.error().cause, report.placeOf(room, Entry::Ranges),
                   rangeFixes(report, room));
    }
    const std::vector<Range> ranges = parsed.value_or(std::vector<Range>());
    if (!room[Entry::Formula].empty()) {
        checkFormula(report, room, ranges);
    }
    for (const Entry entry : {Entry::ChallengeText, Entry::AffectedByFactor}) {
        const std::vector<int> nums = numsIn(room[entry]);
        if (const auto num =
                std::ranges::find_if(nums, [&](int each) { return each < 1 || each > std::ssize(ranges); });
            num != nums.end() && !ranges.empty()) {
            report.add(kinds::numUndefined,
                       Text::tr("The challenge mentions NUM%1, which has no range").arg(*num),
                       report.placeOf(room, entry));
            break;
        }
    }
}

void checkChallenge(Report& report, const Room& room) {
    const bool numbers = room->challenge() == ChallengeKind::Number;
    const auto needed = numbers ? std::vector{Entry::ChallengeText, Entry::Ranges, Entry::Formula}
                                : std::vector{Entry::ChallengeText, Entry::WordAnswer};
    for (const Entry entry : needed) {
        // A list of answers with nothing between its bars is empty too.
        const std::string_view blanks = entry == Entry::WordAnswer ? "| \t" : "";
        if (room[entry].find_first_not_of(blanks) == std::string_view::npos) {
            report.add(
                kinds::challengeIncomplete,
                Text::tr("The challenge has no %1, which makes the program fail").arg(infoOf(entry).label),
                report.placeOf(room, entry),
                {report.valuesFix(Text::tr("Remove the challenge"), room, {{Entry::ChallengeType, ""}})});
            break;
        }
    }
    if (numbers) {
        checkNumbers(report, room);
    }
}

void checkChest(Report& report, const Room& room, Direction wall) {
    const Entry contents = onWall(Entry::ChestContents, wall);
    const Entry type = onWall(Entry::ChestType, wall);
    if (!room[contents].empty() && room[type].empty()) {
        report.add(
            kinds::chestTypeMissing,
            Text::tr("%1 chest: it has contents but no type, which makes the program fail").arg(nameOf(wall)),
            report.placeOf(room, type), {choiceFix(Text::tr("Pick a type"), report.placeOf(room, type))});
    } else if (room[contents].empty() && !room[type].empty()) {
        report.add(kinds::chestContentsMissing,
                   Text::tr("%1 chest: it has no contents, so it does not appear").arg(nameOf(wall)),
                   report.placeOf(room, contents),
                   {report.valuesFix(Text::tr("Make it an empty chest"), room, {{contents, "Empty"}})});
    }
}

std::string commonType(const Maze& maze) {
    std::map<std::string_view, int> counts;
    std::string_view best;
    for (const Room& room : maze.rooms()) {
        const std::string_view type = room[Entry::RoomType];
        best = !type.empty() && ++counts[type] > counts[best] ? type : best;
    }
    return std::string(best.empty() ? "Stone Wall" : best);
}

} // namespace

void checkValues(Report& report) {
    const std::string usualType = commonType(report.maze);
    for (const Room& room : report.maze.rooms()) {
        if (!room->lines()) {
            continue;
        }
        if (room[Entry::RoomType].empty()) {
            report.add(kinds::roomTypeMissing, Text::tr("The room has no type"),
                       report.placeOf(room, Entry::RoomType),
                       {report.valuesFix(Text::tr("Use %1").arg(excerpt(usualType)), room,
                                         {{Entry::RoomType, usualType}})});
        }
        for (const EntryInfo& info : entries()) {
            checkEntry(report, room, info);
        }
        if (room->challenge() != ChallengeKind::None) {
            checkChallenge(report, room);
        }
        for (const Direction wall : allDirections) {
            checkChest(report, room, wall);
        }
        if (const std::string address = asciiLower(room[Entry::WebPage]);
            !address.empty() && !address.starts_with("www.") && !address.starts_with("http://")) {
            report.add(
                kinds::urlPrefix,
                Text::tr(
                    "The program usually fails on a web address that starts with neither www. nor http://"),
                report.placeOf(room, Entry::WebPage));
        }
    }
}

} // namespace maze::challenge
