#include "libmaze/core/files.h"

#include "libmaze/core/strings.h"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace fs = std::filesystem;

namespace maze {
namespace {

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

File openFile(const fs::path& path, const char* mode) {
#ifdef _WIN32
    return File(_wfopen(path.c_str(), fs::path(mode).c_str()));
#else
    return File(std::fopen(path.c_str(), mode));
#endif
}

bool flushToDisk(std::FILE* file) {
#ifdef _WIN32
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
#else
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
#endif
}

std::error_code lastError() {
    return {errno, std::generic_category()};
}

tl::unexpected<Error> cannotRead(const fs::path& path, Text why) {
    return failIn(path, {Text::tr("cannot be read: %1").arg(std::move(why)), 0, {}});
}

tl::unexpected<Error> cannotWrite(const fs::path& path, Text why) {
    return failIn(path, {Text::tr("cannot be written: %1").arg(std::move(why)), 0, {}});
}

/// The file that a chain of symbolic links ends at, whether or not it exists yet.
fs::path linkTarget(fs::path path) {
    constexpr int longestChain = 40;
    std::error_code error;
    for (int i = 0; i < longestChain && fs::is_symlink(path, error); ++i) {
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return path;
}

} // namespace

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
        if (asciiLower(utf8Of(entry->path().filename())) == asciiLower(name)) {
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
        if (bytes.size() > largestFile) {
            return cannotRead(path, Text::tr("it is larger than %1 MB").arg(largestFile >> 20U));
        }
    }
    if (std::ferror(file.get()) != 0) {
        return cannotRead(path, Text::verbatim(lastError().message()));
    }
    return bytes;
}

Result<void> writeFile(const fs::path& path, std::string_view bytes) {
    const fs::path target = linkTarget(path);
    std::error_code error;
    const fs::file_status old = fs::status(target, error);
    if (error && old.type() != fs::file_type::not_found) {
        return cannotWrite(path, Text::verbatim(error.message()));
    }
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        return cannotWrite(path, Text::tr("it is not a plain file"));
    }
    // Renaming would get round the protection of a read-only file.
    if (fs::exists(old) && !openFile(target, "ab")) {
        return cannotWrite(path, Text::verbatim(lastError().message()));
    }

    const fs::path aside =
        target.parent_path() / fmt::format(".mazewright-{:08x}.tmp", std::random_device{}());
    File file = openFile(aside, "wbx");
    if (!file) {
        return cannotWrite(path, Text::verbatim(lastError().message()));
    }
    if (fs::exists(old)) {
        // Some file systems have no permissions; that must not stop the save.
        fs::permissions(aside, old.permissions(), error);
    }
    const bool written =
        std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() && flushToDisk(file.get());
    error = written ? std::error_code{} : lastError();
    file.reset();
    if (written) {
        fs::rename(aside, target, error);
    }
    if (!written || error) {
        std::error_code ignored;
        fs::remove(aside, ignored);
        return cannotWrite(path, Text::verbatim(error.message()));
    }
    return {};
}

} // namespace maze
