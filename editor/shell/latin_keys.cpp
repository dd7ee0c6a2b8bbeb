#include "editor/shell/latin_keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenuBar>

#include <array>
#include <optional>
#include <string_view>

namespace editor {
namespace {

struct KeyRow {
    quint32 firstScanCode;
    std::string_view plain;
    std::string_view shifted;
};

constexpr std::array usKeyboard{
    KeyRow{2, "1234567890-=", "!@#$%^&*()_+"}, KeyRow{16, "QWERTYUIOP[]", "QWERTYUIOP{}"},
    KeyRow{30, "ASDFGHJKL;'`", "ASDFGHJKL:\"~"}, KeyRow{43, "\\ZXCVBNM,./", "|ZXCVBNM<>?"}};

#ifdef Q_OS_WIN
constexpr quint32 scanCodeOffset = 0;
#else
/// X11 and Wayland count from here.
constexpr quint32 scanCodeOffset = 8;
#endif

bool isOfAnotherScript(int key) {
    constexpr char32_t firstGreek = 0x370;
    const auto character = static_cast<char32_t>(key);
    return character >= firstGreek && character <= QChar::LastValidCodePoint &&
           QChar::script(character) != QChar::Script_Latin && !QChar::isSymbol(character);
}

std::optional<char> usKeyAt(quint32 scanCode, bool isShifted) {
    for (const KeyRow& row : usKeyboard) {
        const quint32 first = row.firstScanCode + scanCodeOffset;
        if (scanCode >= first && scanCode - first < row.plain.size()) {
            return (isShifted ? row.shifted : row.plain)[scanCode - first];
        }
    }
    return std::nullopt;
}

bool isInMenu() {
    return qobject_cast<QMenu*>(QApplication::activePopupWidget()) != nullptr ||
           qobject_cast<QMenuBar*>(QApplication::focusWidget()) != nullptr;
}

/// It sees a key after Qt has found no shortcut for it, so one that was given a Cyrillic letter comes first.
class LatinKeys final : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const bool isPress = event->type() == QEvent::KeyPress;
        if ((!isPress && event->type() != QEvent::KeyRelease) || !watched->isWindowType()) {
            return false;
        }
        const auto& typed = *static_cast<QKeyEvent*>(event);
        const auto key = usKeyAt(typed.nativeScanCode(), typed.modifiers().testFlag(Qt::ShiftModifier));
        if (!key || !isOfAnotherScript(typed.key())) {
            return false;
        }
        // Menus find their mnemonics by the text.
        const QString text = isInMenu() ? QString(QLatin1Char(*key)) : typed.text();
        // Qt offers a press that is sent like this to the shortcuts first.
        QKeyEvent latin(typed.type(), *key, typed.modifiers(), text, typed.isAutoRepeat());
        QCoreApplication::sendEvent(watched, &latin);
        return true;
    }
};

} // namespace

void useLatinKeys() {
    qApp->installEventFilter(new LatinKeys(qApp));
}

} // namespace editor
