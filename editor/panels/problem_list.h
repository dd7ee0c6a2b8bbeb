#pragma once

#include "editor/document/document.h"

#include <QTreeWidget>

namespace editor {

/// The level's problems as they are now, each with buttons for its fixes.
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
    void refresh();
    /// Only the rows in sight get buttons, since a broken file can have thousands of problems.
    void addVisibleButtons();
    QWidget* makeButtons(std::size_t row);
    void choose(const QTreeWidgetItem* item);

    Document& document_;
    /// All the text on show, to tell whether a new check has changed anything.
    QStringList shown_;
};

} // namespace editor
