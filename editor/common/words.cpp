#include "editor/common/words.h"

#include <QCoreApplication>
#include <QLabel>
#include <QMessageBox>

namespace editor {

QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

std::string translated(const char* pattern) {
    std::string found = QCoreApplication::translate(maze::Text::context, pattern).toStdString();
    // After some declarations lupdate loses the namespace, and files a message under the bare class name.
    return found != pattern ? found : QCoreApplication::translate("Text", pattern).toStdString();
}

QString toQString(const maze::Text& text) {
    return toQString(text.render(translated));
}

QLabel* plainLabel(const QString& text, QWidget* parent) {
    auto* const label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QString toolTip(const QString& heading, const QString& body, const QString& footnote) {
    QStringList parts;
    if (!heading.isEmpty()) {
        parts << QStringLiteral("<b>%1</b>").arg(heading.toHtmlEscaped());
    }
    if (!body.isEmpty()) {
        parts << body.toHtmlEscaped();
    }
    if (!footnote.isEmpty()) {
        parts << QStringLiteral("<i>%1</i>").arg(footnote.toHtmlEscaped());
    }
    return QStringLiteral("<qt>%1</qt>").arg(parts.join(QStringLiteral("<br>")));
}

QString withoutMnemonics(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

void showError(QWidget* parent, const QString& summary, const QString& detail) {
    // The box's informative text would be taken for markup, so both parts go in the main text.
    QMessageBox box(QMessageBox::Warning, QCoreApplication::applicationName(), {}, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(summary + QStringLiteral("\n\n") + detail);
    box.exec();
}

} // namespace editor
