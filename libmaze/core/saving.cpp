#include "libmaze/core/saving.h"

#include "libmaze/core/staging.h"
#include "libmaze/core/strings.h"

#include <algorithm>
#include <csignal>

namespace fs = std::filesystem;

namespace maze {

void survivePastFileSizeLimit() {
#ifdef SIGXFSZ
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
#endif
}

bool isInnerName(std::string_view name) {
    return name.find_first_of(std::string_view("\\:\0", 3)) == std::string_view::npos &&
           std::ranges::none_of(split(name, '/'),
                                [](std::string_view part) { return part.empty() || part.starts_with('.'); });
}

Result<void> writeFile(const fs::path& path, std::string_view bytes) {
    const FolderLock lock(linkTarget(path).parent_path());
    return stageFile(path, bytes).and_then([&] { return commitFile(path); }).map([&] { lock.flush(); });
}

void tidyBeside(const fs::path& path) {
    const fs::path staged = stagedPathOf(path);
    std::error_code ignored;
    if (fs::exists(staged, ignored)) {
        const FolderLock lock(staged.parent_path());
        std::ignore = removeEntry(staged);
    }
}

tl::unexpected<Error> wouldNotOpenAgain(const fs::path& path, const Text& reason) {
    return failIn(path, {Text::tr("it would not open again: %1").arg(reason), 0, {}});
}

Result<void> checkFileSize(std::string_view bytes) {
    if (bytes.size() > largestFile) {
        return fail(Text::tr("it is larger than %1 MB").arg(largestFile >> 20U));
    }
    return {};
}

} // namespace maze
