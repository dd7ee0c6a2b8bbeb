#pragma once

#include "libmaze/core/text.h"

#include <QString>

class QLabel;
class QWidget;

/// Between libmaze's text and Qt's. Text from a level must stay text, so it reaches widgets through these.
namespace editor {

QString toQString(std::string_view utf8);
/// A `maze::Text::Translator` into the editor's language.
std::string translated(const char* pattern);
/// Translates.
QString toQString(const maze::Text& text);

/// A label that never takes its text for markup.
QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);

/// A tooltip that shows its parts as typed: a heading, a paragraph and a footnote. Any may be empty.
QString toolTip(const QString& heading, const QString& body = {}, const QString& footnote = {});

/// For menus, tabs and buttons, where & would mark a shortcut.
QString withoutMnemonics(QString text);

/// Says what went wrong in a dialog.
void showError(QWidget* parent, const QString& summary, const QString& detail);

} // namespace editor
