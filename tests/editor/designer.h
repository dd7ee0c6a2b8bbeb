#pragma once

#include "editor/shell/main_window.h"
#include "tests/support/files.h"
#include "tests/support/mcminos.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QTemporaryDir>

namespace testing {

/// Long enough for a busy or slow computer. Only a test that fails waits for all of it.
inline constexpr int patienceMs = 120'000;

/// Lets checks end, and layouts follow what has been set.
void waitUntilIdle();

// A condition comes true in one round of events, and the window is laid out for it in the next.
#define AWAIT(condition)                                                                                     \
    do {                                                                                                     \
        QTRY_VERIFY_WITH_TIMEOUT(condition, testing::patienceMs);                                            \
        testing::waitUntilIdle();                                                                            \
    } while (false)
#define AWAIT_EQUAL(actual, expected)                                                                        \
    do {                                                                                                     \
        QTRY_COMPARE_WITH_TIMEOUT(actual, expected, testing::patienceMs);                                    \
        testing::waitUntilIdle();                                                                            \
    } while (false)

/// The same as `AWAIT`, for a helper that returns whether it came to that.
bool comesTrue(const std::function<bool()>& condition);

/// Someone at the real window. Mouse and key events go in where the window system's would, so they pass
/// through shortcuts, focus and hit testing.
class Designer {
public:
    /// On the start page, with fresh settings unless told to keep them.
    explicit Designer(bool keepSettings = false);
    /// With a level open, which is saved as `level.asx` in `folder`.
    Designer(std::string_view grid, std::string_view header);

    QTemporaryDir folder;
    std::unique_ptr<editor::MainWindow> window;

    void open(const QString& name, std::string_view bytes);
    editor::LevelPage& page() const { return *window->workspace().page(); }
    editor::Document& document() const { return page().document(); }
    std::string grid() const { return gridOf(document().level()); }
    std::string value(std::string_view key) const { return document().level().value(key).value_or("unset"); }
    /// The state of the play-test.
    maze::Json snapshot() const;
    /// What the visible labels within `root` say.
    static QString visibleText(const QWidget& root);

    template <typename Widget>
    Widget* find(const QString& name = {}) const {
        const QList<Widget*> all = activeWindow().findChildren<Widget*>(name);
        const auto found = std::ranges::find_if(all, &QWidget::isVisible);
        return found == all.end() ? nullptr : *found;
    }

    void press(QKeyCombination key) const;
    void hold(Qt::Key key) const;
    void letGo(Qt::Key key) const;
    void type(const QString& text) const;

    void click(QWidget* widget, std::optional<QPoint> at = {}) const;
    /// Clicks the visible button with this text or accessible name.
    void clickButton(const QString& text) const;
    void chooseTile(const QString& name) const;
    /// From the list of the field with this key.
    void choose(const QString& field, const QString& choice) const;
    void dragIn(QWidget* widget, QPoint from, QPoint to) const;
    void doubleClick(maze::Cell cell) const;

    QPoint pointOn(maze::Cell cell) const;
    void moveTo(maze::Cell cell) const;
    void buttonDown(maze::Cell cell, Qt::MouseButton button = Qt::LeftButton,
                    Qt::KeyboardModifiers modifiers = {}) const;
    void buttonUp(maze::Cell cell, Qt::MouseButton button = Qt::LeftButton,
                  Qt::KeyboardModifiers modifiers = {}) const;
    void drag(maze::Cell from, maze::Cell to, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {}) const;
    void click(maze::Cell cell, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {}) const;
    void turnWheel(QWidget* widget, QPoint at, QPoint angle, Qt::KeyboardModifiers modifiers = {}) const;

    /// Does `open`, and then each of `answers` in the modal dialog that has come up by then. False if one
    /// did not come or did not close.
    bool inDialogs(const std::function<void()>& open,
                   const std::vector<std::function<void()>>& answers) const;

private:
    QWidget& activeWindow() const;
};

} // namespace testing
