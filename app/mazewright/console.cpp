#include "app/mazewright/console.h"

#include "editor/common/words.h"

#include <QCoreApplication>
#include <fmt/format.h>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#endif

namespace app {

#ifdef Q_OS_WIN

namespace {

bool isOpen(std::FILE* stream) {
    return _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) > 0;
}

} // namespace

void borrowConsole() {
    if (AttachConsole(ATTACH_PARENT_PROCESS) == 0) {
        return;
    }
    // What a script has redirected stays so.
    for (std::FILE* const stream : {stdout, stderr}) {
        if (!isOpen(stream)) {
            static_cast<void>(std::freopen("CONOUT$", "w", stream));
        }
    }
}

#else

namespace {

bool isOpen(std::FILE* /*stream*/) {
    return true;
}

} // namespace

void borrowConsole() {}

#endif

int complain(const QString& message) {
    if (isOpen(stderr)) {
        fmt::print(stderr, "mazewright: {}\n", message.toStdString());
    } else {
        editor::showError(nullptr, QCoreApplication::applicationName(), message);
    }
    return 2;
}

} // namespace app
