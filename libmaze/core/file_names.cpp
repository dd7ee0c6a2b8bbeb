#include "libmaze/core/file_names.h"

#include "libmaze/core/strings.h"
#include "libmaze/core/system/system.h"

#include <algorithm>

namespace fs = std::filesystem;

namespace maze {
namespace {

/// With any extension, these stand for devices.
bool isDeviceName(std::string_view name) {
    const std::string stem = asciiLower(trimmed(name.substr(0, name.find('.'))));
    if (stem.starts_with("com") || stem.starts_with("lpt")) {
        const std::string_view port = std::string_view(stem).substr(3);
        return (port.size() == 1 && port[0] >= '1' && port[0] <= '9') || port == "¹" || port == "²" ||
               port == "³";
    }
    return stem == "con" || stem == "prn" || stem == "aux" || stem == "nul" || stem == "conin$" ||
           stem == "conout$";
}

bool isForbiddenInName(char character) {
    return static_cast<unsigned char>(character) < ' ' ||
           std::string_view(R"(\:*?"<>|)").find(character) != std::string_view::npos;
}

} // namespace

std::optional<Text> whyNoNameOnWindows(std::string_view name) {
    for (const std::string_view part : split(name, '/')) {
        if (part == "." || part == "..") {
            continue;
        }
        if (isDeviceName(part)) {
            return Text::tr("Windows keeps the name \"%1\" for a device").arg(excerpt(part));
        }
        if (part.ends_with('.') || part.ends_with(' ')) {
            return Text::tr("on Windows a name such as \"%1\" cannot end in a dot or a space")
                .arg(excerpt(part));
        }
        if (std::ranges::any_of(part, isForbiddenInName)) {
            return Text::tr("on Windows a name such as \"%1\" cannot hold any of \\ : * ? \" < > |")
                .arg(excerpt(part));
        }
    }
    return std::nullopt;
}

std::optional<Text> whyNoNameHere(const fs::path& path) {
    return isWindows ? whyNoNameOnWindows(utf8Of(path.filename())) : std::nullopt;
}

bool existsAsSpelled(const fs::path& folder, std::string_view name) {
    fs::path path = folder;
    for (const std::string_view part : split(name, '/')) {
        path /= pathFromUtf8(part);
        if (!existsInThisCase(path)) {
            return false;
        }
    }
    return true;
}

bool isTooDeepHere(const fs::path& folder) {
    constexpr std::size_t longest = 226;
    return isWindows && absolutePathOf(folder).native().size() > longest;
}

tl::unexpected<Error> cannotList(const fs::path& folder, std::error_code why) {
    if (isTooDeepHere(folder)) {
        why = std::make_error_code(std::errc::filename_too_long);
    }
    return failIn(folder, {Text::tr("cannot be read: %1").arg(wordsFor(why)), 0, {}});
}

Text wordsFor(std::error_code error) {
    if (error == std::errc::device_or_resource_busy) {
        return Text::tr("another program has it open; close it there and try again");
    }
    if (isWindows && error == std::errc::filename_too_long) {
        return Text::tr("the path is too long for Windows; choose a folder with a shorter one");
    }
    return Text::verbatim(error.message());
}

} // namespace maze
