#pragma once

#include "editor/shell/commands.h"

class QLineEdit;
class QLabel;
class QTreeWidget;

namespace editor {

/// Every command with its keys, which can be changed here.
class ShortcutList : public QWidget {
    Q_OBJECT

public:
    ShortcutList(const Commands& commands, Preferences& preferences);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const Commands::Entry* chosen() const;
    /// None stands for the usual keys.
    void assign(const std::optional<QList<QKeySequence>>& keys);
    void showKeys();

    const Commands& commands_;
    Preferences& preferences_;
    QTreeWidget* tree_;
    QLineEdit* recorder_;
    QLabel* message_;
};

} // namespace editor
