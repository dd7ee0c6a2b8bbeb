#pragma once

#include "editor/games/game_ui.h"
#include "editor/panels/tabbed_panel.h"
#include "editor/playtest/level_runs.h"
#include "editor/playtest/play_pane.h"

#include <QPointer>

class QStackedLayout;

namespace editor {

class MessageCard;
class NoticeBar;
class PrefabLibrary;
class PropertySheet;
class RatingPanel;

/// The tab of one open level. It shows either the level or a play-test of it, and owns the level's panels,
/// which the window's docks borrow.
class LevelPage : public QWidget {
    Q_OBJECT

public:
    LevelPage(std::unique_ptr<Document> document, GameUi& gameUi, Preferences& preferences,
              PrefabLibrary& prefabs);
    ~LevelPage() override;

    Document& document() const { return *document_; }
    EditView& view() const { return *view_; }
    TabbedPanel* panel(Panel panel) const { return panels_[static_cast<std::size_t>(panel)]; }
    /// Null while editing.
    PlayPane* playPane() const { return playPane_; }
    /// What is on show and can be zoomed, if anything.
    BoardView* board() const;

    /// Enters whatever has been typed into the property sheet or a table.
    void commitFields();
    /// Brings forward a table with something typed that the level has refused, and says why. Empty if none
    /// has.
    QString showRefusedInput();
    void showPrefabs();
    /// The level must be `Rateable`. `title` names the panel.
    void rate(const QString& title);
    LevelRuns& runs() const { return *runs_; }
    /// Must be given before the first play-test.
    void setTransport(const TransportActions& actions) { transport_ = actions; }
    void play(std::optional<maze::Cell> start = {});
    /// Starts once another thread has run the replay through, unless an edit or a play-test comes first.
    void watch(const maze::Replay& replay, std::function<void(const maze::Error&)> failed);
    void watchOrSayWhyNot(const maze::Replay& replay);
    void stopPlaying();
    /// Whether problems, reach, a replay to watch or a run to store are still being worked on.
    bool isBusy() const;

Q_SIGNALS:
    /// Something has changed that commands or the status bar may depend on.
    void stateChanged();
    void viewMoved();
    void panelWanted(editor::Panel panel);

private:
    void say(const QString& message);
    /// Returns the editor of its field, if it has one.
    FieldEditor* showPlace(const maze::Place& place);
    void showStorage();
    void countProblems();
    void setPlayPane(PlayPane* pane);
    void showRecording(maze::Recording recording);
    void showSession(std::unique_ptr<PlaySession> session);

    std::unique_ptr<Document> document_;
    GameUi& gameUi_;
    Preferences& preferences_;
    QStackedLayout* stack_;
    NoticeBar* storageBar_;
    EditView* view_ = nullptr;
    PropertySheet* sheet_ = nullptr;
    QWidget* problems_ = nullptr;
    QWidget* prefabs_ = nullptr;
    /// Made when it is first asked for.
    RatingPanel* rating_ = nullptr;
    std::array<QPointer<TabbedPanel>, allPanels.size()> panels_;
    std::vector<EditorWidgets::Tab> gameTabs_;
    LevelRuns* runs_ = nullptr;
    TransportActions transport_;
    PlayPane* playPane_ = nullptr;
    MessageCard* toast_;
    QTimer toastTimer_;
    BackgroundTask replayLoader_;
};

} // namespace editor
