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

Fix plainUtf8Fix(Text label) {
    return makeFix(
        std::move(label),
        [](Level& level) { return level.replaceBytes(toUtf8(level.source().file().text())); },
        Fix::When::Unasked);
}

} // namespace

void checkEncoding(Report& report) {
    const TextFile& file = report.source.file();
    const bool utf8 = file.encoding() == Encoding::Utf8;
    const Text convert = Text::tr("Convert to UTF-8");
    if (file.hasByteOrderMark()) {
        const bool fatal = markLosesGrid(report.source);
        report.add(
            {kinds::byteOrderMark.code, fatal ? Severity::Error : Severity::Warning},
            fatal ? Text::tr("The file starts with a byte-order mark, and the game will not find its grid")
                  : Text::tr(
                        "The file starts with a byte-order mark, and the game will misread its first lines"),
            {1, {}, {}}, {plainUtf8Fix(utf8 ? Text::tr("Remove the mark") : convert)});
    }
    if (!utf8) {
        report.add(
            kinds::legacyEncoding,
            Text::tr("The file is stored as %1, but the game reads only UTF-8").arg(nameOf(file.encoding())),
            {1, {}, {}}, {plainUtf8Fix(convert)});
    }
}

} // namespace maze::mcminos
