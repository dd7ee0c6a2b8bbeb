#pragma once

#include "editor/games/mcminos/sets/set_document.h"
#include "libmaze/mcminos/sets/set_checks.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;

namespace editor::mcminos {

/// Checks a whole set, a level at a time so that the window stays alive, and lists what it finds.
class SetReport : public QWidget {
    Q_OBJECT

public:
    SetReport(SetDocument& document, QWidget* parent);

    void start();

Q_SIGNALS:
    void levelChosen(const QString& path);

private:
    void checkNext();
    void add(const maze::Problem& problem, const QString& file, const QVariant& target);
    void showFix();
    const maze::mcminos::SetProblem* chosenProblem() const;

    SetDocument& document_;
    std::vector<maze::mcminos::SetProblem> problems_;
    std::vector<std::string> levels_;
    std::map<maze::Severity, int> counts_;
    QProgressBar* progress_;
    QLabel* summary_;
    QListWidget* list_;
    QPushButton* fix_;
    QTimer timer_;
};

} // namespace editor::mcminos
