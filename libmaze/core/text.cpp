#include "libmaze/core/text.h"

namespace maze {

Text Text::tr(const char* pattern) {
    Text text;
    text.pattern_ = pattern;
    return text;
}

Text Text::verbatim(std::string_view utf8) {
    Text text;
    text.verbatim_ = utf8;
    return text;
}

Text Text::arg(Text value) const {
    auto arguments = arguments_ ? *arguments_ : std::vector<Text>{};
    arguments.push_back(std::move(value));
    Text text = *this;
    text.arguments_ = std::make_shared<const std::vector<Text>>(std::move(arguments));
    return text;
}

std::string Text::render(const Translator& translate) const {
    if (pattern_ == nullptr) {
        return verbatim_;
    }
    const std::string pattern = translate(pattern_);
    const std::size_t count = arguments_ ? arguments_->size() : 0;
    std::string result;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const char next = i + 1 < pattern.size() ? pattern[i + 1] : '\0';
        const auto index = static_cast<std::size_t>(next - '1');
        if (pattern[i] == '%' && index < count) {
            result += (*arguments_)[index].render(translate);
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

std::string Text::english() const {
    return render([](const char* pattern) { return std::string(pattern); });
}

} // namespace maze
