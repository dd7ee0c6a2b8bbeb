#pragma once

#include "libmaze/core/simulation.h"

#include <QKeySequence>
#include <QObject>
#include <QSettings>

namespace editor {

enum class Theme : std::uint8_t { System, Light, Dark };

/// What was open when the editor was left.
struct OpenFiles {
    /// In the order of their tabs.
    QStringList levels = {};
    QString currentLevel = {};
    /// The folder of the level set; empty if there was none.
    QString set = {};
    bool isSetInFront = false;
};

/// What the editor remembers between runs. The keys are stored data: do not rename them.
class Preferences : public QObject {
    Q_OBJECT

public:
    bool showsGrid() const { return showsGrid_; }
    void setShowsGrid(bool shown);
    bool showsWrapping() const { return showsWrapping_; }
    void setShowsWrapping(bool shown);
    bool showsTrail() const { return showsTrail_; }
    void setShowsTrail(bool shown) { store("view/trail", showsTrail_ = shown); }

    Theme theme() const;
    void setTheme(Theme theme);
    /// A code such as "de"; empty to follow the system.
    QString language() const { return settings_.value("view/language").toString(); }
    void setLanguage(const QString& code) { store("view/language", code); }
    /// None for a command that has its usual keys.
    std::optional<QList<QKeySequence>> shortcuts(const QString& command) const;
    void setShortcuts(const QString& command, const std::optional<QList<QKeySequence>>& keys);
    maze::Reading reading() const;
    void setReading(maze::Reading reading);

    /// Newest first.
    QStringList recentFiles() const;
    void addRecentFile(const QString& path);
    void clearRecentFiles();

    bool reopensFiles() const { return settings_.value("files/reopen", true).toBool(); }
    void setReopensFiles(bool reopens) { store("files/reopen", reopens); }
    /// Forgets them at once, so that neither a second window nor the start after a crash gets them again.
    OpenFiles takeOpenFiles();
    void setOpenFiles(const OpenFiles& files);

    /// A file or folder of the designer's copy of a game, by a key such as "gruntz/archive"; empty if not
    /// set.
    QString gamePath(const QString& key) const { return settings_.value("games/" + key).toString(); }
    void setGamePath(const QString& key, const QString& path) { store("games/" + key, path); }

    QByteArray windowGeometry() const;
    QByteArray windowLayout() const;
    void setWindow(const QByteArray& geometry, const QByteArray& layout);

Q_SIGNALS:
    void changed();

private:
    void store(QAnyStringView key, const QVariant& value);

    QSettings settings_;
    // Read at every repaint, so kept at hand.
    bool showsGrid_ = settings_.value("view/grid", true).toBool();
    bool showsWrapping_ = settings_.value("view/wrapping", true).toBool();
    bool showsTrail_ = settings_.value("view/trail", true).toBool();
};

} // namespace editor
