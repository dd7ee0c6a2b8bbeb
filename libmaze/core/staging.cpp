#include "libmaze/core/staging.h"

#include "libmaze/core/file_names.h"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>

namespace fs = std::filesystem;

namespace maze {
namespace {

std::error_code writeNewFile(const fs::path& path, std::string_view bytes, const fs::path& replaced) {
    std::error_code error;
    const File file(openStream(path, "wbx", error));
    if (!file) {
        return error;
    }
    copyPermissions(replaced, path);
    if (std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() || !flushToDisk(file.get())) {
        return {errno, std::generic_category()};
    }
    return {};
}

} // namespace

tl::unexpected<Error> cannotWrite(const fs::path& path, Text why) {
    return failIn(path, {Text::tr("cannot be written: %1").arg(std::move(why)), 0, {}});
}

tl::unexpected<Error> cannotWrite(const fs::path& path, std::error_code why) {
    return cannotWrite(path, wordsFor(why));
}

std::string digestOf(std::string_view bytes) {
    // FNV-1a.
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    }
    return fmt::format("{:016x}", hash);
}

fs::path stagedPathOf(const fs::path& path) {
    const fs::path target = linkTarget(path);
    return target.parent_path() / fmt::format(".mazewright-{}.tmp", digestOf(utf8Of(target.filename())));
}

Result<void> stageFile(const fs::path& path, std::string_view bytes) {
    if (const auto why = whyNoNameHere(path)) {
        return cannotWrite(path, *why);
    }
    const fs::path target = linkTarget(path);
    std::error_code error;
    const fs::file_status old = fs::status(target, error);
    if (error && old.type() != fs::file_type::not_found) {
        return cannotWrite(path, error);
    }
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        return cannotWrite(path, Text::tr("it is not a plain file"));
    }
    // Renaming would get round the protection of a read-only file.
    if (fs::exists(old) && !File(openStream(target, "ab", error))) {
        return cannotWrite(path, error);
    }
    const fs::path staged = stagedPathOf(target);
    std::ignore = removeEntry(staged);
    error = writeNewFile(staged, bytes, target);
    if (error) {
        std::ignore = removeEntry(staged);
        return cannotWrite(path, error);
    }
    return {};
}

Result<void> commitFile(const fs::path& path) {
    // The real path, so that on Windows the file keeps its letter case however it was typed.
    if (const std::error_code error = renameEntry(stagedPathOf(path), realPathOf(linkTarget(path)))) {
        std::ignore = removeEntry(stagedPathOf(path));
        return cannotWrite(path, error);
    }
    return {};
}

Result<void> removeFile(const fs::path& path) {
    if (const std::error_code error = removeEntry(path)) {
        return cannotWrite(path, error);
    }
    return {};
}

} // namespace maze
