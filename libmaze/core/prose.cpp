#include "libmaze/core/prose.h"

namespace maze {

bool isProse(std::string_view value) {
    int words = 0;
    bool inWord = false;
    for (const char character : value) {
        const auto byte = static_cast<unsigned char>(character);
        const bool isLetter = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte >= 0x80;
        if (isLetter && !inWord) {
            ++words;
            inWord = true;
        } else if (byte <= ' ') {
            inWord = false;
        }
    }
    return words > 1;
}

} // namespace maze
