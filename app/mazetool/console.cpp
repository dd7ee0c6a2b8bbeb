#include "app/mazetool/console.h"

#ifdef _WIN32
#include "libmaze/core/files.h"

#include <fcntl.h>
#include <io.h>
#include <shlwapi.h>
#include <windows.h>

#include <algorithm>
#include <set>
#endif

namespace mazetool {

#ifdef _WIN32

namespace fs = std::filesystem;

namespace {

constexpr const char* wildcards = "*?";
constexpr const char* separators = "/\\";

/// Hidden names are left out, as a shell does.
std::set<std::string> namesMatching(const fs::path& folder, const fs::path& pattern) {
    std::set<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, error);
         !error && entry != fs::directory_iterator(); entry.increment(error)) {
        const fs::path name = entry->path().filename();
        if (!name.native().starts_with(L'.') && PathMatchSpecW(name.c_str(), pattern.c_str()) != 0) {
            names.insert(maze::utf8Of(name));
        }
    }
    return names;
}

void addMatches(const std::string& pattern, std::vector<std::string>& matches) {
    const std::size_t wildcard = pattern.find_first_of(wildcards);
    if (wildcard == std::string::npos) {
        if (std::error_code ignored; fs::exists(maze::pathFromUtf8(pattern), ignored)) {
            matches.push_back(pattern);
        }
        return;
    }
    const std::size_t start = pattern.find_last_of(separators, wildcard) + 1;
    const std::size_t end = std::min(pattern.find_first_of(separators, wildcard), pattern.size());
    const std::string folder = pattern.substr(0, start);
    const std::string part = pattern.substr(start, end - start);
    for (const std::string& name : namesMatching(maze::pathFromUtf8(folder), maze::pathFromUtf8(part))) {
        addMatches(std::string(folder).append(name).append(pattern, end), matches);
    }
}

} // namespace

std::vector<std::string> argumentsOf(std::span<char*> /*given*/) {
    int count = 0;
    wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) {
        arguments.push_back(maze::utf8Of(wide[index]));
    }
    LocalFree(static_cast<void*>(wide));
    return arguments;
}

void keepLineEndsAsTheyAre() {
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
}

std::vector<std::string> expandWildcards(const std::string& pattern) {
    std::vector<std::string> matches;
    addMatches(pattern, matches);
    return matches.empty() ? std::vector{pattern} : matches;
}

#else

std::vector<std::string> argumentsOf(std::span<char*> given) {
    return {given.begin() + (given.empty() ? 0 : 1), given.end()};
}

void keepLineEndsAsTheyAre() {}

std::vector<std::string> expandWildcards(const std::string& pattern) {
    return {pattern};
}

#endif

} // namespace mazetool
