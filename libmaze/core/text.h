#pragma once

#include <concepts>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

/// Declares `tr` under a name that lupdate is told about, so that it finds the messages of this library.
#define MAZE_DECLARE_TR(Context) static Text tr(const char* pattern);

namespace maze {

/// Words for people: an English pattern with the places %1 to %9, and what goes in them. The two stay
/// apart until the text is shown, so that a program can translate the pattern.
class Text {
public:
    MAZE_DECLARE_TR(maze::Text)

    /// The context of all patterns in a translation catalogue.
    static constexpr const char* context = "maze::Text";
    using Translator = std::function<std::string(const char* pattern)>;

    /// Text from a level or a person. It is never translated, and a % in it means nothing.
    static Text verbatim(std::string_view utf8);

    Text arg(Text value) const;
    Text arg(std::string_view value) const { return arg(verbatim(value)); }
    Text arg(std::integral auto value) const { return arg(verbatim(std::to_string(value))); }

    bool empty() const { return pattern_ == nullptr && verbatim_.empty(); }
    std::string render(const Translator& translate) const;
    std::string english() const;

private:
    const char* pattern_ = nullptr;
    std::string verbatim_;
    /// Shared, because descriptions full of texts are copied often.
    std::shared_ptr<const std::vector<Text>> arguments_;
};

} // namespace maze
