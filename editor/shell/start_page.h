#pragma once

#include "editor/games/game_ui.h"

#include <QScrollArea>

namespace editor {

/// What a designer sees while no level is open.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    StartPage(const GameUis& games, const Preferences& preferences, CommandHost& host);

Q_SIGNALS:
    void newRequested();
    void openRequested();
    void fileChosen(const QString& path);
    void sampleChosen(const QString& resource);

private:
    QWidget* makeSideColumn(const Preferences& preferences, const std::vector<Command>& commands);
    QLayout* makeSamples(const GameUis& games);
};

} // namespace editor
