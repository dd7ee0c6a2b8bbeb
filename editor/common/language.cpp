#include "editor/common/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace editor {

QString installedFolder(const QString& name) {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + QStringLiteral("/../share/mazewright/") +
                           name);
}

QStringList languages() {
    QStringList codes{QStringLiteral("en")};
    for (const QFileInfo& file : QDir(installedFolder(QStringLiteral("translations")))
                                     .entryInfoList({QStringLiteral("mazewright_*.qm")})) {
        codes << file.baseName().section(u'_', 1);
    }
    return codes;
}

void useLanguage(const QString& code) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QStringList offered = languages();
    QStringList wanted = code.isEmpty() ? QLocale::system().uiLanguages() : QStringList{code};
    for (QString& each : wanted) {
        each = each.section(u'-', 0, 0);
    }
    wanted.removeIf([&](const QString& each) { return !offered.contains(each); });
    const QLocale locale(wanted.value(0, QStringLiteral("en")));
    // Numbers stay as the system writes them, unless another language has been chosen.
    QLocale::setDefault(
        code.isEmpty() || locale.language() == QLocale::system().language() ? QLocale::system() : locale);
    const QString ours = installedFolder(QStringLiteral("translations"));
    for (const auto& [name, folder] :
         {std::pair("qtbase_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)),
          std::pair("mazewright_", ours)}) {
        auto* const translator = new QTranslator(QCoreApplication::instance());
        if (locale.language() != QLocale::English &&
            translator->load(QLatin1String(name) + wanted.value(0), folder)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace editor
