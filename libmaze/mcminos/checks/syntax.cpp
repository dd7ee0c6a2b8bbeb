#include "libmaze/core/strings.h"
#include "libmaze/mcminos/checks/report.h"
#include "libmaze/mcminos/edit/entries.h"
#include "libmaze/mcminos/format/accidents.h"
#include "libmaze/mcminos/format/keys.h"

#include <set>

namespace maze::mcminos {
namespace {

using When = Fix::When;

using EntryPlan = std::function<std::vector<TextEdit>(const Source&, const Entry&)>;
/// The entries of each key, in order.
using EntriesByKey = std::map<std::string_view, std::vector<const Entry*>>;

/// Fixes find an entry again by its number, since references do not outlast an undo.
std::size_t indexOf(const Source& source, const Entry& entry) {
    return static_cast<std::size_t>(&entry - source.entries().data());
}

Plan planFor(const Report& report, const Entry& entry, EntryPlan plan) {
    return [index = indexOf(report.source, entry), plan = std::move(plan)](const Source& source) {
        return plan(source, source.entries()[index]);
    };
}

/// Unless it `isLocal`, the fix may change how the lines after the entry are read.
Fix entryFix(const Report& report, const Entry& entry, Text label, When when, EntryPlan entryPlan,
             bool isLocal) {
    Plan plan = planFor(report, entry, std::move(entryPlan));
    if (isLocal) {
        return localFix(std::move(label), std::move(plan), when);
    }
    return makeFix(
        std::move(label), [plan = std::move(plan)](Level& level) { return level.edit(plan(level.source())); },
        when);
}

bool swallowAny(const Source& source, std::span<const Entry* const> entries) {
    return std::ranges::any_of(entries,
                               [&](const Entry* entry) { return swallowedBy(source, *entry).has_value(); });
}

/// Removes some entries of one key.
Fix removalFix(const Report& report, std::span<const Entry* const> entries, Text label, When when) {
    std::set<std::size_t> indexes;
    for (const Entry* const entry : entries) {
        indexes.insert(indexOf(report.source, *entry));
    }
    if (swallowAny(report.source, entries)) {
        const auto remove = [indexes, key = entries.front()->key](Level& level) {
            return removeEntries(level, key, [&](const Entry& entry) {
                return indexes.contains(indexOf(level.source(), entry));
            });
        };
        return makeFix(std::move(label), remove, when);
    }
    const auto plan = [indexes](const Source& source) {
        std::vector<TextEdit> edits;
        for (const std::size_t index : indexes) {
            std::ranges::move(planRemoval(source, source.entries()[index]), std::back_inserter(edits));
        }
        return edits;
    };
    return localFix(std::move(label), plan, when);
}

/// `entries` are all those of the winner's key.
Fix keyRemovalFix(const Report& report, const Entry& winner, std::span<const Entry* const> entries,
                  When when) {
    return swallowAny(report.source, entries)
               ? removeKeyFix(winner.key, when)
               : removalFix(report, entries, Text::tr("Remove %1").arg(excerpt(winner.key)), when);
}

When whenErasing(bool text) {
    return text ? When::Singly : When::OnRequest;
}

Fix renameFix(const Report& report, const Entry& entry, const std::string& key) {
    const auto rename = [key](const Source&, const Entry& same) { return planRenaming(same, key); };
    return localFix(Text::tr("Rename to %1").arg(excerpt(key)), planFor(report, entry, rename),
                    When::OnRequest, {key});
}

std::vector<Fix> strayFixes(const Report& report, const Entry& stray) {
    const Source& source = report.source;
    const bool isLocal = isWhollyStray(source, stray) && !swallowedBy(source, stray);
    std::vector<Fix> fixes;
    if (missingColon(stray.key)) {
        fixes.push_back(entryFix(report, stray, Text::tr("Add the colon"), When::Unasked, planColon, false));
    }
    const Entry* const above = &stray == source.entries().data() ? nullptr : std::prev(&stray);
    if (above != nullptr && !above->isBlock() && above->line + 1 == stray.line && isKnownKey(above->key) &&
        above->key.starts_with("BODY") && !stray.key.starts_with('#')) {
        fixes.push_back(
            entryFix(report, stray, Text::tr("Join it to the story"), When::Unasked, planJoining, isLocal));
    }
    // In a level without a grid, or straight after one, the stray lines may be its rows.
    const bool afterGrid = above != nullptr && above->key == gridKey && !stray.key.starts_with('#');
    const bool harmless = !afterGrid && report.gridExists;
    fixes.push_back(entryFix(report, stray, Text::tr("Make it a comment"),
                             harmless ? When::Unasked : When::OnRequest, planComment, isLocal));
    return fixes;
}

void checkBlock(Report& report, const Entry& entry) {
    if (isStray(entry)) {
        report.add(kinds::strayLine,
                   Text::tr("\"%1\" has no colon, so the game skips everything from there to the next #")
                       .arg(excerpt(entry.key)),
                   placeOf(entry), strayFixes(report, entry));
    }
    const auto swallowed = swallowedBy(report.source, entry);
    if (swallowed) {
        report.add(kinds::blockSwallowsKeys,
                   Text::tr("\"%1\" opens a block that swallows the entries from line %2")
                       .arg(excerpt(entry.key))
                       .arg(swallowed->line + 1),
                   placeOf(entry), swallowFixes(report, entry));
    }
    if (!entry.terminated) {
        report.add(kinds::blockUnterminated,
                   Text::tr("The block %1 has no closing #").arg(excerpt(entry.key)), placeOf(entry),
                   {makeFix(Text::tr("Add the #"), [](Level& level) {
                       const TextFile& file = level.source().file();
                       return level.edit({insertLines(file, file.lines().size(), {U"#"})});
                   })});
    }
}

void checkCut(Report& report, const Entry& entry) {
    const auto field = fieldFor(entry.key);
    std::vector<Fix> fixes;
    // As a block, a number or a name with a colon in it would only become invalid.
    if (field && (field->kind == FieldKind::Line || field->kind == FieldKind::Paragraphs) &&
        field->choices.empty()) {
        fixes.push_back(entryFix(report, entry, Text::tr("Keep all of it"), When::Unasked, planBlock, true));
    }
    report.add(kinds::valueCutAtColon,
               Text::tr("The game cuts %1 at its second colon and reads only \"%2\"")
                   .arg(excerpt(entry.key))
                   .arg(excerpt(entry.value)),
               placeOf(entry), std::move(fixes));
}

void checkKey(Report& report, const Entry& entry, std::span<const Entry* const> sameKey, When removal) {
    if (!isKnownKey(entry.key)) {
        std::vector<Fix> fixes;
        if (const auto nearest = nearestKey(entry.key); nearest && report.source.find(*nearest) == nullptr) {
            fixes.push_back(renameFix(report, entry, *nearest));
        }
        fixes.push_back(keyRemovalFix(report, entry, sameKey, removal));
        report.add(kinds::unknownKey,
                   Text::tr("The game does not know the key \"%1\"").arg(excerpt(entry.key)), placeOf(entry),
                   std::move(fixes));
    } else if (isDeprecatedKey(entry.key)) {
        report.add(kinds::deprecatedKey, Text::tr("The game no longer uses %1").arg(entry.key),
                   placeOf(entry), {keyRemovalFix(report, entry, sameKey, removal)});
    } else if (const auto language = languageOf(entry.key);
               language && language != "en" && language != "de") {
        std::vector<Fix> fixes;
        const std::string lower = asciiLower(*language);
        const std::string key = entry.key.substr(0, entry.key.size() - lower.size()) + lower;
        if ((lower == "en" || lower == "de") && report.source.find(key) == nullptr) {
            fixes.push_back(renameFix(report, entry, key));
        }
        report.add(kinds::languageNotShown,
                   Text::tr("The game never shows %1: its only languages are \"en\" and \"de\"")
                       .arg(excerpt(entry.key)),
                   placeOf(entry), std::move(fixes));
    }
}

/// Every value of an integer key must be valid, even one that a later entry overrides.
void checkNumber(Report& report, const Entry& entry) {
    if (!isBrokenNumber(entry)) {
        return;
    }
    const Field* const field = headerField(entry.key);
    const When when = whenErasing(holdsText(report.source, entry));
    const Fix fix = report.source.find(entry.key) == &entry
                        ? setKeyFix(entry.key, parseInteger(field->defaultValue).value_or(0), when)
                        : removalFix(report, std::array{&entry}, Text::tr("Remove this line"), when);
    report.add(kinds::numberInvalid,
               Text::tr("%1 is \"%2\", not a whole number, so the game crashes as it starts")
                   .arg(entry.key)
                   .arg(excerpt(entry.value)),
               placeOf(entry), {fix});
}

void checkDuplicates(Report& report, const EntriesByKey& byKey) {
    // For each winner that has earlier entries: whether any of them differs.
    std::map<const Entry*, bool> conflicts;
    std::set<const Entry*> overridingText;
    for (const Entry& entry : report.source.entries()) {
        if (const Entry* const winner = report.source.find(entry.key); winner != &entry && !isStray(entry)) {
            conflicts[winner] = conflicts[winner] || entry.value != winner->value;
            if (entry.value != winner->value && holdsText(report.source, entry)) {
                overridingText.insert(winner);
            }
        }
    }
    for (const auto& [winner, conflict] : conflicts) {
        std::vector<const Entry*> others = byKey.at(canonicalKey(winner->key));
        std::erase(others, winner);
        const Text message =
            conflict ? Text::tr("%1 is given more than once with different values; the last one counts")
                     : Text::tr("%1 is given more than once");
        report.add(conflict ? kinds::duplicateKeyConflict : kinds::duplicateKey,
                   message.arg(excerpt(winner->key)), placeOf(*winner),
                   {removalFix(report, others, Text::tr("Keep the last"),
                               whenErasing(overridingText.contains(winner)))});
    }
}

} // namespace

std::vector<Fix> swallowFixes(const Report& report, const Entry& entry) {
    const auto swallowed = swallowedBy(report.source, entry);
    if (!swallowed) {
        return {};
    }
    if (isStray(entry)) {
        return strayFixes(report, entry);
    }
    if (swallowed->ownText && !swallowed->wellFormed) {
        return {};
    }
    const Text label = swallowed->textEnd == entry.line + 1
                           ? Text::tr("Remove the empty %1").arg(excerpt(entry.key))
                           : Text::tr("End %1 with a #").arg(excerpt(entry.key));
    return {entryFix(report, entry, label, swallowed->certain ? When::Unasked : When::Singly, planRelease,
                     entry.terminated && swallowed->wellFormed && !swallowed->holdsGrid)};
}

void checkSyntax(Report& report) {
    EntriesByKey byKey;
    for (const Entry& entry : report.source.entries()) {
        byKey[canonicalKey(entry.key)].push_back(&entry);
    }
    // Removing a key removes all its entries. The one that wins comes last.
    std::set<std::string_view> keysWithText;
    for (const Entry& entry : report.source.entries()) {
        if (holdsText(report.source, entry)) {
            keysWithText.insert(entry.key);
        }
        if (entry.isBlock()) {
            checkBlock(report, entry);
        }
        if (entry.statement.cut && isKnownKey(entry.key)) {
            checkCut(report, entry);
        }
        if (!isStray(entry) && report.source.find(entry.key) == &entry) {
            checkKey(report, entry, byKey.at(canonicalKey(entry.key)),
                     whenErasing(keysWithText.contains(entry.key)));
        }
        checkNumber(report, entry);
    }
    checkDuplicates(report, byKey);
}

} // namespace maze::mcminos
