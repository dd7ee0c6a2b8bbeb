#include "editor/games/mcminos/real_game.h"

#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "libmaze/mcminos/sets/release.h"

#include <QFileDialog>
#include <QStandardPaths>

namespace editor::mcminos {

namespace {

QString findJava() {
    const QString home = qEnvironmentVariable("JAVA_HOME");
    const QString own = home.isEmpty() ? QString() : QStandardPaths::findExecutable("java", {home + "/bin"});
    return own.isEmpty() ? QStandardPaths::findExecutable("java") : own;
}

} // namespace

GamePath RealGame::jarPath() {
    return {.key = "mcminos/jar",
            .label = tr("McMinos game"),
            .help = tr("The .jar file of the desktop game"),
            .isFolder = false};
}

QString RealGame::findJar(QWidget* parent) {
    QString jar = preferences_.gamePath(jarPath().key);
    if (isPlainFile(jar)) {
        return absolutePath(jar);
    }
    const QString title =
        jar.isEmpty() ? tr("Find the Desktop Game") : tr("The Desktop Game Has Moved: Find It Again");
    jar = QFileDialog::getOpenFileName(parent, title, {}, tr("Java programs (*.jar);;All files (*)"));
    if (!jar.isEmpty()) {
        preferences_.setGamePath(jarPath().key, jar);
    }
    return jar;
}

void RealGame::end() {
    if (java_) {
        java_->disconnect();
        java_->kill();
        java_->waitForFinished();
    }
    java_.reset();
    scratch_.reset();
}

void RealGame::play(const maze::FileSet& set, QWidget* parent) {
    const QString jar = findJar(parent);
    if (jar.isEmpty()) {
        return;
    }
    const QString notStarted = tr("The game could not be started.");
    const QString java = findJava();
    if (java.isEmpty()) {
        showError(parent, notStarted,
                  tr("It needs Java, which was not found on this computer. Install Java, and start "
                     "Mazewright again."));
        return;
    }
    end();
    scratch_ = std::make_unique<QTemporaryDir>();
    if (!scratch_->isValid()) {
        showError(parent, notStarted, scratch_->errorString());
        return;
    }
    if (const auto written =
            maze::mcminos::writeForGame(set, toPath(scratch_->filePath(maze::mcminos::gameSetFolder)));
        !written) {
        showError(parent, notStarted, toQString(written.error().describe()));
        return;
    }

    java_ = std::make_unique<QProcess>();
    QProcess* const process = java_.get();
    process->setWorkingDirectory(scratch_->path());
    process->setStandardOutputFile(QProcess::nullDevice());
    const auto complain = [window = parent->window()](const QString& summary, const QString& detail) {
        // Later, since the dialog must not wait inside the process's signal.
        QTimer::singleShot(0, window, [=] { showError(window, summary, detail); });
    };
    QObject::connect(process, &QProcess::errorOccurred, parent, [=](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            complain(notStarted, tr("%1: %2").arg(QDir::toNativeSeparators(java), process->errorString()));
        }
    });
    QObject::connect(process, &QProcess::finished, parent, [=](int code, QProcess::ExitStatus status) {
        constexpr qsizetype mostShown = 800;
        if (code != 0 || status != QProcess::NormalExit) {
            const QString said =
                QString::fromLocal8Bit(process->readAllStandardError()).trimmed().left(mostShown);
            complain(tr("The game has ended with an error."),
                     tr("Is %1 the desktop game? Java ended with the code %2.")
                             .arg(QDir::toNativeSeparators(jar), QString::number(code)) +
                         "\n\n" + said);
        }
    });
    // Without the encoding, Java on Windows would garble the rotating one-ways.
    process->start(java, {"-Dfile.encoding=UTF-8", "-jar", QDir::toNativeSeparators(jar)});
}

} // namespace editor::mcminos
