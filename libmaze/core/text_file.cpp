#include "libmaze/core/text_file.h"

#include "libmaze/core/unicode.h"

#include <algorithm>

namespace maze {
namespace {

Error missingCharacter(std::u32string_view text, Encoding encoding) {
    const auto missing = std::ranges::find_if(
        text, [&](const char32_t& character) { return !encode({&character, 1}, encoding); });
    return {Text::tr("This file is stored as %1, which has no \"%2\". Convert it to UTF-8 first.")
                .arg(nameOf(encoding))
                .arg(toUtf8(*missing)),
            0,
            {}};
}

std::u32string edited(std::u32string_view text, std::span<const TextEdit> edits) {
    std::u32string result;
    std::size_t at = 0;
    for (const TextEdit& edit : edits) {
        result += text.substr(at, edit.range.begin - at);
        result += edit.replacement;
        at = edit.range.end;
    }
    return result += text.substr(at);
}

} // namespace

std::vector<TextLine> splitLines(std::u32string_view text) {
    std::vector<TextLine> lines;
    for (std::size_t begin = 0; begin < text.size();) {
        std::size_t end = begin;
        while (end < text.size() && text[end] != U'\n' && text[end] != U'\r') {
            ++end;
        }
        const std::size_t next = std::min(text.size(), end + (text.substr(end).starts_with(U"\r\n") ? 2 : 1));
        lines.push_back({{begin, end}, next});
        begin = next;
    }
    return lines;
}

void BytePatch::replace(std::size_t offset, std::size_t length, std::string_view bytes) {
    if (splices_.empty() || splices_.back().offset + splices_.back().removed != offset) {
        splices_.push_back({static_cast<std::uint32_t>(offset), 0, 0});
    }
    splices_.back().removed += static_cast<std::uint32_t>(length);
    splices_.back().inserted += static_cast<std::uint32_t>(bytes.size());
    inserted_ += bytes;
}

void BytePatch::toggle(Bytes& bytes) {
    Bytes patched;
    Bytes removed;
    patched.reserve(bytes.size() + inserted_.size());
    std::size_t read = 0;
    std::size_t used = 0;
    for (Splice& splice : splices_) {
        patched.append(bytes, read, splice.offset - read);
        removed.append(bytes, splice.offset, splice.removed);
        read = splice.offset + splice.removed;
        splice.offset = static_cast<std::uint32_t>(patched.size());
        patched.append(inserted_, used, splice.inserted);
        used += splice.inserted;
        std::swap(splice.removed, splice.inserted);
    }
    patched.append(bytes, read);
    bytes = std::move(patched);
    inserted_ = std::move(removed);
    splices_.shrink_to_fit();
}

TextFile::TextFile(Bytes bytes)
    : bytes_(std::move(bytes)), decoded_(decode(bytes_)), lines_(splitLines(decoded_.characters)) {}

std::u32string_view TextFile::endingNear(std::size_t index) const {
    for (std::size_t i = std::min(index + 1, lines_.size()); i-- > 0;) {
        if (lines_[i].next > lines_[i].content.end) {
            return text({lines_[i].content.end, lines_[i].next});
        }
    }
    return U"\n";
}

Result<BytePatch> TextFile::patchFor(std::vector<TextEdit> edits) const {
    const bool isEightBit = byteOrderMarkOf(encoding()).empty();
    if (isEightBit) {
        for (TextEdit& edit : edits) {
            edit.replacement = fromUtf8(composed(toUtf8(edit.replacement)));
        }
    }
    std::erase_if(edits, [&](const TextEdit& edit) { return text(edit.range) == edit.replacement; });
    std::ranges::stable_sort(edits, {}, [](const TextEdit& edit) { return edit.range.begin; });
    BytePatch patch;
    for (const TextEdit& edit : edits) {
        const auto bytes = encode(edit.replacement, encoding());
        if (!bytes) {
            return fail(missingCharacter(edit.replacement, encoding()));
        }
        const std::size_t offset = decoded_.offsets[edit.range.begin];
        patch.replace(offset, decoded_.offsets[edit.range.end] - offset, *bytes);
    }
    if (isEightBit) {
        // An 8-bit encoding is guessed from the bytes, so an edit can change the guess and with it
        // characters elsewhere. UTF-8 is then the only faithful way to store the text.
        const std::u32string wanted = edited(text(), edits);
        Bytes trial = bytes_;
        BytePatch(patch).toggle(trial);
        if (decode(trial).characters != wanted) {
            return patchTo(toUtf8(wanted));
        }
    }
    return patch;
}

BytePatch TextFile::patchTo(std::string_view bytes) const {
    std::string_view old = bytes_;
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(old, bytes).in1 - old.begin());
    old.remove_prefix(same);
    bytes.remove_prefix(same);
    while (!old.empty() && !bytes.empty() && old.back() == bytes.back()) {
        old.remove_suffix(1);
        bytes.remove_suffix(1);
    }
    BytePatch patch;
    if (!old.empty() || !bytes.empty()) {
        patch.replace(same, old.size(), bytes);
    }
    return patch;
}

} // namespace maze
