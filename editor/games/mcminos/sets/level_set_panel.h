#pragma once

#include "editor/games/game_ui.h"
#include "editor/games/mcminos/real_game.h"
#include "editor/games/mcminos/sets/level_tree.h"
#include "editor/games/mcminos/sets/set_report.h"
#include "editor/games/set_panel.h"

class QToolBar;

namespace editor::mcminos {

/// A set's categories and levels, with what can be done to them.
class LevelSetPanel final : public SetPanel {
    Q_OBJECT

public:
    LevelSetPanel(GameUi& game, SetPanelHost host, RealGame& realGame);
    ~LevelSetPanel() override;

    bool open(const QString& folder) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// A category has no level.
    struct Spot {
        std::string category;
        std::string level;
    };

    void addLevelCommands();
    void addSetCommands();
    void addCommand(const Command& command);
    void refill();
    void addLevel(QTreeWidgetItem* category, const std::string& level);
    void enableActions();
    Spot chosen() const;
    void activate();
    void rename();
    void remove();
    void move(int by);
    void drop(LevelTree::Place level, LevelTree::Place gap);
    void addNew();
    void duplicate();
    void editInfo();
    /// Null if it is not listed.
    QTreeWidgetItem* rowOf(const std::string& level) const;
    /// The commands for the whole set go by the files. Asks if a tab has edits that those lack.
    bool mayIgnoreEdits();
    void rate();
    void playInRealGame();
    void playFrom(const QTreeWidgetItem* row);

    GameUi& game_;
    SetPanelHost host_;
    RealGame& realGame_;
    std::unique_ptr<SetDocument> document_;
    QLabel* name_;
    QToolBar* tools_;
    LevelTree* tree_;
    SetReport* report_ = nullptr;
    /// Each action, with its command's `enabled`.
    std::vector<std::pair<QAction*, std::function<bool()>>> conditions_;
};

} // namespace editor::mcminos
