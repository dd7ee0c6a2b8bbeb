#pragma once

#include "editor/document/recovery.h"
#include "editor/prefabs/prefab_library.h"
#include "editor/shell/level_page.h"

#include <QTabWidget>

namespace editor {

class StartPage;

/// The tabs: the open levels, and the start page whenever there are none.
class Workspace : public QTabWidget, public CommandHost {
    Q_OBJECT

public:
    Workspace(GameUis& games, Preferences& preferences);
    ~Workspace() override;

    GameUis& games() const { return games_; }
    Preferences& preferences() const { return preferences_; }
    Recovery& recovery() { return recovery_; }
    PrefabLibrary& prefabs() { return prefabs_; }

    /// Null on the start page.
    LevelPage* page() const { return qobject_cast<LevelPage*>(currentWidget()); }
    QList<LevelPage*> pages() const;
    /// Null if the file is not open.
    LevelPage* pageFor(const QString& path) const;

    EditView& currentView() const override { return page()->view(); }
    const Document* currentDocument() const override {
        return page() != nullptr ? &page()->document() : nullptr;
    }
    QWidget* dialogParent() override { return this; }
    void openUnsaved(std::unique_ptr<maze::Level> level) override;

    /// Goes to the file's tab if it is open. If it cannot be read, says why in a dialog. A prefab goes into
    /// the library.
    void open(const QString& given) override;
    /// Opens a copy that has no file yet.
    void openSample(const QString& resource);
    void restore(const RecoveryFile& kept);
    void showStartPage();

    // These may ask the designer something.
    void askNew();
    void askOpen();
    void askOpenFolder();
    /// False if the designer keeps it open.
    bool closeTab(int index);

    bool canReopen() const { return !closed_.isEmpty(); }
    void reopen() { open(closed_.takeLast()); }

    QString folder() const override;

Q_SIGNALS:
    /// The current tab, or something in it, has changed.
    void stateChanged();
    void pageAdded(editor::LevelPage* page);
    void setWanted(editor::GameUi* game, const QString& folder);

protected:
    void tabInserted(int index) override;

private:
    void add(std::unique_ptr<Document> document);
    void importPrefab(const QString& path);
    void showName(LevelPage& page);

    GameUis& games_;
    Preferences& preferences_;
    Recovery recovery_;
    PrefabLibrary prefabs_;
    QPointer<StartPage> startPage_;
    QStringList closed_;
};

} // namespace editor
