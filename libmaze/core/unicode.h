#pragma once

#include <string>
#include <string_view>

namespace maze {

/// With each letter and its accents as one character, where Unicode has one (NFC). macOS and some pastes give
/// them apart. What is not UTF-8 is returned as it is.
std::string composed(std::string_view text);

/// Composed and in lower case, whatever the system's locale. For comparing names and answers.
std::string caseless(std::string_view text);

} // namespace maze
