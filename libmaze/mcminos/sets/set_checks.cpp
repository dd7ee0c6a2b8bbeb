#include "libmaze/mcminos/sets/set_checks.h"

#include "libmaze/core/file_names.h"
#include "libmaze/core/saving.h"
#include "libmaze/core/strings.h"
#include "libmaze/core/unicode.h"
#include "libmaze/mcminos/checks/report.h"
#include "libmaze/mcminos/edit/entries.h"
#include "libmaze/mcminos/format/accidents.h"

#include <set>

namespace fs = std::filesystem;

namespace maze::mcminos {
namespace {

using When = Fix::When;

bool isInfoKey(std::string_view key) {
    return key.starts_with("end-") || key.starts_with("name-") ||
           std::ranges::find(infoFields(), key, &Field::key) != infoFields().end();
}

void checkInfoEntry(Report& report, const Entry& entry) {
    const auto same = [key = entry.key](const Level& level) -> const Entry& {
        return *level.source().find(key);
    };
    if (!isInfoKey(entry.key)) {
        report.add(
            kinds::unknownKey, Text::tr("The game does not know the key \"%1\"").arg(excerpt(entry.key)),
            placeOf(entry),
            {removeKeyFix(entry.key, holdsText(report.source, entry) ? When::Singly : When::OnRequest)});
    } else if (entry.statement.cut) {
        const std::string whole = toUtf8(report.source.file().text(entry.statement.typedValue));
        report.add(kinds::valueCutAtColon,
                   Text::tr("The game cuts %1 at its second colon and reads only \"%2\"")
                       .arg(excerpt(entry.key))
                       .arg(excerpt(entry.value)),
                   placeOf(entry),
                   {makeFix(
                       Text::tr("Keep all of it"),
                       [=](Level& level) { return makeBlock(level, same(level), whole); }, When::Unasked)});
    }
    for (std::size_t line = entry.line + 1; entry.isBlock() && line < entry.valueEnd; ++line) {
        const TextFile& file = report.source.file();
        if (const auto inner = parseStatement(file.text(), file.lines()[line].content);
            inner && inner->hasColon && isInfoKey(toUtf8(file.text(inner->key)))) {
            // Unless the block's # belongs to a later entry, the line may well be part of the text.
            const auto released =
                parseEntries(file.text(), file.lines().first(entry.endLine()).subspan(line));
            const bool isAccident = std::ranges::all_of(released, isInfoKey, &Entry::key);
            report.add(kinds::blockSwallowsKeys,
                       Text::tr("\"%1\" opens a block that swallows the entries from line %2")
                           .arg(excerpt(entry.key))
                           .arg(line + 1),
                       placeOf(entry),
                       {makeFix(
                           Text::tr("End %1 with a #").arg(excerpt(entry.key)),
                           [line](Level& level) {
                               return level.edit({insertLines(level.source().file(), line, {U"#"})});
                           },
                           isAccident ? When::OnRequest : When::Singly)});
            return;
        }
    }
}

/// An `info` has the syntax of a level, with other keys.
std::vector<Problem> checkInfo(const Source& source) {
    const CheckOptions options;
    Report report{source, source.settings(), options, Census(source)};
    checkEncoding(report);
    checkSyntax(report);
    std::erase_if(report.problems, [](const Problem& problem) {
        constexpr std::array fitting{kinds::byteOrderMark, kinds::legacyEncoding,
                                     kinds::strayLine,     kinds::blockUnterminated,
                                     kinds::duplicateKey,  kinds::duplicateKeyConflict};
        return std::ranges::find(fitting, problem.kind.code, &ProblemKind::code) == fitting.end();
    });
    checkSymbol(report, "gfx");
    for (const Entry& entry : source.entries()) {
        if (!isStray(entry) && source.find(entry.key) == &entry) {
            checkInfoEntry(report, entry);
        }
    }
    sortProblems(report.problems);
    return std::move(report.problems);
}

class Checker {
public:
    explicit Checker(const LevelSet& set) : set_(set), list_(set.list()) {}

    std::vector<SetProblem> run() {
        if (list_.file().hasByteOrderMark()) {
            add(kinds::setLineInvalid,
                Text::tr("The list starts with a byte-order mark, which crashes the game"), 1,
                Text::tr("Remove the mark"), set_.editOfList(toUtf8(list_.file().text())), When::Unasked);
        }
        std::ranges::for_each(list_.items(), [this](const SetList::Item& item) { checkLine(item); });
        if (listed_.empty()) {
            add(kinds::setEmpty, Text::tr("The list names no level"), 0);
        }
        for (const std::string& category : list_.categories()) {
            if (std::error_code ignored; isInnerName(category) && existsAsSpelled(set_.folder(), category) &&
                                         fs::is_directory(set_.folder() / pathFromUtf8(category), ignored)) {
                checkUnlisted(category);
                checkCategory(category);
            }
        }
        return std::move(problems_);
    }

private:
    void add(ProblemKind kind, Text message, std::size_t line, Text fix = {},
             Result<SetEdit> edit = fail(Text()), When when = When::OnRequest) {
        SetProblem& added = problems_.emplace_back(SetProblem{
            {kind, std::move(message), {static_cast<int>(line), {}, {}, {}, LevelSet::listName}, {}}});
        if (edit) {
            added.problem.fixes.push_back({std::move(fix), when, {}});
            added.mend = std::move(*edit);
        }
    }

