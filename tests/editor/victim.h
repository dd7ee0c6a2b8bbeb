#pragma once

#include <QString>

namespace testing {

/// Makes the test program an editor that is there to be killed.
inline constexpr const char* victimOption = "--victim";

/// Opens and edits levels of every game in `folder`, and writes the JSON form of each to a file named by its
/// tab's index. Prints a line once its recovery copies are up to date, and goes on running.
int runVictim(const QString& folder);

} // namespace testing
