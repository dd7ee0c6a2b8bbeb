#include "editor/panels/problem_list.h"
#include "editor/panels/property_sheet.h"
#include "tests/editor/designer.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QToolButton>

using namespace testing;

namespace {

template <typename Widget>
Widget* field(const Designer& me, std::string_view key) {
    QWidget* const widget = me.find<editor::PropertySheet>()->reveal(key)->widget();
    QCoreApplication::processEvents();
    return qobject_cast<Widget*>(widget);
}

} // namespace

/// The palette, the property sheet and the problem list.
class PanelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePaletteIsSearchedByNameAndExplainsItsTiles() {
        const Designer me("P. ", "");
        const auto* const list = me.find<QListWidget>();
        me.press(Qt::CTRL | Qt::Key_F);
        me.type("dyna");
        QCOMPARE(list->item(0)->text(), "Dynamite");
        QVERIFY(list->item(0)->toolTip().contains("removes walls"));
        QVERIFY(list->count() < 6);
        me.press(Qt::Key_Return);
        me.click({2, 0});
        COMPARE_TEXT(me.grid(), "P.d");
        QVERIFY(list->findItems("Letter", Qt::MatchExactly).isEmpty());
    }

    void everyFieldHasAnEditorAndLookingChangesNothing() {
        const Designer me(
            "P.", "TITLE-fr: Cour\nODD: 1\nLTIME: soon\nAGIL1: -3\nBACK: 13\nRSTRT: 1\nBODY:\n a\u00A0b \n#");
        for (const maze::Field& each : me.document().level().fields()) {
            auto* const widget = field<QWidget>(me, each.key);
            QVERIFY2(widget != nullptr, each.key.c_str());
            QVERIFY2(!widget->visibleRegion().isEmpty(), each.key.c_str());
            widget->setFocus();
        }
        me.press(Qt::Key_Escape);
        QCOMPARE(me.document().undoStack().count(), 0);
        QCOMPARE(field<QLineEdit>(me, "TITLE-fr")->text(), "Cour");
        QCOMPARE(field<QSpinBox>(me, "LTIME")->text(), "“soon”");
        QCOMPARE(field<QSpinBox>(me, "AGIL1")->value(), -3);
        QCOMPARE(field<QSpinBox>(me, "AGIL2")->text(), "never");
        QCOMPARE(field<QComboBox>(me, "BACK")->currentText(), "“13”");
        QCOMPARE(field<QComboBox>(me, "RSTRT")->currentText(), "Level starts afresh");
    }

    void editsInTheSheetAreUndoneFromTheSheet() {
        const Designer me("P.", "");
        me.click(field<QPlainTextEdit>(me, "BODY-de"));
        me.type("Eins: <b>\r#2\t");
        COMPARE_TEXT(me.value("BODY-de"), "Eins: <b>\n #2");
        me.click(field<QCheckBox>(me, "SCROLLX"), QPoint(6, 8));
        COMPARE_TEXT(me.value("SCROLLX"), "1");
        auto* const width = field<QSpinBox>(me, "LWID");
        me.click(width);
        me.press(Qt::Key_Up);
        me.press(Qt::Key_Up);
        COMPARE_TEXT(me.grid(), "P.  ");

        me.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(width->value(), 2);
        me.press(Qt::CTRL | Qt::Key_Z);
        me.press(Qt::CTRL | Qt::Key_Z);
        COMPARE_TEXT(bytesOf(me.document().level()), levelText("P."));
        QVERIFY(field<QPlainTextEdit>(me, "BODY-de")->toPlainText().isEmpty());
    }

    void typingInTheSheetGoesAsInAnyForm() {
        const Designer me("P.", "");
        me.click(field<QPlainTextEdit>(me, "BODY"));
        me.type("one");
        me.press(Qt::CTRL | Qt::Key_S);
        me.type(" two");
        me.click(field<QSpinBox>(me, "LTIME"));
        me.type("90\r");
        QVERIFY(me.page().view().hasFocus());
        me.click(field<QLineEdit>(me, "TITLE"));
        me.type("oops");
        me.press(Qt::Key_Escape);
        COMPARE_TEXT(me.value("BODY") + "|" + me.value("LTIME") + "|" + me.value("TITLE"), "one two|90|Test");
    }

    void problemsOfOneKindAreFixedInOneStep() {
        const Designer me("P.", "LIVE: 0,9\nKEYS: 0,9\nMINE: 0,9");
        QCOMPARE(me.find<editor::ProblemList>()->topLevelItemCount(), 1);
        me.click(me.find<editor::ProblemList>()->findChild<QToolButton*>());
        COMPARE_TEXT(bytesOf(me.document().level()), levelText("P."));
        QCOMPARE(me.document().undoStack().count(), 1);
    }

    void theWheelLeavesAFieldWithoutFocusAlone() {
        const Designer me("P.", "");
        auto* const width = field<QSpinBox>(me, "LWID");
        me.turnWheel(width, {10, 10}, {0, 120});
        COMPARE_TEXT(me.value("LWID"), "2");
        me.click(field<QSpinBox>(me, "LWID"));
        me.turnWheel(width, {10, 10}, {0, 120});
        COMPARE_TEXT(me.value("LWID"), "3");
    }

    void aRefusedValueSaysWhyAndIsPutBack() {
        const Designer me("P.", "AUTHOR: J\xFCrgen");
        auto* const title = field<QLineEdit>(me, "TITLE");
        me.click(title);
        title->insert(" €");
        me.press(Qt::Key_Return);
        QVERIFY(Designer::visibleText(me.page()).contains("Convert it to UTF-8 first"));
        QCOMPARE(title->text(), "Test");
    }

    void problemsFollowEditsAndButtonsFixThem() {
        const Designer me("P. ", "PILLMAX2: 5");
        const auto* const list = me.find<editor::ProblemList>();
        QCOMPARE(list->topLevelItemCount(), 0);
        me.chooseTile("Perry");
        me.click({2, 0});
        AWAIT_EQUAL(list->topLevelItemCount(), 1);

        me.click(list->viewport(), QPoint(60, 10));
        QVERIFY(me.find<QSpinBox>("PILLFREQ2")->hasFocus());
        me.clickButton("Set Pea frequency to 1 in 1");
        AWAIT_EQUAL(list->topLevelItemCount(), 0);
        QCOMPARE(me.find<QSpinBox>("PILLFREQ2")->text(), "1 in 1");
        me.press(Qt::CTRL | Qt::Key_Z);
        AWAIT_EQUAL(list->topLevelItemCount(), 1);
    }

    void aClickOnAProblemBringsItsCellIntoView() {
        const Designer me("P." + std::string(47, ' ') + "W", "");
        editor::EditView& view = me.page().view();
        view.setZoom(2);
        QVERIFY(!view.visibleBoard().contains(49.5, 0.5));
        me.click(me.find<editor::ProblemList>()->viewport(), QPoint(60, 10));
        QVERIFY(view.visibleBoard().contains(49.5, 0.5));
    }

    void aBrokenLevelOpensAndIsMendedFromTheList() {
        Designer me;
        me.open("broken.asx", "BACK:\n" + levelText("P.k"));
        me.click({0, 0});
        QVERIFY(Designer::visibleText(me.page()).contains("swallowed the level's grid"));
        me.clickButton("Remove the empty BACK");
        COMPARE_TEXT(me.grid(), "P.k");
        AWAIT(me.document().problems().empty());
    }
};

MAZE_SUITE(PanelsTest)
#include "panels_test.moc"
