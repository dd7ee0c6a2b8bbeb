#pragma once

#include "editor/shell/docks.h"

#include <QMainWindow>

class QLabel;

namespace editor {

class RecoveryBar;

/// Puts the tabs, docks, menus and bars together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() const { return *workspace_; }
    const Commands& commands() const { return commands_; }

    /// Whether what it shows is about to change by itself, apart from a play-test, a search or a rating.
    bool isBusy() const;

    /// Shows the window with what was open last time and these files, or else with the start page.
    void start(const QStringList& paths);
    /// Opens these files, and brings the window before all others.
    void openInFront(const QStringList& paths);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addMenus();
    void addToolBar();
    void addStatusBar();
    void rememberOpenFiles();
    void reopenFiles();
    void showState();
    void showZoom();

    Preferences preferences_;
    GameUis games_{preferences_};
    Workspace* workspace_;
    Commands commands_;
    Docks docks_;
    RecoveryBar* recoveryBar_ = nullptr;
    QToolBar* toolBar_ = nullptr;
    QToolBar* tools_ = nullptr;
    QLabel* pointer_ = nullptr;
    QLabel* summary_ = nullptr;
    QLabel* zoom_ = nullptr;
};

/// Names the application, which decides where its settings are kept, and sets up what all its windows share.
void setUpApplication();

} // namespace editor
