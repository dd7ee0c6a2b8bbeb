#pragma once

#include "editor/document/document.h"

#include <QTreeWidget>

namespace editor {

/// The level's problems as they are now, each with buttons for its fixes. Many of one kind fold into one row.
class ProblemList : public QTreeWidget {
    Q_OBJECT

public:
    explicit ProblemList(Document& document);

Q_SIGNALS:
    void placeChosen(const maze::Place& place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Row;
    void refresh();
    void unfold(QTreeWidgetItem* group);
    /// Only the rows in sight get buttons, since a broken file can have thousands of problems.
    void addVisibleButtons();
    QWidget* makeButtons(const Row& row);
    void choose(QTreeWidgetItem* item);

    Document& document_;
    /// What is on show, to tell whether a new check has changed anything.
    QStringList shown_;
};

} // namespace editor
