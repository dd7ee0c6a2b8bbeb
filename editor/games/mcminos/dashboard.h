#pragma once

#include "editor/games/mcminos/run_board.h"

namespace editor::mcminos {

/// The strip above a run: lives, score, what is left to do, running effects and the toolbox.
class Dashboard : public QWidget {
    Q_OBJECT

public:
    Dashboard(const PlaySession& session, std::shared_ptr<BoardArt> art);

    void setChosenTool(std::optional<maze::mcminos::Tool> tool);
    /// Makes the symbols one size larger or smaller.
    void resizeSymbols(int steps);

Q_SIGNALS:
    void toolClicked(maze::mcminos::Tool tool);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Gauge {
        const char* picture = nullptr;
        QString name;
        QString value;
    };
    std::vector<Gauge> gauges() const;
    /// Where each of them is drawn.
    std::vector<QRect> layOut(const std::vector<Gauge>& gauges) const;
    QRect slotOf(maze::mcminos::Tool tool) const;
    void drawTool(QPainter& painter, maze::mcminos::Tool tool) const;
    void drawSymbol(QPainter& painter, std::string_view picture, QRect rect) const;

    const PlaySession& session_;
    std::shared_ptr<BoardArt> art_;
    std::optional<maze::mcminos::Tool> chosen_;
    int symbolSize_ = 26;
};

} // namespace editor::mcminos
