#include "libmaze/challenge/format/values.h"

#include "libmaze/challenge/format/entries.h"
#include "libmaze/challenge/format/line_file.h"
#include "libmaze/challenge/format/numbers.h"
#include "libmaze/core/strings.h"

#include <fmt/format.h>

namespace maze::challenge {

std::optional<RoomNumber> roomNumberOf(std::string_view text) {
    if (text.empty() || text.find_first_not_of("0123456789") != std::string_view::npos) {
        return std::nullopt;
    }
    const auto number = parseInteger(text.substr(std::min(text.size() - 1, text.find_first_not_of('0'))));
    return number ? std::optional(RoomNumber{*number}) : std::nullopt;
}

std::string padded(RoomNumber number, std::size_t width) {
    return fmt::format("{:0{}}", static_cast<int>(number), std::max<std::size_t>(1, width));
}

std::string_view wordOf(Door door) {
    constexpr std::array<std::string_view, 5> words{"", "Open", "Closed", "Hidden", "Locked"};
    return words[static_cast<std::size_t>(door)];
}

Door doorOf(std::string_view value) {
    const auto found =
        std::ranges::find_if(allDoors, [&](Door door) { return sameWord(value, wordOf(door)); });
    return found == allDoors.end() ? Door::None : *found;
}

Text nameOf(Door door) {
    return std::array{Text::tr("Wall"), Text::tr("Open"), Text::tr("Closed"), Text::tr("Hidden"),
                      Text::tr("Locked")}[static_cast<std::size_t>(door)];
}

ChallengeKind challengeKindOf(std::string_view value) {
    if (sameWord(value, "Word")) {
        return ChallengeKind::Word;
    }
    return sameWord(value, "Number") ? ChallengeKind::Number : ChallengeKind::None;
}

std::optional<Direction> wallOf(std::string_view word) {
    const auto found =
        std::ranges::find_if(allDirections, [&](Direction wall) { return sameWord(word, wordOf(wall)); });
    return found == allDirections.end() ? std::nullopt : std::optional(*found);
}

Text nameOf(Direction wall) {
    return std::array{Text::tr("North"), Text::tr("East"), Text::tr("South"),
                      Text::tr("West")}[static_cast<std::size_t>(wall)];
}

std::optional<std::vector<Direction>> wallsOf(std::string_view value) {
    std::vector<Direction> walls;
    for (const std::string& item : itemsOf(value)) {
        const auto wall = wallOf(item);
        if (!wall) {
            return std::nullopt;
        }
        walls.push_back(*wall);
    }
    return walls;
}

std::vector<std::string> itemsOf(std::string_view value, char separator) {
    std::vector<std::string> items;
    if (stripped(value).empty()) {
        return items;
    }
    for (const std::string_view item : split(value, separator)) {
        items.emplace_back(stripped(item));
    }
    return items;
}

std::string joined(std::span<const std::string> items, char separator) {
    return fmt::format("{}", fmt::join(items, std::string_view(&separator, 1)));
}

bool isWholeNumber(std::string_view value) {
    return numberOf(value) && value.find('.') == std::string_view::npos;
}

std::int64_t pointsOf(std::string_view value) {
    return isWholeNumber(value) ? static_cast<std::int64_t>(numberOf(value).value()) : 0;
}

std::optional<AddedPassage> addedPassageOf(std::string_view item) {
    std::vector<RoomNumber> numbers;
    std::optional<Direction> wall;
    Door door = Door::None;
    std::vector<std::string> leftovers;
    for (const std::string& field : itemsOf(item, '~')) {
        if (const auto number = roomNumberOf(field); number && numbers.size() < 2) {
            numbers.push_back(*number);
        } else if (!wall && wallOf(field)) {
            wall = wallOf(field);
        } else if (door == Door::None && doorOf(field) != Door::None) {
            door = doorOf(field);
        } else {
            leftovers.push_back(field);
        }
    }
    if (numbers.size() != 2 || !wall || door == Door::None || leftovers.size() > 1) {
        return std::nullopt;
    }
    return AddedPassage{numbers[0], *wall, door, numbers[1], leftovers.empty() ? "" : leftovers.front()};
}

std::string textOf(const AddedPassage& passage, std::size_t width) {
    return fmt::format("{}~{}~{}~{}{}{}", padded(passage.room, width), wordOf(passage.wall),
                       wordOf(passage.door), padded(passage.target, width), passage.type.empty() ? "" : "~",
                       passage.type);
}

std::vector<AddedPassage> addedPassagesOf(std::string_view value) {
    std::vector<AddedPassage> passages;
    for (const std::string& item : itemsOf(value)) {
        if (auto passage = addedPassageOf(item)) {
            passages.push_back(std::move(*passage));
        }
    }
    return passages;
}

bool isWebAddress(std::string_view value) {
    const std::string lower = asciiLower(value);
    return std::ranges::any_of(std::array<std::string_view, 3>{"www.", "http://", "https://"},
                               [&](std::string_view start) {
                                   return lower.starts_with(start) && lower.size() > start.size();
                               }) &&
           std::ranges::none_of(lower, [](unsigned char c) { return c <= ' ' || c == '\\' || c == '"'; });
}

} // namespace maze::challenge
