#pragma once

#include "editor/games/game_ui.h"

#include <QDialog>

class QLabel;
class QStackedWidget;

namespace editor {

/// Asks for which game a new level is, and what that game wants to know.
class NewLevelDialog : public QDialog {
    Q_OBJECT

public:
    /// `offered` is the game that is chosen at first.
    NewLevelDialog(const GameUis& games, const maze::Game* offered, QWidget* parent);

    /// After the dialog has been accepted.
    std::unique_ptr<maze::Level> takeLevel() { return std::move(level_); }
    void accept() override;

private:
    QWidget* makeForm(GameUi& gameUi, maze::FieldValues& values);
    void choose(int index);

    const GameUis& games_;
    /// For each game.
    std::vector<maze::FieldValues> values_;
    QStackedWidget* forms_;
    QLabel* caveat_;
    std::unique_ptr<maze::Level> level_;
};

} // namespace editor
