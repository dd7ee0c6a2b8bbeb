#include "libmaze/mcminos/format/translations.h"

namespace maze::mcminos {

std::string germanKey(std::string_view key) {
    return std::string(key) + "-de";
}

std::vector<std::string> lackingGerman(const Source& source, std::initializer_list<const char*> keys) {
    std::vector<std::string> lacking;
    for (const std::string key : keys) {
        if (!source.valueOf(key).empty() && source.valueOf(germanKey(key)).empty()) {
            lacking.push_back(key);
        }
    }
    return lacking;
}

} // namespace maze::mcminos
