#include "libmaze/challenge/format/layout.h"

#include "libmaze/challenge/format/values.h"
#include "libmaze/core/strings.h"

#include <fmt/format.h>

#include <numeric>
#include <ranges>

namespace maze::challenge {
namespace {

/// For each label, the line of the indicator that names it.
std::vector<int> indicatorsOf(const LineFile& file, std::span<const std::string> labels, std::size_t first,
                              std::size_t end) {
    std::vector<int> named(labels.size(), notLocated);
    std::vector<std::pair<int, std::string>> leftovers;
    for (std::size_t line = first; line < end; ++line) {
        if (!file.isIndicator(line)) {
            continue;
        }
        std::string text = normalised(file[line]);
        if (const auto found = std::ranges::find(labels, text); found != labels.end()) {
            named[static_cast<std::size_t>(found - labels.begin())] = static_cast<int>(line);
        } else {
            leftovers.emplace_back(static_cast<int>(line), std::move(text));
        }
    }
    // A label may be followed by a hint.
    std::vector<std::size_t> longestFirst(labels.size());
    std::iota(longestFirst.begin(), longestFirst.end(), 0);
    std::erase_if(longestFirst, [&](std::size_t index) { return named[index] != notLocated; });
    std::ranges::stable_sort(longestFirst, std::greater(),
                             [&](std::size_t index) { return labels[index].size(); });
    for (const std::size_t index : longestFirst) {
        const auto found = std::ranges::find_if(std::views::reverse(leftovers), [&](const auto& leftover) {
            return leftover.second.starts_with(labels[index]);
        });
        if (found != leftovers.rend()) {
            named[index] = found->first;
            found->second.clear();
        }
    }
    return named;
}

/// From each indicator, the nearest other line in the direction `step`, unless another label comes first.
std::vector<int> valuesBeside(const LineFile& file, std::span<const int> indicators, int step, int first,
                              int end) {
    std::vector<int> sorted(indicators.begin(), indicators.end());
    std::ranges::sort(sorted);
    std::vector<int> values;
    for (const int indicator : indicators) {
        int line = indicator + step;
        const auto within = [&] { return indicator != notLocated && line >= first && line < end; };
        while (within() && file.isIndicator(static_cast<std::size_t>(line)) &&
               !std::ranges::binary_search(sorted, line)) {
            line += step;
        }
        const bool cutShort =
            indicator != notLocated && step == 1 && line == indicator + 1 && line == std::ssize(file);
        values.push_back(
            cutShort || (within() && !file.isIndicator(static_cast<std::size_t>(line))) ? line : notLocated);
    }
    return values;
}

std::vector<int> valuesByOrder(const LineFile& file) {
    std::vector<int> values;
    for (std::size_t line = 0; line + 1 < file.size(); ++line) {
        if (file.isIndicator(line) && !file.isIndicator(line + 1)) {
            const std::string text = normalised(file[line]);
            if (!text.starts_with("part") || text.size() == 4 || text[4] > '9') {
                values.push_back(static_cast<int>(line) + 1);
            }
        }
    }
    return values;
}

std::vector<int> bareValues(const LineFile& file) {
    for (std::size_t line = 0; line < file.size(); ++line) {
        if (file.isIndicator(line)) {
            return {};
        }
    }
    std::vector<int> values(std::min(file.size(), entryCount));
    std::iota(values.begin(), values.end(), 0);
    return values;
}

std::optional<Fit> fitOf(const LineFile& file, std::span<const int> lines, bool restsOnOrder) {
    constexpr std::size_t essential = 9;
    if (lines.size() != entryCount || std::ranges::count(lines.first(essential), notLocated) > 0) {
        return std::nullopt;
    }
    Fit fit;
    std::ranges::copy(lines, fit.lines.begin());
    for (const EntryInfo& info : entries().first(essential + 1)) {
        const auto line = static_cast<std::size_t>(fit.lines[static_cast<std::size_t>(info.entry)]);
        const std::string_view value = line < file.size() ? stripped(file[line]) : "";
        const bool wellFormed =
            info.family == Entry::RoomType ||
            (info.family == Entry::Passage && doorOf(value) != Door::None) ||
            (info.family == Entry::LeadsTo && roomNumberOf(value)) ||
            (info.family == Entry::ChallengeType && challengeKindOf(value) != ChallengeKind::None);
        if (!value.empty()) {
            fit.score += wellFormed ? 1 : -1;
        }
    }
    return restsOnOrder && fit.score <= 0 ? std::nullopt : std::optional(fit);
}

} // namespace

std::string normalised(std::string_view label) {
    std::string text = asciiLower(label);
    std::erase_if(text, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
    return text.erase(0, text.find_first_not_of("0123456789"));
}

std::vector<int> locateBelowLabels(const LineFile& file, std::span<const std::string> labels,
                                   std::size_t first, std::size_t end) {
    return valuesBeside(file, indicatorsOf(file, labels, first, end), 1, static_cast<int>(first),
                        static_cast<int>(end));
}

std::array<std::optional<Fit>, layoutCount> fitsOf(const LineFile& file) {
    static const auto labels = [] {
        std::vector<std::string> all;
        std::ranges::transform(entries(), std::back_inserter(all), normalised, &EntryInfo::label);
        return all;
    }();
    const std::vector<int> indicators = indicatorsOf(file, labels, 0, file.size());
    const auto end = static_cast<int>(file.size());
    return {fitOf(file, valuesBeside(file, indicators, 1, 0, end), false),
            fitOf(file, valuesBeside(file, indicators, -1, 0, end), false),
            fitOf(file, valuesByOrder(file), true), fitOf(file, bareValues(file), true)};
}

Bytes defaultRoomBytes() {
    Bytes bytes;
    int part = 0;
    for (const EntryInfo& info : entries()) {
        if (std::exchange(part, info.part) != info.part) {
            bytes += fmt::format("//Part {} - {}\r\n", part, titleOfPart(part));
        }
        bytes += fmt::format("//{}\r\n\r\n", info.label);
    }
    return bytes + "\r\n\r\n";
}

} // namespace maze::challenge
