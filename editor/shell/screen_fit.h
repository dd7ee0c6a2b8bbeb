#pragma once

class QWidget;

namespace editor {

/// Makes each window and dialog of the application, as it is shown, small enough for its screen. A dialog
/// that cannot shrink so far scrolls.
void fitWindowsToScreen();

/// Wraps `content` in a frameless area that scrolls when it is too small.
QWidget* scrollable(QWidget* content);

} // namespace editor
