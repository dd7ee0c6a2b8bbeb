#include "editor/shell/dialogs/manual_window.h"

#include "editor/art/icons.h"
#include "editor/art/theme.h"
#include "editor/common/language.h"

#include <QAbstractTextDocumentLayout>
#include <QDialog>
#include <QFile>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>
#include <QToolBar>
#include <QVBoxLayout>

namespace editor {
namespace {

constexpr int pictureWidth = 720;

/// As links name a heading.
QString anchorOf(const QTextBlock& heading) {
    static const QRegularExpression dropped(QStringLiteral("[^\\w -]"));
    return heading.text().toLower().remove(dropped).replace(u' ', u'-');
}

} // namespace

void ManualWindow::showFor(QWidget* parent) {
    auto* manual = parent->findChild<ManualWindow*>();
    if (manual == nullptr) {
        auto* const dialog = new QDialog(parent);
        dialog->setWindowTitle(tr("Manual"));
        dialog->resize(pictureWidth + 90, 800);
        manual = new ManualWindow(dialog);
        auto* const tools = new QToolBar;
        tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        QAction* const back =
            tools->addAction(icon("undo"), tr("Back"), QKeySequence::Back, manual, &QTextBrowser::backward);
        back->setEnabled(false);
        connect(manual, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
        tools->addAction(icon("file"), tr("Contents"), manual, &QTextBrowser::home);
        auto* const layout = new QVBoxLayout(dialog);
        layout->setContentsMargins(0, 0, 0, 0);
        layout->setSpacing(0);
        layout->addWidget(tools);
        layout->addWidget(manual);
        manual->setFocus();
    }
    manual->window()->show();
    manual->window()->raise();
    manual->window()->activateWindow();
}

ManualWindow::ManualWindow(QWidget* parent) : QTextBrowser(parent) {
    setAccessibleName(tr("Manual"));
    setFrameShape(NoFrame);
    setOpenExternalLinks(false);
    setFont(scaledFont(font(), 1.1));
    document()->setDocumentMargin(24);
    setSource(QUrl::fromLocalFile(installedFolder(QStringLiteral("manual/README.md"))));
}

QVariant ManualWindow::loadResource(int type, const QUrl& name) {
    if (type != QTextDocument::ImageResource) {
        return QTextBrowser::loadResource(type, name);
    }
    QImage picture = QImage(installedFolder(QStringLiteral("manual/images/") + name.fileName()))
                         .scaledToWidth(qRound(pictureWidth * devicePixelRatioF()), Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatioF());
    return picture;
}

void ManualWindow::doSetSource(const QUrl& name, QTextDocument::ResourceType /*type*/) {
    // Links to the source code lead nowhere once the manual is installed.
    if (!name.path().isEmpty() && !QFile::exists(source().resolved(name).toLocalFile())) {
        return;
    }
    QTextBrowser::doSetSource(name, QTextDocument::MarkdownResource);
    dressUp();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block) == name.fragment()) {
            verticalScrollBar()->setValue(
                qRound(document()->documentLayout()->blockBoundingRect(block).top()));
        }
    }
}

void ManualWindow::dressUp() {
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
            format.setTopMargin(format.headingLevel() > 1 ? 20 : 0);
            format.setBottomMargin(8);
            QTextCursor(block).setBlockFormat(format);
        }
    }
    for (QTextFrame* const frame : document()->rootFrame()->childFrames()) {
        if (auto* const table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderBrush(lineColor(palette()));
            format.setCellPadding(5);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
}

} // namespace editor
