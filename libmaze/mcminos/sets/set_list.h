#pragma once

#include "libmaze/core/text_file.h"

namespace maze::mcminos {

/// The file `list`, which names a set's levels in order. Edits return new bytes, in which every other line is
/// as it was.
class SetList {
public:
    struct Item {
        /// `category/level`. Empty for a line of only semicolons, which crashes the game.
        std::string path;
        /// From 0.
        std::size_t line = 0;
        TextRange range;

        std::string category() const;
        std::string name() const;
    };

    explicit SetList(Bytes bytes);

    const TextFile& file() const { return file_; }
    std::span<const Item> items() const { return items_; }
    /// In order of first mention.
    std::vector<std::string> categories() const;
    std::vector<Item> levelsOf(std::string_view category) const;
    /// The first item with this path; null if there is none.
    const Item* find(std::string_view path) const;

    /// After the last level of its category.
    Result<Bytes> withLevel(const std::string& path) const;
    /// A comment on the line stays.
    Result<Bytes> without(const Item& item) const;
    /// Wherever it is listed.
    Result<Bytes> withRenamed(std::string_view path, std::string_view newPath) const;
    /// Comments on the two lines go along.
    Result<Bytes> withSwapped(const Item& one, const Item& other) const;
    /// Puts the item, as `newPath` and with its comment, before the line `line`, which may be one past the
    /// last.
    Result<Bytes> withMoved(const Item& item, std::string_view newPath, std::size_t line) const;
    /// `other` must come first now. The comment lines just above each category's first level go along.
    Result<Bytes> withCategoryBefore(std::string_view category, std::string_view other) const;

private:
    Result<Bytes> edited(std::vector<TextEdit> edits) const;
    std::u32string lineText(std::size_t line) const;
    std::size_t headingOf(const Item& item) const;

    TextFile file_;
    std::vector<Item> items_;
};

} // namespace maze::mcminos
