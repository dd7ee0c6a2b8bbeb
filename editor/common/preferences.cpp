#include "editor/common/preferences.h"

namespace editor {
namespace {

QStringList themeNames() {
    return {"system", "light", "dark"};
}

} // namespace

void Preferences::store(QAnyStringView key, const QVariant& value) {
    settings_.setValue(key, value);
    Q_EMIT changed();
}

void Preferences::setShowsGrid(bool shown) {
    showsGrid_ = shown;
    store("view/grid", shown);
}

void Preferences::setShowsWrapping(bool shown) {
    showsWrapping_ = shown;
    store("view/wrapping", shown);
}

Theme Preferences::theme() const {
    return static_cast<Theme>(
        std::max<qsizetype>(0, themeNames().indexOf(settings_.value("view/theme").toString())));
}

void Preferences::setTheme(Theme theme) {
    store("view/theme", themeNames().at(static_cast<int>(theme)));
}

std::optional<QList<QKeySequence>> Preferences::shortcuts(const QString& command) const {
    const QVariant keys = settings_.value("shortcuts/" + command);
    if (!keys.isValid()) {
        return std::nullopt;
    }
    return keys.toString().isEmpty() ? QList<QKeySequence>() : QKeySequence::listFromString(keys.toString());
}

void Preferences::setShortcuts(const QString& command, const std::optional<QList<QKeySequence>>& keys) {
    if (keys) {
        store("shortcuts/" + command, QKeySequence::listToString(*keys));
    } else {
        settings_.remove("shortcuts/" + command);
        Q_EMIT changed();
    }
}

maze::Reading Preferences::reading() const {
    return settings_.value("play/rules") == "documented" ? maze::Reading::AsDocumented
                                                         : maze::Reading::AsTheGamePlays;
}

void Preferences::setReading(maze::Reading reading) {
    store("play/rules", reading == maze::Reading::AsDocumented ? "documented" : "game");
}

QStringList Preferences::recentFiles() const {
    return settings_.value("files/recent").toStringList();
}

void Preferences::addRecentFile(const QString& path) {
    constexpr qsizetype most = 10;
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    store("files/recent", files.mid(0, most));
}

void Preferences::clearRecentFiles() {
    store("files/recent", QStringList());
}

OpenFiles Preferences::takeOpenFiles() {
    OpenFiles files{.levels = settings_.value("open/levels").toStringList(),
                    .currentLevel = settings_.value("open/current").toString(),
                    .set = settings_.value("open/set").toString(),
                    .isSetInFront = settings_.value("open/setInFront").toBool()};
    settings_.remove("open");
    settings_.sync();
    return files;
}

void Preferences::setOpenFiles(const OpenFiles& files) {
    settings_.setValue("open/levels", files.levels);
    settings_.setValue("open/current", files.currentLevel);
    settings_.setValue("open/set", files.set);
    settings_.setValue("open/setInFront", files.isSetInFront);
}

QByteArray Preferences::windowGeometry() const {
    return settings_.value("window/geometry").toByteArray();
}

QByteArray Preferences::windowLayout() const {
    return settings_.value("window/layout").toByteArray();
}

void Preferences::setWindow(const QByteArray& geometry, const QByteArray& layout) {
    settings_.setValue("window/geometry", geometry);
    settings_.setValue("window/layout", layout);
}

} // namespace editor
