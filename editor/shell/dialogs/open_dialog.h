#pragma once

#include <QStringList>

class QWidget;

namespace editor {

/// Asks for files, or for one folder that is a level. Empty if the designer cancels.
QStringList askForLevels(QWidget* parent, const QString& folder, const QString& filters);

} // namespace editor