    void checkLine(const SetList::Item& item) {
        const auto addWithRemoval = [&](ProblemKind kind, const Text& message, When when) {
            // Each such edit holds the whole list, twice.
            constexpr std::size_t mostFixes = 200;
            add(kind, message, item.line + 1, Text::tr("Remove this line"),
                problems_.size() < mostFixes ? set_.editOfList(list_.without(item)) : fail(Text()), when);
        };
        if (item.path.empty()) {
            addWithRemoval(kinds::setLineInvalid, Text::tr("A line of only semicolons crashes the game"),
                           When::Unasked);
            return;
        }
        if (!listed_.insert(item.path).second) {
            addWithRemoval(kinds::setLevelDuplicate, Text::tr("%1 is listed twice").arg(excerpt(item.path)),
                           When::OnRequest);
            return;
        }
        if (std::ranges::count(item.path, '/') != 1) {
            add(kinds::setPathUnusual,
                Text::tr("%1 should be a category and a level, with one / between them")
                    .arg(excerpt(item.path)),
                item.line + 1);
        }
        checkForWindows(item);
        // Inside the game's jar, letter case matters on Windows too.
        if (std::error_code ignored; !fs::is_regular_file(set_.fileOf(item.path), ignored) ||
                                     !existsAsSpelled(set_.folder(), item.path + ".asx")) {
            addWithRemoval(kinds::setLevelMissing,
                           Text::tr("The set has no file %1.asx, so the game crashes as it starts")
                               .arg(excerpt(item.path)),
                           When::OnRequest);
        }
    }

    void checkForWindows(const SetList::Item& item) {
        std::optional<Text> why = whyNoNameOnWindows(item.path + ".asx");
        const std::string category = item.path.substr(0, item.path.find('/') + 1);
        for (const std::string& name : {category, item.path}) {
            const auto [first, isNew] = spellings_.emplace(caseless(name), name);
            if (!why && first->second != name) {
                why = Text::tr("Windows takes \"%1\" and \"%2\" for the same name")
                          .arg(excerpt(first->second))
                          .arg(excerpt(name));
            }
        }
        if (why) {
            add(kinds::setNameNotPortable, Text::tr("The set cannot be used on Windows: %1").arg(*why),
                item.line + 1);
        }
    }

    void checkUnlisted(const std::string& category) {
        std::set<std::string> levels;
        std::error_code error;
        for (fs::directory_iterator entry(set_.folder() / pathFromUtf8(category), error);
             !error && entry != fs::directory_iterator(); entry.increment(error)) {
            if (entry->path().extension() == ".asx") {
                levels.insert(category + '/' + utf8Of(entry->path().stem()));
            }
        }
        for (const std::string& level : levels) {
            if (!listed_.contains(level)) {
                const bool canBeListed =
                    level.find_first_of(";\r\n") == std::string::npos && trimmed(level) == level;
                add(kinds::setLevelUnlisted,
                    Text::tr("%1.asx is not in the list, so it is not in the game").arg(excerpt(level)), 0,
                    Text::tr("Add it to the list"),
                    canBeListed ? set_.editOfList(list_.withLevel(level)) : fail(Text()));
            }
        }
    }

    void checkCategory(const std::string& category) {
        const std::optional<Bytes> bytes = set_.infoOf(category);
        if (!bytes) {
            add(kinds::setInfoMissing, Text::tr("The category %1 has no info file").arg(excerpt(category)),
                list_.levelsOf(category).front().line + 1, Text::tr("Create one"),
                set_.editOfInfo(category, {{"name", category}}));
            return;
        }
        const Level info(*bytes);
        for (Problem& problem : checkInfo(info.source())) {
            problem.place.file = LevelSet::infoNameOf(category);
            Level mended(*bytes);
            problem.fixes.resize(!problem.fixes.empty() && problem.fixes.front().apply(mended) ? 1 : 0);
            const SetEdit edit{problem.place.file, bytes, mended.source().file().bytes()};
            problems_.push_back({problem, problem.fixes.empty() ? std::nullopt : std::optional(edit)});
        }
    }

    const LevelSet& set_;
    const SetList& list_;
    std::set<std::string> listed_;
    /// The first spelling of each category and level, by its name in lower case.
    std::map<std::string, std::string> spellings_;
    std::vector<SetProblem> problems_;
};

} // namespace

std::vector<SetProblem> checkSet(const LevelSet& set) {
    return Checker(set).run();
}

Result<SetFindings> checkAndMendSet(const fs::path& folder, const MendOptions& options) {
    const auto isWanted = [&](const SetProblem& each) {
        return each.mend && each.mend->after != each.mend->before && maze::isWanted(each.problem, options);
    };
    return LevelSet::open(folder).and_then([&](LevelSet set) -> Result<SetFindings> {
        constexpr std::size_t mostMended = 1000;
        SetFindings findings;
        std::vector<SetProblem> problems = checkSet(set);
        for (auto next = std::ranges::find_if(problems, isWanted);
             next != problems.end() && findings.mended.size() < mostMended;
             next = std::ranges::find_if(problems, isWanted)) {
            if (const auto applied = set.apply(next->mend.value_or(SetEdit())); !applied) {
                return fail(applied.error());
            }
            findings.mended.push_back(next->problem);
            problems = checkSet(set);
        }
        std::ranges::transform(problems, std::back_inserter(findings.problems), &SetProblem::problem);
        return findings;
    });
}

} // namespace maze::mcminos
