#include "libmaze/mcminos/sets/level_set.h"

#include "libmaze/core/file_names.h"
#include "libmaze/core/saving.h"
#include "libmaze/core/staging.h"
#include "libmaze/core/strings.h"
#include "libmaze/core/wins.h"
#include "libmaze/mcminos/edit/entries.h"
#include "libmaze/mcminos/format/keys.h"
#include "libmaze/mcminos/format/symbols.h"

namespace fs = std::filesystem;

namespace maze::mcminos {
namespace {

Result<void> checkName(std::string_view name) {
    const bool hasControls =
        std::ranges::any_of(name, [](char c) { return static_cast<unsigned char>(c) < ' '; });
    if (!isInnerName(name) || hasControls || trimmed(name) != name ||
        name.find_first_of("/;*?\"<>|") != std::string_view::npos) {
        return fail(Text::tr("\"%1\" will not do as a name: it cannot be empty, start with a dot or a space, "
                             "or hold any of / \\ ; : * ? \" < > |")
                        .arg(excerpt(name)));
    }
    if (const auto why = whyNoNameOnWindows(name)) {
        return fail(Text::tr("\"%1\" will not do as a name: %2").arg(excerpt(name)).arg(*why));
    }
    return {};
}

/// Windows takes names that differ only in letter case for one, and the game does not.
Result<void> checkNoTwin(const fs::path& path, const fs::path& itself = {}) {
    const auto twin = findIgnoringCase(path.parent_path(), utf8Of(path.filename()));
    if (!twin || twin->filename() == itself.filename() ||
        existsAsSpelled(path.parent_path(), utf8Of(path.filename()))) {
        return {};
    }
    return fail(Text::tr("Windows takes \"%1\" and \"%2\" for the same name")
                    .arg(utf8Of(twin->filename()))
                    .arg(utf8Of(path.filename())));
}

std::optional<Bytes> contentsOf(const fs::path& path) {
    std::error_code ignored;
    auto bytes = fs::is_regular_file(path, ignored) ? readFile(path) : fail(Text());
    return bytes ? std::optional(std::move(*bytes)) : std::nullopt;
}

/// Some file systems do nothing for a new name that differs only in letter case, so that goes by way of a
/// third.
std::error_code renameLevelFile(const fs::path& from, const fs::path& to) {
    std::error_code error;
    if (!fs::equivalent(from, to, error)) {
        return renameEntry(from, to);
    }
    const fs::path third = fs::path(to) += ".renaming";
    error = renameEntry(from, third);
    return error ? error : renameEntry(third, to);
}

tl::unexpected<Error> alreadyThere(const fs::path& path) {
    return failIn(path, {Text::tr("there is such a level already"), 0, {}});
}

} // namespace

SetEdit SetEdit::inverse() const {
    return {file, after, before,
            renamed ? std::optional(std::pair(renamed->second, renamed->first)) : std::nullopt};
}

std::span<const Field> infoFields() {
    static const auto fields = [] {
        std::vector<Field> all{
            {"name", FieldKind::Line, Text::tr("Title"),
             Text::tr("Without one, the game shows the folder's name.")},
            {"gfx", FieldKind::Line, headerField("SYMBOL")->label, headerField("SYMBOL")->help},
            {"activated", FieldKind::Line, Text::tr("Open at first"),
             Text::tr("Finishing a level opens the next."), "all"},
            {"end", FieldKind::Paragraphs, Text::tr("Closing words"),
             Text::tr("Shown after the last level.")},
            {"end-de", FieldKind::Paragraphs, Text::tr("Closing words in German"),
             Text::tr("Shown after the last level.")}};
        all[1].choices = headerField("SYMBOL")->choices;
        all[1].topic = headerField("SYMBOL")->topic;
        all[2].choices = {{"all", Text::tr("All levels")},
                          {"first", Text::tr("The first level")},
                          {"none", Text::tr("No level")}};
        all[2].onlyChoices = true;
        return all;
    }();
    return fields;
}

bool LevelSet::isAt(const fs::path& folder) {
    std::error_code ignored;
    return fs::is_regular_file(folder / listName, ignored);
}

Result<LevelSet> LevelSet::create(const fs::path& folder) {
    std::error_code error;
    if (fs::exists(folder, error) && !(fs::is_directory(folder, error) && fs::is_empty(folder, error))) {
        return failIn(folder, {Text::tr("a new set needs a new or empty folder"), 0, {}});
    }
    if (const auto why = whyNoNameHere(folder)) {
        return cannotWrite(folder, *why);
    }
    if (fs::create_directory(folder, error); error) {
        return cannotWrite(folder, error);
    }
    return writeFile(folder / listName, "").and_then([&] { return open(folder); });
}

Result<LevelSet> LevelSet::open(const fs::path& folder) {
    return readFile(folder / listName).and_then([&](Bytes bytes) -> Result<LevelSet> {
        constexpr std::size_t largestList = 200'000;
        if (bytes.size() > largestList) {
            return failIn(folder / listName,
                          {Text::tr("a set's list can have up to %1 bytes").arg(largestList), 0, {}});
        }
        return LevelSet(folder, std::move(bytes));
    });
}

fs::path LevelSet::fileOf(std::string_view level) const {
    return isInnerName(level) ? folder_ / pathFromUtf8(std::string(level) + ".asx") : fs::path();
}

std::string LevelSet::infoNameOf(std::string_view category) {
    return category.empty() ? "info" : std::string(category) + "/info";
}

std::optional<Bytes> LevelSet::infoOf(std::string_view category) const {
    return isInnerName(infoNameOf(category)) ? contentsOf(folder_ / pathFromUtf8(infoNameOf(category)))
                                             : std::nullopt;
}

std::string LevelSet::freeName(const std::string& category, std::string_view title) const {
    constexpr std::size_t longest = 40;
    std::string stem;
    for (const char letter : asciiLower(title)) {
        const bool isSafe = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
        if (stem.size() < longest && (isSafe || (!stem.empty() && stem.back() != '_'))) {
            stem += isSafe ? letter : '_';
        }
    }
    stem.erase(stem.find_last_not_of('_') + 1);
    stem = stem.empty() ? "level" : stem;
    std::string name = stem;
    const std::string prefix = category + '/';
    const fs::path folder = fileOf(prefix + name).parent_path();
    for (int number = 2; findIgnoringCase(folder, name + ".asx") || list_.find(prefix + name) != nullptr ||
                         whyNoNameOnWindows(name);
         ++number) {
        name = stem + '_' + std::to_string(number);
    }
    return name;
}

Result<SetEdit> LevelSet::moving(const SetList::Item& item, const std::string& category,
                                 std::size_t place) const {
    const std::vector<SetList::Item> others = list_.levelsOf(category);
    const bool stays = category == item.category();
    const std::string path = stays ? item.path : category + '/' + item.name();
    if (others.empty() || (!stays && (!isInnerName(path) || !isInnerName(item.path)))) {
        return fail(Text::tr("%1 cannot be moved there").arg(excerpt(item.path)));
    }
    if (!stays && list_.find(path) != nullptr) {
        return alreadyThere(fileOf(path));
    }
    const std::size_t line = place < others.size() ? others[place].line : others.back().line + 1;
    return checkNoTwin(fileOf(path))
        .and_then([&] { return editOfList(list_.withMoved(item, path, line)); })
        .map([&](SetEdit edit) {
            if (std::error_code ignored; !stays && fs::exists(fileOf(item.path), ignored)) {
                edit.renamed = {item.path, path};
            }
            return edit;
        });
}

Result<SetEdit> LevelSet::editOfList(Result<Bytes> list) const {
    return std::move(list).map(
        [this](Bytes bytes) { return SetEdit{listName, list_.file().bytes(), std::move(bytes)}; });
}

Result<SetEdit> LevelSet::renaming(const std::string& level, const std::string& name) const {
    const std::string renamed = level.substr(0, level.find('/') + 1) + name;
    return checkName(name)
        .and_then([&] { return checkNoTwin(fileOf(renamed), fileOf(level)); })
        .and_then([&] { return editOfList(list_.withRenamed(level, renamed)); })
        .map([&](SetEdit edit) {
            // A line whose file is missing may just have a slip in it.
            if (std::error_code ignored; fs::exists(fileOf(level), ignored) && renamed != level) {
                edit.renamed = {level, renamed};
            }
            return edit;
        });
}

Result<SetEdit> LevelSet::editOfInfo(const std::string& category, const FieldValues& values) const {
    const std::optional<Bytes> before = infoOf(category);
    // It has the syntax of a level's header.
    Level info(before.value_or(""));
    for (const auto& [key, value] : values) {
        if (key == "gfx" && !Symbol::parse(value).hasValidFrame()) {
            return fail(Text::tr("The menu icon has no frame \"%1\", so the game crashes")
                            .arg(excerpt(Symbol::parse(value).frame.value_or(""))));
        }
        if (const auto set = setEntry(info, key, value); !set) {
            return fail(set.error());
        }
    }
    return SetEdit{infoNameOf(category), before, info.source().file().bytes()};
}

Result<SetEdit> LevelSet::adding(const std::string& category, const std::string& name,
                                 std::string_view bytes) const {
    const std::string level = category + '/' + name;
    return checkName(category)
        .and_then([&] { return checkName(name); })
        .and_then([&] { return checkNoTwin(folder_ / pathFromUtf8(category)); })
        .and_then([&] { return checkNoTwin(fileOf(level)); })
        .and_then([&]() -> Result<void> {
            std::error_code ignored;
            if (fs::exists(fileOf(level), ignored)) {
                return contentsOf(fileOf(level)) == bytes && list_.find(level) == nullptr
                           ? Result<void>()
                           : alreadyThere(fileOf(level));
            }
            fs::create_directory(fileOf(level).parent_path(), ignored);
            return writeFile(fileOf(level), bytes);
        })
        .and_then([&] {
            return editOfList(list_.find(level) == nullptr ? list_.withLevel(level) : list_.file().bytes());
        });
}

Result<void> LevelSet::apply(const SetEdit& edit) {
    const fs::path path = folder_ / pathFromUtf8(edit.file);
    if (!isInnerName(edit.file) || contentsOf(path) != edit.before) {
        return failIn(path, {Text::tr("another program has changed it, so it was left alone"), 0, {}});
    }
    const fs::path from = edit.renamed ? fileOf(edit.renamed->first) : fs::path();
    const fs::path to = edit.renamed ? fileOf(edit.renamed->second) : fs::path();
    std::error_code error;
    if (edit.renamed && fs::exists(to, error) && !fs::equivalent(from, to, error)) {
        return alreadyThere(to);
    }
    error.clear();
    if (edit.renamed) {
        error = renameLevelFile(from, to);
    } else if (!edit.after) {
        error = removeEntry(path);
    }
    if (error) {
        return cannotWrite(edit.renamed ? from : path, error);
    }
    auto written = edit.after ? writeFile(path, *edit.after) : Result<void>();
    if (!written && edit.renamed) {
        std::ignore = renameLevelFile(to, from);
    } else if (written && edit.file == listName) {
        list_ = SetList(edit.after.value_or(""));
    }
    if (written && edit.renamed && !existsAsSpelled(to.parent_path(), utf8Of(winPathOf(to).filename()))) {
        // Most levels have none.
        std::ignore = renameLevelFile(winPathOf(from), winPathOf(to));
    }
    return written;
}

} // namespace maze::mcminos
