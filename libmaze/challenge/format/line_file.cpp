#include "libmaze/challenge/format/line_file.h"

#include "libmaze/core/text_file.h"

#include <algorithm>
#include <ranges>

namespace maze::challenge {
namespace {

/// Lower case for the Latin, Greek and Cyrillic letters, whatever the system's locale.
char32_t lowerCase(char32_t c) {
    const auto within = [c](char32_t first, char32_t last) { return c >= first && c <= last; };
    if (within(U'A', U'Z') || (within(U'À', U'Þ') && c != U'×') || within(U'Α', U'Ϋ') || within(U'А', U'Я')) {
        return c + 0x20;
    }
    if (within(U'Ѐ', U'Џ')) {
        return c + 0x50;
    }
    if (within(U'Ā', U'ķ') || within(U'Ŋ', U'ŷ')) {
        return c | 1U;
    }
    if (within(U'Ĺ', U'ň') || within(U'Ź', U'ž')) {
        return c + (c & 1U);
    }
    return c == U'Ÿ' ? U'ÿ' : c == U'ς' ? U'σ' : c;
}

} // namespace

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
    std::u32string characters = fromUtf8(text);
    std::ranges::transform(characters, characters.begin(), lowerCase);
    return toUtf8(characters);
}

bool sameWord(std::string_view a, std::string_view b) {
    return a.size() == b.size() && (a == b || folded(a) == folded(b));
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
    const std::u32string characters = fromUtf8(text);
    if (auto bytes = encode(characters, encoding_)) {
        return std::move(*bytes);
    }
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
            return edited[edit.first] == edit.second;
        })) {
        return fail(Text::tr("This file is stored as %1, and that value would not read back the same.")
                        .arg(nameOf(encoding_)));
    }
    return edited;
}

} // namespace maze::challenge
