#pragma once

#include "editor/games/game_ui.h"

#include <QDialog>

namespace editor {

class FieldForm;

/// Asks what a game wants to know for a new level.
class NewLevelDialog : public QDialog {
    Q_OBJECT

public:
    NewLevelDialog(GameUi& gameUi, QWidget* parent);

    /// After the dialog has been accepted.
    std::unique_ptr<maze::Level> takeLevel() { return std::move(level_); }
    void accept() override;

private:
    const maze::Game& game_;
    maze::FieldValues values_;
    FieldForm* form_ = nullptr;
    std::unique_ptr<maze::Level> level_;
};

} // namespace editor
