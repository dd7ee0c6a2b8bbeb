#include "libmaze/core/files.h"

#include "libmaze/core/strings.h"
#include "libmaze/core/unicode.h"

#include <cerrno>

namespace fs = std::filesystem;

namespace maze {
namespace {

std::error_code lastError() {
    return {errno, std::generic_category()};
}

tl::unexpected<Error> cannotRead(const fs::path& path, Text why) {
    return failIn(path, {Text::tr("cannot be read: %1").arg(std::move(why)), 0, {}});
}

} // namespace

File openFile(const fs::path& path, const char* mode) {
#ifdef _WIN32
    return File(_wfopen(path.c_str(), fs::path(mode).c_str()));
#else
    return File(std::fopen(path.c_str(), mode));
#endif
}

std::string utf8Of(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

fs::path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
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
    const File file = openFile(path, "rb");
    if (!file) {
        return cannotRead(path, Text::verbatim(lastError().message()));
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
        return cannotRead(path, Text::verbatim(lastError().message()));
    }
    return bytes;
}

} // namespace maze
