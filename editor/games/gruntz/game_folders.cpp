#include "editor/games/gruntz/game_folders.h"

#include "editor/common/paths.h"
#include "libmaze/core/files.h"
#include "libmaze/core/strings.h"
#include "libmaze/core/system/system.h"

#include <QDir>

namespace editor::gruntz {
namespace {

QString systemDrive() {
    if (maze::isWindows) {
        return qEnvironmentVariable("SystemDrive", QStringLiteral("C:")) + u'/';
    }
    return qEnvironmentVariable("WINEPREFIX", QDir::homePath() + QStringLiteral("/.wine")) +
           QStringLiteral("/drive_c");
}

/// Empty if there is none. Old installers write capitals.
QString folderBelow(const QString& root, std::string_view names) {
    std::optional<std::filesystem::path> folder = toPath(root);
    for (const std::string_view name : maze::split(names, '/')) {
        folder = folder ? maze::findIgnoringCase(*folder, name) : std::nullopt;
    }
    return folder ? fromPath(*folder) : QString();
}

} // namespace

bool holdsGame(const QString& folder) {
    return !folder.isEmpty() &&
           std::ranges::any_of(std::array{"GRUNTZ.EXE", "GRUNTZ.REZ", "Custom"}, [&](const char* name) {
               return maze::findIgnoringCase(toPath(folder), name).has_value();
           });
}

QStringList usualGameFolders() {
    QStringList folders;
    for (const std::string parent : {"Games/", "", "Program Files (x86)/", "Program Files/", "Spiele/"}) {
        for (const char* const name : {"Gruntz", "Monolith Productions/Gruntz"}) {
            if (const QString folder = folderBelow(systemDrive(), parent + name); holdsGame(folder)) {
                folders << folder;
            }
        }
    }
    return folders;
}

} // namespace editor::gruntz
