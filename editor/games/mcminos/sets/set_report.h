#pragma once

#include "editor/common/background_task.h"
#include "editor/games/mcminos/sets/set_document.h"
#include "libmaze/mcminos/sets/set_checks.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;

namespace editor::mcminos {

/// Checks a whole set, its levels in another thread, and lists what it finds as it goes.
class SetReport : public QWidget {
    Q_OBJECT

public:
    SetReport(SetDocument& document, QWidget* parent);

    void start();

Q_SIGNALS:
    void levelChosen(const QString& path);

private:
    void checkLevel(const QString& name, const QString& path);
    void showProgress(int checked);
    void add(const maze::Problem& problem, const QString& file, const QVariant& target);
    void showFix();
    const maze::mcminos::SetProblem* chosenProblem() const;

    SetDocument& document_;
    std::vector<maze::mcminos::SetProblem> problems_;
    int levelCount_ = 0;
    std::map<maze::Severity, int> counts_;
    QProgressBar* progress_;
    QLabel* summary_;
    QListWidget* list_;
    QPushButton* fix_;
    BackgroundTask checker_;
};

} // namespace editor::mcminos
