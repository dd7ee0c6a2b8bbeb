#pragma once

#include <QString>

#include <functional>
#include <string>

class QWidget;

namespace editor::challenge {

/// Asks for a CSV file and writes it as the spreadsheets of the editor's language expect it. False if nothing
/// was written.
bool askToSaveTable(QWidget* parent, const QString& title, const QString& name,
                    const std::function<std::string(char separator)>& format);

/// Empty if the designer cancels.
QString askForTable(QWidget* parent, const QString& title);

/// Where a teacher keeps her files.
QString documentsFolder();

} // namespace editor::challenge
