#pragma once

#include <QTreeWidget>

namespace editor::mcminos {

/// Categories with their levels. It drags rows by itself, since a move is an edit of the set and not of the
/// tree.
class LevelTree : public QTreeWidget {
    Q_OBJECT

public:
    /// A level, or the gap before it.
    struct Place {
        int category = 0;
        int level = 0;

        friend bool operator==(Place, Place) = default;
    };

Q_SIGNALS:
    void dragged(editor::mcminos::LevelTree::Place level, editor::mcminos::LevelTree::Place gap);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Place gapAt(int y) const;
    int heightOf(Place gap) const;

    std::optional<Place> held_;
    std::optional<Place> gap_;
    QPoint pressedAt_;
};

} // namespace editor::mcminos
