#pragma once

#include "editor/games/game_ui.h"

#include <QScrollArea>

namespace editor {

/// The resource paths of the sample levels of all games.
QStringList sampleResources();
/// For a sample that has no title.
QString sampleName(const QString& resource);
maze::Result<std::unique_ptr<maze::Level>> readSample(const QString& resource);

/// What a designer sees while no level is open.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    StartPage(const GameUis& games, const Preferences& preferences);

Q_SIGNALS:
    void newRequested();
    void openRequested();
    void fileChosen(const QString& path);
    void sampleChosen(const QString& resource);

private:
    QWidget* makeSideColumn(const Preferences& preferences);
    QLayout* makeSamples(const GameUis& games);
};

} // namespace editor
