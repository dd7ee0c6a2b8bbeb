#include "libmaze/mcminos/sets/set_checks.h"
#include "tests/support/files.h"
#include "tests/support/mcminos.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace testing;
using namespace maze::mcminos;
namespace fs = std::filesystem;

namespace {

constexpr std::string_view usualList =
    "; Easy ones\r\na/one ; first\r\na/two\r\n\r\n; Hard ones\r\nb/three ;; last";

struct Folder : QTemporaryDir {
    explicit Folder(std::string_view list = usualList) {
        for (const char* const name : {"a/one.asx", "a/two.asx", "b/three.asx"}) {
            fs::create_directories((root() / name).parent_path());
            writeInto(*this, name, levelText("P."));
        }
        writeInto(*this, "a/info", "name: Easy ; so they say\n");
        writeInto(*this, "b/info", "name: Hard\n");
        writeInto(*this, "list", list);
    }

    fs::path root() const { return path().toStdString(); }
    LevelSet set() const { return LevelSet::open(root()).value(); }
    std::string codes(const maze::MendOptions& options = {}) const {
        std::string all;
        for (const maze::SetFindings findings = checkAndMendSet(root(), options).value();
             const maze::Problem& problem : findings.problems) {
            all.append(all.empty() ? "" : " ").append(problem.kind.code);
        }
        return all;
    }
};

} // namespace

class SetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesMustSuitWindowsOnEverySystem() {
        const Folder folder;
        for (const char* const name : {"con", "Aux.old", "LPT1", "last.", "Two"}) {
            QVERIFY2(!folder.set().renaming("a/one", name), name);
            QVERIFY2(!folder.set().adding("a", name, levelText("P.")), name);
        }
        QVERIFY(!folder.set().adding("A", "new", levelText("P.")));
        QVERIFY(folder.set().renaming("a/one", "console"));

        LevelSet set = folder.set();
        QVERIFY(set.apply(set.renaming("a/one", "One").value()));
        COMPARE_TEXT(folder.codes(), "");
    }

    void aListThatWindowsWouldReadOtherwiseIsReported() {
        COMPARE_TEXT(Folder("a/one\na/Two\n").codes(), "set-level-missing set-level-unlisted");
        for (const char* const line : {"a/nul", "a/ONE", "A/other"}) {
            const std::string codes = Folder(std::string("a/one\na/two\n") + line).codes();
            QVERIFY2(codes.find("set-name-not-portable") != std::string::npos, line);
        }
    }

    void editsOfTheListKeepCommentsAndLineEnds() {
        const SetList list{std::string(usualList)};
        const auto items = list.items();
        COMPARE_TEXT(list.withSwapped(items[0], items[1]).value(),
                     replaced(std::string(usualList), "a/one ; first\r\na/two", "a/two\r\na/one ; first"));
        COMPARE_TEXT(list.without(items[0]).value(), replaced(std::string(usualList), "a/one ", ""));
        COMPARE_TEXT(list.withLevel("a/new").value(),
                     replaced(std::string(usualList), "a/two", "a/two\r\na/new"));
        COMPARE_TEXT(list.withLevel("c/new").value(), std::string(usualList) + "\r\nc/new\r\n");
        COMPARE_TEXT(list.withCategoryBefore("b", "a").value(),
                     "; Hard ones\r\nb/three ;; last\r\n\r\n; Easy ones\r\na/one ; first\r\na/two\r\n");
        const SetList bare("a/one ;\n");
        COMPARE_TEXT(bare.without(bare.items()[0]).value(), "");
    }

    void renamingMovesTheFileAndCanBeTakenBack() {
        const Folder folder;
        LevelSet set = folder.set();
        QVERIFY(!set.renaming("a/one", "../x"));
        QVERIFY(!set.renaming("a/one", "x;y"));
        QVERIFY(!set.apply(set.renaming("a/one", "two").value()));
        const SetEdit edit = set.renaming("a/one", "uno").value();
        QVERIFY(set.apply(edit));
        QVERIFY(fs::exists(folder.root() / "a/uno.asx"));
        COMPARE_TEXT(folder.codes(), "");
        QVERIFY(set.apply(edit.inverse()));
        QVERIFY(fs::exists(folder.root() / "a/one.asx"));
        COMPARE_TEXT(contentsOf(folder.root() / "list"), usualList);
        writeInto(folder, "list", "a/one\n");
        QVERIFY2(!set.apply(edit), "another program's list is not overwritten");
    }

    void addingNeverReplacesALevelAndInfoKeepsItsComments() {
        const Folder folder;
        LevelSet set = folder.set();
        QVERIFY(!set.adding("a", "one", levelText("P..")));
        QVERIFY(set.apply(set.adding("c", "four", levelText("P..")).value()));
        COMPARE_TEXT(folder.codes(), "set-info-missing");
        QVERIFY(set.apply(set.editOfInfo("a", {{"name", "Simple"}, {"end", "Done: well\nBye"}}).value()));
        const Level info(contentsOf(folder.root() / "a/info"));
        QVERIFY(bytesOf(info).find("name: Simple ; so they say") != std::string::npos);
        QVERIFY(info.value("end") == "Done: well\nBye");
    }

    void eachFaultIsFoundAndMended() {
        const std::string whole = "a/one\na/two\nb/three\n";
        for (const auto& [list, code] :
             std::map<std::string, std::string>{{whole + "a/gone", "set-level-missing"},
                                                {whole + "../x", "set-level-missing"},
                                                {whole + ";;", "set-line-invalid"},
                                                {"\xEF\xBB\xBF" + whole, "set-line-invalid"},
                                                {whole + " a/one", "set-level-duplicate"},
                                                {"a/one\n", "set-level-unlisted"}}) {
            const Folder folder(list);
            COMPARE_TEXT(folder.codes(), code);
            COMPARE_TEXT(folder.codes({.codes = {code}}), "");
        }
        COMPARE_TEXT(Folder("; nothing\n").codes(), "set-empty");
        COMPARE_TEXT(Folder(whole + "b/x/y").codes(), "set-path-unusual set-level-missing");
        for (const auto& [info, code] : std::map<std::string, std::string>{
                 {"name: A: B\n", "value-cut-at-colon"},
                 {"gfx: nothing\n", "symbol-unknown"},
                 {"nmae: A\n", "unknown-key"},
                 {"end:\nBye\n", "block-unterminated"},
                 {"name: \xE4\n", "legacy-encoding"},
                 {"end:\nBye\nname: A\nend-de:\nB\n#\n", "block-swallows-keys"}}) {
            const Folder folder;
            writeInto(folder, "a/info", info);
            COMPARE_TEXT(folder.codes(), code);
            COMPARE_TEXT(folder.codes({.codes = {code}}), "");
        }
    }
};

MAZE_SUITE(SetsTest)
#include "sets_test.moc"
