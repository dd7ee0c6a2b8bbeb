#pragma once

#include "editor/games/challenge/maze_art.h"
#include "editor/games/challenge/questions/question_table.h"

#include <QDialog>

class QCheckBox;
class QPushButton;

namespace editor::challenge {

/// Collects questions, and shows the maze that they would make.
class NewMazeDialog : public QDialog {
    Q_OBJECT

public:
    /// It starts with the questions of `source`, and uses the names of `data`. Either may be null.
    NewMazeDialog(const maze::challenge::Maze* source, std::shared_ptr<const DataFolder> data,
                  std::shared_ptr<MazeArt> art, QWidget* parent);
    ~NewMazeDialog() override;

    /// Null if there is no maze yet.
    std::unique_ptr<maze::Level> level() const;

    /// Asks first, if that would lose questions.
    void reject() override;

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makePreviewColumn();
    void layOut();
    void showPreview();

    std::shared_ptr<const DataFolder> data_;
    std::shared_ptr<MazeArt> art_;
    /// A maze that only holds the table's rows.
    Document scratch_;
    QuestionTable* table_;
    QLabel* preview_ = nullptr;
    QCheckBox* withKeys_ = nullptr;
    QPushButton* another_ = nullptr;
    QPushButton* create_ = nullptr;
    std::uint64_t seed_ = 1;
    std::optional<maze::challenge::Maze> maze_;
};

} // namespace editor::challenge
