#pragma once

#include "libmaze/core/encoding.h"
#include "libmaze/core/result.h"

#include <cstdio>
#include <filesystem>
#include <map>

namespace maze {

/// The files of one level, by their names within the level's folder. A level that is a single file has
/// one entry, with the empty name.
using FileSet = std::map<std::string, Bytes>;

/// About twice the largest real map when it is not compressed.
inline constexpr std::size_t largestFile = std::size_t{32} << 20U;

std::string utf8Of(const std::filesystem::path& path);
std::filesystem::path pathFromUtf8(std::string_view text);

/// Whether `path` ends in `extension`, which is in lower case with its dot, in any letter case.
bool hasExtension(const std::filesystem::path& path, std::string_view extension);

/// The entry of `folder` with this name in any letter case, as Windows would find it.
std::optional<std::filesystem::path> findIgnoringCase(const std::filesystem::path& folder,
                                                      std::string_view name);

/// `error`, as something that is wrong with the file at `path`.
tl::unexpected<Error> failIn(const std::filesystem::path& path, Error error);

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;
File openFile(const std::filesystem::path& path, const char* mode);

Result<Bytes> readFile(const std::filesystem::path& path);
/// For a file that may be larger than a level.
Result<Bytes> readFileUpTo(const std::filesystem::path& path, std::size_t mostBytes);

} // namespace maze
