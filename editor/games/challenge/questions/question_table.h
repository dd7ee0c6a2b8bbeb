#pragma once

#include "editor/games/challenge/questions/question_model.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QTableView;

namespace editor::challenge {

/// A maze's questions as a table, which is edited in place and follows the selection on the map.
class QuestionTable : public QWidget {
    Q_OBJECT

public:
    explicit QuestionTable(Document& document);

    const QuestionModel& model() const { return *model_; }
    /// For questions that have no place on a map yet.
    void hideRooms();
    void addButton(const QString& text, const std::function<void()>& run);

    QSize sizeHint() const override;

Q_SIGNALS:
    void roomChosen(std::size_t room);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void paste();
    void copy() const;
    void removeSelected();
    void importFile();
    void exportAll();
    maze::Result<void> put(const QString& label,
                           const maze::Result<std::vector<maze::challenge::QuestionRow>>& rows);
    /// Sorted.
    std::vector<int> selectedRows() const;
    void followMap();
    void say(const QString& trouble);

    Document& document_;
    QuestionModel* model_;
    QTableView* view_;
    QLabel* status_;
    QHBoxLayout* buttons_;
};

} // namespace editor::challenge
