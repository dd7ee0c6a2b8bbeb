#include "libmaze/challenge/format/side_files.h"

#include "libmaze/challenge/format/layout.h"
#include "libmaze/core/strings.h"

#include <fmt/format.h>

namespace maze::challenge {
namespace {

constexpr std::array<std::string_view, 3> exitLabels{
    "Exit Highest - Room Number", "Exit Middle - Room Number", "Exit Lowest - Room Number"};
constexpr std::string_view hintLabel = "Show Higher or Lower Hint";
constexpr std::array<std::pair<std::string_view, std::string_view>, 3> secretParts{
    {{"Name", "Secret Name"},
     {"Challenges", "Secret Challenges"},
     {"CutSceneMustBeMet", "CutScene - Challenge Must Be Met To Reveal This Secret"}}};
constexpr std::size_t mostChests = 1000;

std::string chestLabel(std::size_t index, bool points) {
    return fmt::format("Chest Contents {}{}", index + 1, points ? " Points" : "");
}

Bytes freshBytes(SideFile kind) {
    switch (kind) {
    case SideFile::Finish: return fmt::format("//{}\r\n\r\n\r\n\r\n", fmt::join(exitLabels, "\r\n\r\n//"));
    case SideFile::Scoring: return fmt::format("//{}\r\n\r\n\r\n\r\n", hintLabel);
    case SideFile::Secrets: return "//ALL SECRETS\r\n\r\n\r\n";
    }
    return {};
}

} // namespace

std::string_view nameOf(SideFile file) {
    constexpr std::array<std::string_view, 3> names{"Persistent Info/Single Maze Finish And Start.txt",
                                                    "Persistent Info/Single Maze Scoring And Solving.txt",
                                                    "Secrets.txt"};
    return names[static_cast<std::size_t>(file)];
}

std::string chestKey(std::size_t index, bool points) {
    return fmt::format("chestContents{}{}", index + 1, points ? "Points" : "");
}

std::string secretKey(std::size_t index, std::string_view part) {
    return fmt::format("secret{}{}", index + 1, part);
}

Settings::Settings(SideFile kind, std::optional<Bytes> bytes)
    : kind_(kind), exists_(bytes.has_value()), file_(std::move(bytes).value_or(freshBytes(kind))) {
    switch (kind) {
    case SideFile::Finish: readExits(); break;
    case SideFile::Scoring: readScoring(); break;
    case SideFile::Secrets: readSecrets(); break;
    }
}

void Settings::locate(const std::vector<std::pair<std::string, std::string>>& keysAndLabels,
                      std::size_t first, std::size_t end) {
    std::vector<std::string> labels;
    labels.reserve(keysAndLabels.size());
    for (const auto& [key, label] : keysAndLabels) {
        labels.push_back(normalised(label));
    }
    for (std::size_t index = 0; const int line : locateBelowLabels(file_, labels, first, end)) {
        const auto at = static_cast<std::size_t>(line);
        byKey_.emplace(keysAndLabels[index].first, settings_.size());
        settings_.push_back(
            {keysAndLabels[index++].first, at < file_.size() ? std::string(stripped(file_[at])) : "", line});
    }
}

void Settings::readExits() {
    std::vector<std::pair<std::string, std::string>> wanted;
    wanted.reserve(exitKeys.size());
    for (std::size_t index = 0; index < exitKeys.size(); ++index) {
        wanted.emplace_back(exitKeys[index], normalised(exitLabels[index]));
    }
    constexpr std::size_t mostExits = 100;
    for (std::size_t line = 0; line < file_.size() && wanted.size() < mostExits; ++line) {
        const std::string label = file_.isIndicator(line) ? normalised(file_[line]) : "";
        if (label.starts_with("exit") && label.ends_with("roomnumber") &&
            std::ranges::none_of(wanted, [&](const auto& known) { return known.second == label; })) {
            wanted.emplace_back(fmt::format("exit{}", wanted.size() + 1), label);
        }
    }
    locate(wanted, 0, file_.size());
}

void Settings::readScoring() {
    constexpr std::string_view start = "chestcontents";
    for (std::size_t line = 0; line < file_.size(); ++line) {
        const std::string label = file_.isIndicator(line) ? normalised(file_[line]) : "";
        if (label.starts_with(start)) {
            const std::string rest = label.substr(start.size());
            const auto number = static_cast<std::size_t>(
                parseInteger(rest.substr(0, rest.find_first_not_of("0123456789"))).value_or(0));
            count_ = std::max(count_, number <= mostChests ? number : 0);
        }
    }
    std::vector<std::pair<std::string, std::string>> wanted{{"showHint", std::string(hintLabel)}};
    for (std::size_t index = 0; index < count_; ++index) {
        for (const bool points : {false, true}) {
            wanted.emplace_back(chestKey(index, points), chestLabel(index, points));
        }
    }
    locate(wanted, 0, file_.size());
}

void Settings::readSecrets() {
    // With hints after the labels, none is exactly "Secret Name".
    for (const bool exactly : {true, false}) {
        for (std::size_t line = 0; line < file_.size() && (exactly || count_ == 0); ++line) {
            const std::string label = file_.isIndicator(line) ? normalised(file_[line]) : "";
            const bool startsBlock = exactly ? label == "secretname" : label.starts_with("secretname");
            if (startsBlock) {
                blocks_.push_back(line);
            }
        }
        count_ = blocks_.size();
    }
    for (std::size_t index = 0; index < count_; ++index) {
        std::vector<std::pair<std::string, std::string>> wanted;
        wanted.reserve(secretParts.size());
        for (const auto& [part, label] : secretParts) {
            wanted.emplace_back(secretKey(index, part), label);
        }
        locate(wanted, blocks_[index], index + 1 < count_ ? blocks_[index + 1] : file_.size());
    }
}

const Setting* Settings::find(std::string_view key) const {
    const auto found = byKey_.find(key);
    return found == byKey_.end() ? nullptr : &settings_[found->second];
}

std::string_view Settings::operator[](std::string_view key) const {
    const Setting* const setting = find(key);
    return setting == nullptr ? std::string_view() : setting->value;
}

Result<std::string> Settings::lineFor(std::string_view value) const {
    return storable(value).and_then(
        [&](const std::string& text) { return file_.encoded(text).map([&](const Bytes&) { return text; }); });
}

Result<std::string> Settings::lineFor(std::string_view key, std::string_view value) const {
    const Setting* const setting = find(key);
    auto text = lineFor(value);
    if (text && !text->empty() && (setting == nullptr || setting->line < 0)) {
        return fail(
            Text::tr("%1 has no line for %2, and lines are never added to it.").arg(nameOf(kind_)).arg(key));
    }
    return text;
}

Result<Settings> Settings::with(const Values& values) const {
    std::vector<LineFile::LineEdit> edits;
    for (const auto& [key, value] : values) {
        auto text = lineFor(key, value);
        if (!text) {
            return fail(text.error());
        }
        const Setting* const setting = find(key);
        if (setting == nullptr || setting->line < 0) {
            continue;
        }
        const auto line = static_cast<std::size_t>(setting->line);
        if (!text->empty() || (line < file_.size() && !file_[line].empty())) {
            edits.emplace_back(line, std::move(*text));
        }
    }
    if (edits.empty()) {
        return *this;
    }
    return file_.with(std::move(edits)).map([&](const LineFile& file) {
        return Settings(kind_, file.bytes());
    });
}

Result<Settings> Settings::with(std::string_view key, std::string_view value) const {
    return with(Values{{std::string(key), std::string(value)}});
}

std::size_t Settings::endOfValues() const {
    std::size_t end = file_.size();
    while (end > 0 && file_.isBlank(end - 1)) {
        --end;
    }
    // The line after a last label is its value, but a heading has none.
    const bool labelLast =
        end > 0 && file_.isIndicator(end - 1) && normalised(file_[end - 1]) != "allsecrets";
    return end + (labelLast ? 1 : 0);
}

bool Settings::canGrow() const {
    const bool allKnown =
        endOfValues() == 2 * settings_.size() &&
        std::ranges::all_of(settings_, [](const Setting& setting) { return setting.line >= 0; });
    return kind_ == SideFile::Secrets || (kind_ == SideFile::Scoring && allKnown && count_ < mostChests);
}

Result<Settings> Settings::grown(std::size_t more) const {
    const std::size_t end = endOfValues();
    std::vector<std::string> lines(end > file_.size() ? 1 : 0);
    for (std::size_t index = count_; index < count_ + more; ++index) {
        if (kind_ == SideFile::Scoring) {
            lines.insert(lines.end(),
                         {"//" + chestLabel(index, false), "", "//" + chestLabel(index, true), ""});
        } else if (blocks_.empty()) {
            for (const auto& [part, label] : secretParts) {
                lines.insert(lines.end(), {"//" + std::string(label), ""});
            }
        }
        // Every secret must carry the full set of entries, of which we know only three.
        const std::size_t lastBlock = blocks_.empty() ? end : blocks_.back();
        for (std::size_t line = lastBlock; line < end; ++line) {
            lines.push_back(line < file_.size() && file_.isIndicator(line) ? file_[line] : "");
        }
    }
    return file_.spliced(std::min(end, file_.size()), 0, lines).map([&](const LineFile& file) {
        return Settings(kind_, file.bytes());
    });
}

Result<Settings> Settings::withoutSecret(std::size_t index) const {
    const std::size_t end = index + 1 < count_ ? blocks_[index + 1] : endOfValues();
    return file_.spliced(blocks_[index], end - blocks_[index], {}).map([&](const LineFile& file) {
        return Settings(kind_, file.bytes());
    });
}

} // namespace maze::challenge
