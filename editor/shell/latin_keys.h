#pragma once

namespace editor {

/// Lets a key that types Cyrillic, Greek or another script count as the key in its place on a US keyboard,
/// throughout the application. What it types stays the same.
void useLatinKeys();

} // namespace editor
