#pragma once

#include <filesystem>

namespace testing {

/// Empty if the replay passes every one of its checkpoints.
std::string firstDifference(const std::filesystem::path& levelPath, const std::filesystem::path& replayPath);

/// Fails the test unless there are that many replays whose names start with `prefix`, and all pass.
void verifyTraces(const std::filesystem::path& folder, std::string_view prefix, int expectedCount);

} // namespace testing
