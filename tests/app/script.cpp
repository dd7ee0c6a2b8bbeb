#include "tests/app/script.h"

#include "tests/support/files.h"

#include <QCoreApplication>
#include <QProcess>

namespace testing {

Script::Ran Script::run(const QString& program, const QStringList& arguments) const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* const screen : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_RUNTIME_DIR"}) {
        environment.remove(screen);
    }
    environment.insert("LC_ALL", "C.UTF-8");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder_->path());
    process.start(QDir(QCoreApplication::applicationDirPath()).filePath(program), arguments);
    const bool ended = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

std::string Script::read(const QString& name) const {
    return contentsOf(folder_->filePath(name));
}

} // namespace testing
