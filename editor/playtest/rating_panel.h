#pragma once

#include "editor/common/background_task.h"
#include "editor/document/document.h"
#include "libmaze/core/rating.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;
class QTreeWidget;

namespace editor {

/// Has the computer play a copy of the level many times over in other threads, and shows what came of it.
class RatingPanel : public QWidget {
    Q_OBJECT

public:
    /// The level must be `Rateable`.
    explicit RatingPanel(Document& document);

    void start();
    /// For the canvas. Empty while the panel is out of sight or the rating out of date.
    std::map<maze::Cell, int> deathsToShow() const;
    QSize sizeHint() const override;

Q_SIGNALS:
    void deathsChanged();

protected:
    void showEvent(QShowEvent* /*event*/) override { Q_EMIT deathsChanged(); }
    void hideEvent(QHideEvent* /*event*/) override { Q_EMIT deathsChanged(); }

private:
    void showRating(const maze::Rating& rating);
    /// Stops a rating that is under way.
    void reset(const QString& message);

    Document& document_;
    QLabel* summary_;
    QProgressBar* progress_;
    QPushButton* button_;
    QTreeWidget* table_;
    QLabel* remarks_;
    std::map<maze::Cell, int> deaths_;
    BackgroundTask rater_;
};

} // namespace editor
