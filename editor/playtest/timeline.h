#pragma once

#include "editor/playtest/play_session.h"

#include <QAbstractSlider>

namespace editor {

/// The whole of a run, with its deaths and pick-ups. Dragging goes to any tick.
class Timeline : public QAbstractSlider {
    Q_OBJECT

public:
    explicit Timeline(PlaySession& session);

    QSize sizeHint() const override { return {240, 26}; }
    QSize minimumSizeHint() const override { return {60, 26}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void follow();
    double placeOf(maze::Tick tick) const;

    PlaySession& session_;
};

} // namespace editor
