#pragma once

#include <QWidget>

namespace editor::mcminos {

/// The lives that each level of a set costs, in the order in which they are played.
class DifficultyCurve : public QWidget {
    Q_OBJECT

public:
    explicit DifficultyCurve(std::size_t levels);

    void setLivesLost(std::size_t level, double lives);
    void setMarked(int level);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// None for a level that is not rated.
    std::vector<std::optional<double>> livesLost_;
    int marked_ = -1;
};

} // namespace editor::mcminos
