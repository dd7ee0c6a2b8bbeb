#include "libmaze/mcminos/checks/report.h"
#include "libmaze/mcminos/format/keys.h"

namespace maze::mcminos {
namespace {

/// The game takes the mark for the start of a key, and cannot read UTF-16 at all.
bool markLosesGrid(const Source& source) {
    if (source.file().encoding() == Encoding::Utf16LittleEndian ||
        source.file().encoding() == Encoding::Utf16BigEndian) {
        return true;
    }
    const std::u32string text = U'\uFEFF' + std::u32string(source.file().text());
    const auto entries = parseEntries(text, splitLines(text));
    return source.hasGrid() && std::ranges::find(entries, gridKey, &Entry::key) == entries.end();
}

/// An 8-bit encoding is only a guess. It is doubtful if it yields characters that no real level has, or
/// if part of the file is UTF-8 after all.
bool isDoubtful(const TextFile& file) {
    const std::u32string_view text = file.text();
    switch (file.encoding()) {
    case Encoding::AtariSt:
    case Encoding::Cp437:
        return std::ranges::any_of(text, [](char32_t c) {
            return c >= 0x80 && std::u32string_view(U"äöüßÄÖÜé§").find(c) == std::u32string_view::npos;
        });
    case Encoding::Latin1:
        return std::ranges::adjacent_find(text, [](char32_t lead, char32_t next) {
                   return (lead == 0xC2 || lead == 0xC3) && next >= 0x80 && next < 0xC0;
               }) != text.end();
    default: return text.find(U'\uFFFD') != std::u32string_view::npos;
    }
}

Fix convertFix(const TextFile& file) {
    return makeFix(
        Text::tr("Convert to UTF-8"),
        [](Level& level) { return level.replaceBytes(toUtf8(level.source().file().text())); },
        isDoubtful(file) ? Fix::When::OnRequest : Fix::When::Unasked);
}

Fix markFix(const TextFile& file) {
    const std::string_view mark = byteOrderMarkOf(Encoding::Utf8);
    if (!file.bytes().starts_with(mark)) {
        return convertFix(file);
    }
    return makeFix(
        Text::tr("Remove the mark"),
        [mark](Level& level) {
            return level.replaceBytes(level.source().file().bytes().substr(mark.size()));
        },
        Fix::When::Unasked);
}

} // namespace

void checkEncoding(Report& report) {
    const TextFile& file = report.source.file();
    if (file.hasByteOrderMark()) {
        const bool fatal = markLosesGrid(report.source);
        report.add(
            {kinds::byteOrderMark.code, fatal ? Severity::Error : Severity::Warning},
            fatal ? Text::tr("The file starts with a byte-order mark, and the game will not find its grid")
                  : Text::tr(
                        "The file starts with a byte-order mark, and the game will misread its first lines"),
            {1, {}, {}}, {markFix(file)});
    }
    if (file.encoding() != Encoding::Utf8) {
        report.add(
            kinds::legacyEncoding,
            Text::tr("The file is stored as %1, but the game reads only UTF-8").arg(nameOf(file.encoding())),
            {1, {}, {}}, {convertFix(file)});
    }
}

} // namespace maze::mcminos
