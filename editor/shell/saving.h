#pragma once

/// Saving a tab's level, with the questions that go with it. Each returns false if the designer has
/// cancelled, or has been told why it failed.
namespace editor {

class LevelPage;
class Workspace;

bool save(Workspace& workspace, LevelPage& page);
bool saveAs(Workspace& workspace, LevelPage& page);

/// Offers to save a level that has changed, before it is closed.
bool confirmSave(Workspace& workspace, LevelPage& page);
bool confirmAllSaves(Workspace& workspace);

} // namespace editor
