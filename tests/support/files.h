#pragma once

#include <QString>

#include <filesystem>
#include <string>
#include <vector>

class QTemporaryDir;

namespace testing {

std::filesystem::path sourceFolder();

/// What release 0.1.0 wrote.
std::filesystem::path releasedFolder();

/// Other people's levels, which are not in the repository and may be absent.
std::filesystem::path sharedFolder();

/// Sorted, from all folders below.
std::vector<std::filesystem::path> filesIn(const std::filesystem::path& folder, std::string_view extension);

std::string contentsOf(const std::filesystem::path& path);
std::string contentsOf(const QString& path);

/// In the environment, in any script.
void setVariable(const char* name, const QString& value);

/// Returns the new file's path.
QString writeInto(const QTemporaryDir& folder, const QString& name, std::string_view bytes);

} // namespace testing
