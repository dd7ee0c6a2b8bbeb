#pragma once

#include <QString>

namespace app {

/// A Windows program with a window has no console. This lets it print to the one that started it, if any.
void borrowConsole();

/// Prints one line on standard error, or shows it if there is none. Returns the exit status for trouble.
int complain(const QString& message);

} // namespace app
