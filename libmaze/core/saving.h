#pragma once

#include "libmaze/core/files.h"

/// Writing a file so that neither a failure nor a kill leaves it half done.
namespace maze {

/// Writes beside the file and then renames, so that a failure leaves the old file whole. A symbolic link
/// is followed, and permissions are kept.
Result<void> writeFile(const std::filesystem::path& path, std::string_view bytes);

/// Removes what a write of this file left beside it when it was killed.
void tidyBeside(const std::filesystem::path& path);

/// The refusal to write something that Mazewright could not read, for this reason.
tl::unexpected<Error> wouldNotOpenAgain(const std::filesystem::path& path, const Text& reason);
/// Fails if `readFile` would refuse a file with these contents.
Result<void> checkFileSize(std::string_view bytes);

/// For a program to call once: a write past the limit on file sizes then fails, rather than ending it.
void survivePastFileSizeLimit();

/// Whether a name stays within its folder, on any system.
bool isInnerName(std::string_view name);

} // namespace maze
