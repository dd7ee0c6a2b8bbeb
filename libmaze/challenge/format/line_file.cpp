#include "libmaze/challenge/format/line_file.h"

#include "libmaze/core/text_file.h"
#include "libmaze/core/unicode.h"

#include <algorithm>
#include <ranges>

namespace maze::challenge {

std::string_view stripped(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

Result<std::string> storable(std::string_view value) {
    value = stripped(value);
    if (value.find_first_of("\r\n") != std::string_view::npos) {
        return fail(Text::tr("A value must stay on one line."));
    }
    if (value.starts_with("//")) {
        return fail(Text::tr("A value cannot start with //, which marks a label."));
    }
    return std::string(value);
}

std::string folded(std::string_view text) {
    return caseless(text);
}

bool sameWord(std::string_view a, std::string_view b) {
    // Most words are keywords in ASCII, and are told apart without a copy.
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    const auto isAscii = [](char c) { return static_cast<unsigned char>(c) < 0x80; };
    const auto [inA, inB] = std::ranges::mismatch(a, b, {}, lower, lower);
    if (inA == a.end() || inB == b.end()) {
        return a.size() == b.size();
    }
    return (!isAscii(*inA) || !isAscii(*inB)) && folded(a) == folded(b);
}

LineFile::LineFile(Bytes bytes) : bytes_(std::move(bytes)) {
    const DecodedText text = decode(bytes_, Encoding::Windows1252);
    encoding_ = text.encoding;
    for (const TextLine& line : splitLines(text.characters)) {
        lines_.push_back(
            {toUtf8(std::u32string_view(text.characters).substr(line.content.begin, line.content.size())),
             text.offsets[line.content.begin], text.offsets[line.content.end], text.offsets[line.next]});
    }
}

bool LineFile::isIndicator(std::size_t line) const {
    return stripped(lines_[line].text).starts_with("//");
}

bool LineFile::isBlank(std::size_t line) const {
    return stripped(lines_[line].text).empty();
}

Result<Bytes> LineFile::encoded(std::string_view text) const {
    if (auto bytes = encode(fromUtf8(text), encoding_)) {
        return std::move(*bytes);
    }
    const std::u32string characters = fromUtf8(composed(text));
    const auto missing = std::ranges::find_if(
        characters, [&](const char32_t& each) { return !encode({&each, 1}, encoding_); });
    return fail(Text::tr("This file is stored as %1, which has no \"%2\".")
                    .arg(nameOf(encoding_))
                    .arg(toUtf8(*missing)));
}

Bytes LineFile::ending() const {
    const auto ended = std::ranges::find_if(std::views::reverse(lines_),
                                            [](const Line& line) { return line.next > line.end; });
    return ended == lines_.rend() ? encoded("\r\n").value()
                                  : bytes_.substr(ended->end, ended->next - ended->end);
}

Result<LineFile> LineFile::spliced(std::size_t first, std::size_t count,
                                   std::span<const std::string> lines) const {
    const auto offsetOf = [&](std::size_t line) {
        return line < size() ? lines_[line].begin : bytes_.size();
    };
    Bytes bytes = bytes_.substr(0, offsetOf(first));
    if (first >= size() && size() > 0 && lines_.back().next == lines_.back().end) {
        bytes += ending();
    }
    for (const std::string& line : lines) {
        const auto text = encoded(line);
        if (!text) {
            return fail(text.error());
        }
        bytes += *text + ending();
    }
    return LineFile(bytes + bytes_.substr(offsetOf(first + count)));
}

Result<LineFile> LineFile::with(std::vector<LineEdit> edits) const {
    std::ranges::stable_sort(edits, {}, &LineEdit::first);
    if (!edits.empty() && edits.back().first >= size()) {
        return spliced(size(), 0, std::vector<std::string>(edits.back().first + 1 - size()))
            .value()
            .with(edits);
    }
    Bytes bytes;
    std::size_t done = 0;
    for (const auto& [line, text] : edits) {
        const auto replacement = encoded(text);
        if (!replacement) {
            return fail(replacement.error());
        }
        bytes.append(bytes_, done, lines_[line].begin - done).append(*replacement);
        done = lines_[line].end;
        // An empty last line exists only by its ending.
        if (text.empty() && lines_[line].next == done) {
            bytes += ending();
        }
    }
    LineFile edited(bytes.append(bytes_, done));
    if (edited.size() != size() || !std::ranges::all_of(edits, [&](const LineEdit& edit) {
            return composed(edited[edit.first]) == composed(edit.second);
        })) {
        return fail(Text::tr("This file is stored as %1, and that value would not read back the same.")
                        .arg(nameOf(encoding_)));
    }
    return edited;
}

} // namespace maze::challenge
