#include "editor/common/language.h"
#include "editor/common/words.h"
#include "editor/shell/dialogs/manual_window.h"
#include "editor/shell/samples.h"
#include "libmaze/games.h"
#include "tests/editor/designer.h"

#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QToolButton>
#include <QUndoView>
#include <QXmlStreamReader>

using namespace testing;

namespace {

/// Each round of events lays out one more level of nested widgets.
void letLayoutsSettle() {
    for (int round = 0; round < 12; ++round) {
        QTest::qWait(1);
    }
}

/// Calls `look` with the start page, each game's editor, selection and play-test, and the dialogs.
void tour(const std::function<void(const QWidget&)>& look) {
    const Designer me;
    const auto lookAtDialog = [&](const char* command) {
        if (QAction* const action = me.window->commands()[command]; action->isEnabled()) {
            me.inDialogs([&] { action->trigger(); }, {[&] {
                             look(*QApplication::activeModalWidget());
                             QApplication::activeModalWidget()->close();
                         }});
        }
    };
    look(*me.window);
    for (const QString& sample : editor::sampleResources().filter("/1-")) {
        me.window->workspace().openSample(sample);
        for (std::size_t object = 0; object <= me.document().level().objectCount(); ++object) {
            me.document().select(object == 0 ? editor::Selection()
                                             : editor::Selection::ofObjects({object - 1}));
            letLayoutsSettle();
            look(*me.window);
        }
        std::ranges::for_each(
            std::array{"file.new", "level.resize", "level.replace", "edit.preferences", "help.findCommand"},
            lookAtDialog);
        me.window->commands()["play.toggle"]->trigger();
        letLayoutsSettle();
        look(*me.window);
    }
}

QString describe(const QWidget& widget, const QString& text) {
    return QStringLiteral("%1 %2 in %3: %4")
        .arg(widget.metaObject()->className(), widget.objectName(),
             widget.parentWidget()->metaObject()->className(), text);
}

QStringList placesIn(const QString& text) {
    static const QRegularExpression place("%L?\\d");
    QStringList places;
    for (const QRegularExpressionMatch& match : place.globalMatch(text)) {
        places << match.captured();
    }
    places.sort();
    return places;
}

} // namespace

class ComfortTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { editor::useLanguage("en"); }

    void everyControlHasAnAccessibleName() {
        QStringList nameless;
        tour([&](const QWidget& root) {
            for (QWidget* const widget : root.findChildren<QWidget*>()) {
                const QWidget* const parent = widget->parentWidget();
                const bool isPart = parent->inherits("QComboBox") || parent->inherits("QAbstractSpinBox") ||
                                    parent->inherits("QLineEdit") || widget->inherits("QTabWidget") ||
                                    widget->inherits("QTabBar");
                const bool isControl = widget->focusPolicy() != Qt::NoFocus ||
                                       widget->inherits("QAbstractButton") || widget->inherits("QComboBox");
                if (widget->isVisible() && isControl && !isPart && widget->accessibleName().isEmpty() &&
                    QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()) {
                    nameless << describe(*widget, {});
                }
            }
        });
        nameless.removeDuplicates();
        QCOMPARE(nameless.join(u'\n'), QString());
    }

    void noLabelOrButtonIsClippedInEitherLanguage() {
        QStringList clipped;
        for (const QString& language : editor::languages()) {
            editor::useLanguage(language);
            tour([&](const QWidget& root) {
                for (const QWidget* const widget : root.findChildren<QWidget*>()) {
                    const auto* const label = qobject_cast<const QLabel*>(widget);
                    const bool hasWords = label != nullptr || widget->inherits("QPushButton") ||
                                          widget->inherits("QCheckBox") || widget->inherits("QToolButton");
                    const QString text = widget->property("text").toString();
                    const bool isIcon =
                        widget->inherits("QToolButton") &&
                        static_cast<const QToolButton*>(widget)->toolButtonStyle() == Qt::ToolButtonIconOnly;
                    if (!widget->isVisible() || !hasWords || isIcon || text.isEmpty()) {
                        continue;
                    }
                    const bool wraps = label != nullptr && label->wordWrap();
                    if (wraps ? label->heightForWidth(label->width()) > label->height() + 1 ||
                                    label->minimumSizeHint().width() > label->width() + 1
                              : widget->fontMetrics().size(Qt::TextShowMnemonic, text).width() >
                                    widget->width()) {
                        clipped << describe(*widget, text.left(20));
                    }
                }
                if (root.minimumSizeHint().width() > 1280 || root.minimumSizeHint().height() > 700) {
                    clipped << root.windowTitle();
                }
            });
        }
        clipped.removeDuplicates();
        QCOMPARE(clipped.join(u'\n'), QString());
    }

    void germanReachesMenusProblemsTilesAndQtsOwnButtons() {
        editor::useLanguage("de");
        const Designer me("..", "");
        QCOMPARE(me.window->menuBar()->actions().front()->text(), "&Datei");
        for (const maze::Text& text :
             {me.document().problems().front().message, me.document().level().fields().front().help,
              me.document().level().capability<maze::TileMap>()->tileSet().kinds().front().help}) {
            QVERIFY2(editor::toQString(text).toStdString() != text.english(), text.english().c_str());
        }
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().front()->text(), "Abbrechen");
        editor::useLanguage("en");
        const Designer english;
        QStringList untouched;
        for (std::size_t index = 0; const auto& entry : me.window->commands().entries()) {
            if (entry.title() == english.window->commands().entries()[index++].title()) {
                untouched << entry.title();
            }
        }
        QCOMPARE(untouched, QStringList());
    }

    void translationsKeepTheirArguments() {
        QXmlStreamReader catalogue(
            QByteArray::fromStdString(contentsOf(sourceFolder() / "translations/mazewright_de.ts")));
        QString source;
        while (catalogue.readNext() != QXmlStreamReader::Invalid) {
            if (catalogue.isStartElement() && catalogue.name() == u"source") {
                source = catalogue.readElementText();
            } else if (catalogue.isStartElement() && catalogue.name() == u"translation") {
                QVERIFY2(placesIn(catalogue.readElementText()) == placesIn(source), qPrintable(source));
            }
        }
        QVERIFY(!source.isEmpty());
    }

    void aShortcutIsChangedKeptAndNeverGivenTwice() {
        {
            const Designer me("P.", "");
            QVERIFY(me.inDialogs(
                [&] { me.press(Qt::CTRL | Qt::Key_Comma); }, {[&] {
                    me.press(Qt::ALT | Qt::Key_C);
                    me.click(me.find<QLineEdit>("shortcutSearch"));
                    me.type("show grid");
                    me.click(me.find<QLineEdit>("newShortcut"));
                    me.press(Qt::Key_B);
                    QVERIFY(
                        Designer::visibleText(*QApplication::activeModalWidget()).contains("B is taken by"));
                    me.press(Qt::Key_F9);
                    me.clickButton("Close");
                }}));
        }
        Designer me(true);
        me.open("level.asx", levelText("P."));
        me.press(Qt::CTRL | Qt::Key_G);
        QVERIFY(me.window->workspace().preferences().showsGrid());
        me.press(Qt::Key_F9);
        QVERIFY(!me.window->workspace().preferences().showsGrid());
    }

    void theHistoryGoesBackToAnyStep() {
        const Designer me("P.  ", "");
        me.click({2, 0});
        me.click({3, 0});
        me.clickButton("History");
        auto* const history = me.find<QUndoView>();
        me.click(history->viewport(), history->visualRect(history->model()->index(1, 0)).center());
        COMPARE_TEXT(me.grid(), "P.X ");
    }

    void theLevelIsExportedAsItIsNow() {
        const Designer me("P. ", "");
        QVERIFY(me.inDialogs(
            [&] { me.window->commands()["file.exportImage"]->trigger(); },
            {[&] { me.type("10\r"); }, [&] { me.type(me.folder.filePath("picture") + u'\r'); }}));
        QCOMPARE(QImage(me.folder.filePath("picture.png")).size(), QSize(30, 10));
    }

    void helpOpensTheManualWhoseLinksAllLeadSomewhere() {
        const Designer me;
        me.press(Qt::Key_F1);
        auto* const manual = me.window->findChild<editor::ManualWindow*>();
        QVERIFY(manual != nullptr);
        QVERIFY(manual->isVisible());
        manual->setSource(QUrl("editor.md"));
        QVERIFY(manual->toPlainText().contains("A first level"));
        static const QRegularExpression link(R"(\]\(([^)#]*)(?:#([^)]*))?\))");
        for (const std::filesystem::path& page : filesIn(sourceFolder() / "docs", ".md")) {
            const QString text = QString::fromStdString(contentsOf(page));
            for (const QRegularExpressionMatch& match : link.globalMatch(text)) {
                const std::filesystem::path target =
                    match.captured(1).isEmpty() ? page : page.parent_path() / match.captured(1).toStdString();
                QVERIFY2(std::filesystem::exists(target), maze::utf8Of(target).c_str());
                const QString headings = QString::fromStdString(contentsOf(target))
                                             .toLower()
                                             .remove(u'\'')
                                             .remove(u'?')
                                             .replace(u' ', u'-');
                QVERIFY2(match.captured(2).isEmpty() || headings.contains("#-" + match.captured(2) + u'\n'),
                         qPrintable(match.captured()));
            }
        }
    }
};

MAZE_SUITE(ComfortTest)
#include "comfort_test.moc"
