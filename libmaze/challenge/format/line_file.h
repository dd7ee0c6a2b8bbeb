#pragma once

#include "libmaze/core/encoding.h"
#include "libmaze/core/result.h"

#include <span>

namespace maze::challenge {

/// A text file as its bytes and its lines. The program finds entries by line number, so an edit touches no
/// other line.
class LineFile {
public:
    explicit LineFile(Bytes bytes = {});

    const Bytes& bytes() const { return bytes_; }
    std::size_t size() const { return lines_.size(); }
    /// As UTF-8, without the ending.
    const std::string& operator[](std::size_t line) const { return lines_[line].text; }
    bool isIndicator(std::size_t line) const;
    bool isBlank(std::size_t line) const;

    using LineEdit = std::pair<std::size_t, std::string>;
    /// Replaces the text of some lines. One beyond the end is appended. Fails if the encoding lacks a
    /// character.
    Result<LineFile> with(std::vector<LineEdit> edits) const;
    /// Puts lines in the place of `count` from `first` on.
    Result<LineFile> spliced(std::size_t first, std::size_t count, std::span<const std::string> lines) const;
    /// Fails if the encoding lacks a character.
    Result<Bytes> encoded(std::string_view text) const;

private:
    struct Line {
        std::string text;
        /// Offsets of its start, of its ending, and of the next line.
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
        std::uint32_t next = 0;
    };
    Bytes ending() const;

    Bytes bytes_;
    Encoding encoding_ = Encoding::Utf8;
    std::vector<Line> lines_;
};

/// Without spaces and tabs at its ends.
std::string_view stripped(std::string_view text);

/// `value` as a line may hold it, or why none can.
Result<std::string> storable(std::string_view value);

/// Whether two keywords or names are the same but for letter case.
bool sameWord(std::string_view a, std::string_view b);
std::string folded(std::string_view text);

} // namespace maze::challenge
