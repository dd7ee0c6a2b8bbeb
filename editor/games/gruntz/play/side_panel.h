#pragma once

#include "editor/games/gruntz/play/commander.h"
#include "editor/games/gruntz/play/run_art.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QToolButton;

namespace editor::gruntz {

/// What has been found out of what there is, a line for each kind that the map has.
QStringList tallyOf(const State& state);

/// Beside the map of a play-test: the clock, the chosen grunt, the grunt machine with its shelf, and the
/// ovens.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    SidePanel(Commander& commander, std::shared_ptr<RunArt> art);

private:
    QWidget* makeChoices();
    QComboBox* makeLeaderBox(std::size_t team);
    QComboBox* makeEquipmentBox(const QString& name, const char* setting, int first, int last, int current);
    QWidget* makeGruntCard();
    QWidget* makeMachine();
    QWidget* makeBakery();
    QWidget* makeTestSwitch(const QString& label, const char* setting);
    QToolButton* makeItemButton(const QString& name, int pixels);
    /// Touches the button only if the item is another, since this runs for every frame.
    void showItem(QToolButton& button, int id, int spell = 0) const;

    void showClocks();
    void showGrunt();
    void showMachine();
    void showBakery();

    Commander& commander_;
    std::shared_ptr<RunArt> art_;
    QLabel* clocks_ = nullptr;
    QComboBox* team_ = nullptr;
    QLabel* grunt_ = nullptr;
    QToolButton* tool_ = nullptr;
    QToolButton* toy_ = nullptr;
    QToolButton* next_ = nullptr;
    QLabel* machine_ = nullptr;
    QLabel* well_ = nullptr;
    std::array<QToolButton*, maze::gruntz::ovenCount> ovens_{};
    /// Tools, toys and bricks.
    std::array<std::array<QToolButton*, maze::gruntz::shelfColumn>, 3> shelf_{};
};

} // namespace editor::gruntz
