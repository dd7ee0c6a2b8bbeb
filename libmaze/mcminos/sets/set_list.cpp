#include "libmaze/mcminos/sets/set_list.h"

#include "libmaze/mcminos/edit/entries.h"

#include <set>

namespace maze::mcminos {
namespace {

TextRange withoutBlanks(std::u32string_view text, TextRange range) {
    while (range.size() > 0 && text[range.begin] <= U' ') {
        ++range.begin;
    }
    while (range.size() > 0 && text[range.end - 1] <= U' ') {
        --range.end;
    }
    return range;
}

} // namespace

std::string SetList::Item::category() const {
    return path.find('/') == std::string::npos ? "" : path.substr(0, path.find('/'));
}

std::string SetList::Item::name() const {
    return path.substr(path.find('/') + 1);
}

SetList::SetList(Bytes bytes) : file_(std::move(bytes)) {
    for (std::size_t line = 0; line < file_.lines().size(); ++line) {
        const TextRange whole = file_.lines()[line].content;
        const std::u32string_view text = file_.text(whole);
        const TextRange path =
            withoutBlanks(file_.text(), {whole.begin, whole.begin + std::min(text.find(U';'), text.size())});
        if (path.size() > 0 || (!text.empty() && text.find_first_not_of(U';') == std::u32string_view::npos)) {
            items_.push_back({toUtf8(file_.text(path)), line, path});
        }
    }
}

std::vector<std::string> SetList::categories() const {
    std::vector<std::string> all;
    std::set<std::string> seen;
    for (const Item& item : items_) {
        if (!item.path.empty() && seen.insert(item.category()).second) {
            all.push_back(item.category());
        }
    }
    return all;
}

std::vector<SetList::Item> SetList::levelsOf(std::string_view category) const {
    std::vector<Item> levels;
    std::ranges::copy_if(items_, std::back_inserter(levels),
                         [&](const Item& item) { return !item.path.empty() && item.category() == category; });
    return levels;
}

const SetList::Item* SetList::find(std::string_view path) const {
    const auto found = std::ranges::find(items_, path, &Item::path);
    return found == items_.end() ? nullptr : &*found;
}

std::u32string SetList::lineText(std::size_t line) const {
    return std::u32string(file_.text(file_.lines()[line].content));
}

Result<Bytes> SetList::edited(std::vector<TextEdit> edits) const {
    return file_.patchFor(std::move(edits)).map([this](BytePatch patch) {
        Bytes bytes = file_.bytes();
        patch.toggle(bytes);
        return bytes;
    });
}

Result<Bytes> SetList::withLevel(const std::string& path) const {
    const std::vector<Item> others = levelsOf(Item{path, 0, {}}.category());
    return edited({insertLines(file_, others.empty() ? file_.lines().size() : others.back().line + 1,
                               {fromUtf8(path)})});
}

Result<Bytes> SetList::without(const Item& item) const {
    const std::u32string text = lineText(item.line);
    const std::size_t comment = text.find(U';');
    // Semicolons by themselves would crash the game.
    const bool saysSomething =
        comment != std::u32string::npos && text.find_first_not_of(U"; \t", comment) != std::u32string::npos;
    return edited(
        {replaceLines(file_, item.line, item.line + 1,
                      saysSomething ? std::vector{text.substr(comment)} : std::vector<std::u32string>())});
}

Result<Bytes> SetList::withRenamed(std::string_view path, std::string_view newPath) const {
    std::vector<TextEdit> edits;
    for (const Item& item : items_) {
        if (item.path == path) {
            edits.push_back({item.range, fromUtf8(newPath)});
        }
    }
    return edited(std::move(edits));
}

Result<Bytes> SetList::withSwapped(const Item& one, const Item& other) const {
    return edited({{file_.lines()[one.line].content, lineText(other.line)},
                   {file_.lines()[other.line].content, lineText(one.line)}});
}

Result<Bytes> SetList::withMoved(const Item& item, std::string_view newPath, std::size_t line) const {
    const std::size_t first = std::min(line, item.line);
    const std::size_t end = std::max(line, item.line + 1);
    std::vector<std::u32string> lines;
    for (std::size_t each = first; each < end; ++each) {
        if (each != item.line) {
            lines.push_back(lineText(each));
        }
    }
    std::u32string moved = lineText(item.line);
    moved.replace(item.range.begin - file_.lines()[item.line].content.begin, item.range.size(),
                  fromUtf8(newPath));
    lines.insert(line <= item.line ? lines.begin() : lines.end(), moved);
    return edited({replaceLines(file_, first, end, lines)});
}

std::size_t SetList::headingOf(const Item& item) const {
    std::size_t line = item.line;
    while (line > 0 && lineText(line - 1).starts_with(U';')) {
        --line;
    }
    return line;
}

Result<Bytes> SetList::withCategoryBefore(std::string_view category, std::string_view other) const {
    const std::vector<Item> moved = levelsOf(category);
    const std::size_t target = headingOf(levelsOf(other).at(0));
    std::set<std::size_t> lines;
    for (const Item& item : moved) {
        for (std::size_t line = headingOf(item); line <= item.line; ++line) {
            lines.insert(line);
        }
    }
    std::vector<std::u32string> order;
    std::ranges::transform(lines, std::back_inserter(order),
                           [this](std::size_t line) { return lineText(line); });
    // The empty line that stood between the two categories stays between them.
    if (const std::size_t above = *lines.begin() - 1; above > target && lineText(above).empty()) {
        lines.insert(above);
        order.emplace_back();
    }
    for (std::size_t line = target; line < *lines.rbegin(); ++line) {
        if (!lines.contains(line)) {
            order.push_back(lineText(line));
        }
    }
    return edited({replaceLines(file_, target, *lines.rbegin() + 1, order)});
}

} // namespace maze::mcminos
