#include "libmaze/gruntz/format/object.h"

#include "libmaze/core/strings.h"

namespace maze::gruntz {

std::span<const WordKey> wordKeys() {
    static const auto keys = [] {
        std::vector<WordKey> all{{"id", Word::Id}};
        auto next = static_cast<std::size_t>(Word::X);
        const auto add = [&](std::string_view prefix, std::string_view names) {
            for (const std::string_view name : split(names, ' ')) {
                all.push_back({std::string(prefix).append(name), static_cast<Word>(next++)});
            }
        };
        add("",
            "x y z i addFlags dynamicFlags drawFlags userFlags score points powerup damage smarts health");
        for (const char* const rectangle :
             {"moveRect.", "hitRect.", "attackRect.", "clipRect.", "user1Rect.", "user2Rect."}) {
            add(rectangle, "left top right bottom");
        }
        add("user", "1 2 3 4 5 6 7 8");
        add("", "xMin yMin xMax yMax speedX speedY xTweak yTweak counter speed width height direction "
                "faceDir timeDelay "
                "frameDelay objectType hitTypeFlags xMoveRes yMoveRes");
        return all;
    }();
    return keys;
}

const std::string& keyOf(Word word) {
    return std::ranges::find(wordKeys(), word, &WordKey::word)->key;
}

} // namespace maze::gruntz
