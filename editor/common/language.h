#pragma once

#include <QStringList>

namespace editor {

/// A folder that is installed with the program, such as "manual".
QString installedFolder(const QString& name);

/// The codes of the languages that there are: "en", and one for each catalogue.
QStringList languages();

/// Installs the translations, Qt's own too. The empty code follows the system. Windows that are open keep
/// their words.
void useLanguage(const QString& code);

} // namespace editor
