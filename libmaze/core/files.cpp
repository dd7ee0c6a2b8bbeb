#include "libmaze/core/files.h"

#include "libmaze/core/file_names.h"
#include "libmaze/core/strings.h"
#include "libmaze/core/system/system.h"
#include "libmaze/core/unicode.h"

#include <cerrno>

namespace fs = std::filesystem;

namespace maze {
namespace {

tl::unexpected<Error> cannotRead(const fs::path& path, Text why) {
    return failIn(path, {Text::tr("cannot be read: %1").arg(std::move(why)), 0, {}});
}

} // namespace

File openFile(const fs::path& path, const char* mode) {
    std::error_code ignored;
    return File(openStream(path, mode, ignored));
}

bool hasExtension(const fs::path& path, std::string_view extension) {
    return asciiLower(utf8Of(path.extension())) == extension;
}

std::optional<std::filesystem::path> findIgnoringCase(const std::filesystem::path& folder,
                                                      std::string_view name) {
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder.empty() ? "." : folder, error);
         !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
        if (caseless(utf8Of(entry->path().filename())) == caseless(name)) {
            return entry->path();
        }
    }
    return std::nullopt;
}

tl::unexpected<Error> failIn(const fs::path& path, Error error) {
    error.file = utf8Of(path);
    return fail(std::move(error));
}

Result<Bytes> readFile(const fs::path& path) {
    return readFileUpTo(path, largestFile);
}

Result<Bytes> readFileUpTo(const fs::path& path, std::size_t mostBytes) {
    std::error_code error;
    if (fs::is_directory(path, error)) {
        return cannotRead(path, Text::tr("it is a folder"));
    }
    // Reading from a device such as CON would wait for ever.
    if (const auto why = whyNoNameHere(path)) {
        return cannotRead(path, *why);
    }
    const File file(openStream(path, "rb", error));
    if (!file) {
        return cannotRead(path, wordsFor(error));
    }
    // Read in pieces, since a pipe does not know its size.
    Bytes bytes;
    constexpr std::size_t piece = std::size_t{1} << 14U;
    for (std::size_t got = piece; got == piece;) {
        const std::size_t before = bytes.size();
        bytes.resize(before + piece);
        got = std::fread(&bytes[before], 1, piece, file.get());
        bytes.resize(before + got);
        if (bytes.size() > mostBytes) {
            return cannotRead(path, Text::tr("it is larger than %1 MB").arg(mostBytes >> 20U));
        }
    }
    if (std::ferror(file.get()) != 0) {
        return cannotRead(path, wordsFor({errno, std::generic_category()}));
    }
    return bytes;
}

} // namespace maze
