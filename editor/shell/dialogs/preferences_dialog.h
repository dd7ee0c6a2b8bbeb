#pragma once

#include "editor/shell/commands.h"

#include <QDialog>

class QFormLayout;

namespace editor {

/// Each choice holds as soon as it is made.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    PreferencesDialog(const Commands& commands, Workspace& workspace);

private:
    QWidget* makeGeneralPage(const GameUis& games);
    void addPathRow(QFormLayout& form, const GamePath& path);

    Preferences& preferences_;
};

} // namespace editor
