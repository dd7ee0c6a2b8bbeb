#include "libmaze/core/unicode.h"

#include "libmaze/core/encoding.h"
#include "libmaze/core/strings.h"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace maze {
namespace {

bool isAscii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

/// Putting a letter's accents in order takes quadratic time, and no language has more than a few.
bool hasPileOfAccents(std::string_view text) {
    constexpr int most = 30;
    int inRow = 0;
    for (const char32_t character : fromUtf8(text)) {
        const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
        inRow = category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC ? inRow + 1 : 0;
        if (inRow > most) {
            return true;
        }
    }
    return false;
}

char32_t lowerCase(char32_t character) {
    // Both are the lower case of Σ.
    if (character == U'ς') {
        return U'σ';
    }
    return static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(character)));
}

} // namespace

std::string composed(std::string_view text) {
    if (isAscii(text) || hasPileOfAccents(text)) {
        return std::string(text);
    }
    utf8proc_uint8_t* bytes = nullptr;
    const utf8proc_ssize_t size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes,
                     static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
    const std::unique_ptr<void, void (*)(void*)> owner(bytes, std::free);
    return size < 0 ? std::string(text) : std::string(bytes, bytes + size);
}

std::string caseless(std::string_view text) {
    if (isAscii(text)) {
        return asciiLower(text);
    }
    std::u32string characters = fromUtf8(composed(text));
    std::ranges::transform(characters, characters.begin(), lowerCase);
    // Some letters have a composed form only in lower case.
    return composed(toUtf8(characters));
}

} // namespace maze
