#pragma once

#include "libmaze/core/encoding.h"
#include "libmaze/core/result.h"

#include <span>

namespace maze {

/// Characters `begin` up to `end` of a text.
struct TextRange {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::size_t size() const { return end - begin; }
};

struct TextLine {
    /// Without the line ending.
    TextRange content;
    /// Where the next line begins.
    std::size_t next = 0;
};

/// Lines end at LF, CRLF or a lone CR. Text after the last ending is a line only if it is not empty.
std::vector<TextLine> splitLines(std::u32string_view text);

struct TextEdit {
    TextRange range;
    std::u32string replacement;
};

/// Replacements in a run of bytes. It holds only the bytes that differ, so that undo histories stay small.
class BytePatch {
public:
    /// Replacements must come in order and not overlap.
    void replace(std::size_t offset, std::size_t length, std::string_view bytes);
    bool empty() const { return splices_.empty(); }

    /// Patches `bytes` and turns into the patch that takes this back.
    void toggle(Bytes& bytes);

private:
    struct Splice {
        std::uint32_t offset;
        std::uint32_t removed;
        std::uint32_t inserted;
    };
    std::vector<Splice> splices_;
    Bytes inserted_;
};

/// The bytes of a text file, and the characters and lines that they stand for.
class TextFile {
public:
    explicit TextFile(Bytes bytes = {});

    const Bytes& bytes() const { return bytes_; }
    Encoding encoding() const { return decoded_.encoding; }
    bool hasByteOrderMark() const { return decoded_.byteOrderMark; }
    std::u32string_view text() const { return decoded_.characters; }
    std::u32string_view text(TextRange range) const { return text().substr(range.begin, range.size()); }
    std::span<const TextLine> lines() const { return lines_; }

    /// The ending for a new line next to line `index`: that line's own, or the nearest above, or LF.
    std::u32string_view endingNear(std::size_t index) const;

    /// The patch that makes `edits`, which must not overlap, and leaves every other byte alone. Fails if
    /// the file's encoding lacks a character.
    Result<BytePatch> patchFor(std::vector<TextEdit> edits) const;

    /// The patch that turns the file into `bytes`.
    BytePatch patchTo(std::string_view bytes) const;

private:
    Bytes bytes_;
    DecodedText decoded_;
    std::vector<TextLine> lines_;
};

} // namespace maze
