#pragma once

#include "editor/common/background_task.h"
#include "libmaze/mcminos/rating/difficulty.h"
#include "libmaze/mcminos/sets/level_set.h"

#include <QDialog>

class QLabel;
class QProgressBar;
class QTreeWidget;

namespace editor::mcminos {

class DifficultyCurve;

/// Rates a set's levels as they are saved, one after the other in other threads, and shows a table and a
/// curve.
class SetRating : public QDialog {
    Q_OBJECT

public:
    SetRating(const maze::mcminos::LevelSet& set, QWidget* parent);

Q_SIGNALS:
    void levelChosen(const QString& path);

private:
    void rate(int row, const std::filesystem::path& file);
    void showLevel(int row, const maze::Result<maze::mcminos::Difficulty>& difficulty);

    DifficultyCurve* curve_;
    QTreeWidget* table_;
    QProgressBar* progress_;
    BackgroundTask rater_;
};

} // namespace editor::mcminos
