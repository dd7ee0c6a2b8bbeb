#include "editor/games/challenge/value_editors.h"

#include "editor/common/words.h"
#include "editor/document/subject.h"
#include "editor/games/challenge/maze_edits.h"
#include "editor/games/challenge/question_editor.h"
#include "editor/panels/rows_editor.h"
#include "libmaze/challenge/edit/rooms.h"
#include "libmaze/challenge/fields.h"
#include "libmaze/challenge/questions/table.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace editor::challenge {
namespace {

using namespace maze::challenge;
using Row = RowsForm::Row;
using Choices = RowsForm::Choices;
using Rows = QList<Row>;
using Kind = RowsForm::Column::Kind;

QStringList partsOf(std::string_view value, char separator) {
    QStringList parts;
    for (const std::string& item : itemsOf(value, separator)) {
        parts << toQString(item);
    }
    return parts;
}

/// For forms whose items stand alone between bars. An item that comes out empty is left out.
void setItems(RowsForm& form, const std::function<std::optional<Row>(const QString&)>& read,
              const std::function<QString(const Row&)>& write) {
    form.parse = [read](const std::string& value) -> std::optional<Rows> {
        Rows rows;
        for (const QString& item : partsOf(value, '|')) {
            const auto row = read(item);
            if (!row) {
                return std::nullopt;
            }
            rows << *row;
        }
        return rows;
    };
    form.join = [write](const Rows& rows) {
        QStringList items;
        std::ranges::transform(rows, std::back_inserter(items), write);
        items.removeAll(QString());
        return items.join(u'|');
    };
}

/// Each row has an operator and a NUM. The first row's operator is not shown, and does not count.
Formula formulaIn(const Rows& rows) {
    const auto numIn = [](const Row& row) {
        const std::vector<int> nums = numsIn(row[1].toStdString());
        return nums.empty() ? 1 : nums.front();
    };
    Formula formula{.first = numIn(rows.first()), .steps = {}};
    for (const Row& row : rows.sliced(1)) {
        const auto* const word = std::ranges::find(operatorWords, row[0].toStdString());
        if (word == operatorWords.end()) {
            formula.steps.push_back({.op = Operator::WholeNumber, .num = 0});
        } else {
            formula.steps.push_back(
                {.op = static_cast<Operator>(word - operatorWords.begin()), .num = numIn(row)});
        }
    }
    return formula;
}

class Forms {
    Q_DECLARE_TR_FUNCTIONS(editor::challenge::Forms)

public:
    explicit Forms(Document& document) : document_(&document) {}

    std::optional<RowsForm> forTopic(std::string_view name) const {
        const Forms self = *this;
        if (name == topic::answers) {
            return list({Kind::Text, tr("Answer")}, tr("Add an answer"));
        }
        if (name == topic::nums) {
            return list({Kind::Choice, {}, [self] { return self.nums(); }}, tr("Add a number"));
        }
        if (name == topic::walls) {
            return list({Kind::Choice, {}, walls}, tr("Add a wall"));
        }
        if (name == topic::rooms) {
            return list({Kind::Choice, {}, [self] { return self.rooms(true); }}, tr("Add a room"));
        }
        if (name == topic::ranges || name == topic::formula) {
            return name == topic::ranges ? ranges() : formula();
        }
        if (name == topic::scene || name == topic::passages) {
            return name == topic::scene ? scene() : passages();
        }
        return std::nullopt;
    }

    QString samples() const {
        if (!sameWord(value(Entry::ChallengeType), "Number")) {
            return {};
        }
        const std::array values{value(Entry::ChallengeText), value(Entry::Ranges), value(Entry::Formula)};
        maze::Random random(1);
        QStringList lines;
        for (int count = 0; count < 2; ++count) {
            const auto drawn = NumberChallenge{values[0], values[1], "", values[2]}.draw(random, 1);
            if (!drawn) {
                return toQString(drawn.error().cause);
            }
            lines << tr("%1  →  %2").arg(toQString(drawn->text), toQString(textOf(drawn->answer)));
        }
        return lines.join(u'\n');
    }

private:
    const Maze& maze() const { return Level::of(document_->level()).maze(); }
    std::string value(Entry entry) const { return Subject(*document_).value(infoOf(entry).key).value_or(""); }

    Choices nums() const {
        Choices all;
        for (qsizetype number = 1; number <= partsOf(value(Entry::Ranges), '|').size(); ++number) {
            all.emplaceBack(QStringLiteral("NUM%1").arg(number), QStringLiteral("NUM%1").arg(number));
        }
        return all;
    }

    static Choices walls() {
        Choices all;
        for (const maze::Direction wall : maze::allDirections) {
            all.emplaceBack(toQString(nameOf(wall)), toQString(wordOf(wall)));
        }
        return all;
    }

    Choices rooms(bool onlyChallenges) const {
        std::map<RoomNumber, QString> sorted;
        for (const Room& room : maze().rooms()) {
            if (!onlyChallenges || room->challenge() != ChallengeKind::None) {
                sorted.emplace(room.number, tr("Room %1").arg(toQString(room.name())));
            }
        }
        Choices all;
        const std::size_t width = maze().valueWidth();
        for (const auto& [number, label] : sorted) {
            all.emplaceBack(label, toQString(padded(number, width)));
        }
        return all;
    }

    static RowsForm list(const RowsForm::Column& column, const QString& addText) {
        RowsForm form{{column}, addText, "|", {}, {}, [column](qsizetype count) {
                          const Choices all = column.choices ? column.choices() : Choices();
                          return Row{all.isEmpty() ? QString() : all[count % all.size()].second};
                      }};
        setItems(
            form, [](const QString& item) { return Row{item}; },
            [](const Row& row) { return row.first().trimmed(); });
        return form;
    }

    static RowsForm ranges() {
        RowsForm form{{{Kind::Caption, QStringLiteral("NUM%1")},
                       {Kind::Text, tr("from")},
                       {Kind::Text, tr("to")},
                       {Kind::Check, tr("decimal")}},
                      tr("Add a number"),
                      "|~",
                      {},
                      {},
                      [](qsizetype) { return Row{{}, "1", "9", {}}; }};
        setItems(
            form,
            [](const QString& item) -> std::optional<Row> {
                const auto range = RangeText::of(item.toStdString());
                if (!range) {
                    return std::nullopt;
                }
                return Row{{}, toQString(range->low), toQString(range->high), range->decimal ? "1" : ""};
            },
            [](const Row& row) {
                const RangeText range{.low = row[1].trimmed().toStdString(),
                                      .high = row[2].trimmed().toStdString(),
                                      .decimal = !row[3].isEmpty()};
                return toQString(range.text());
            });
        return form;
    }

    RowsForm formula() const {
        const Forms self = *this;
        const auto operators = [] {
            return Choices{{tr("+  plus"), "PLUS"},
                           {tr("−  minus"), "MINUS"},
                           {tr("×  times"), "TIMES"},
                           {tr("÷  divided by"), "DIVIDEDBY"},
                           {tr("remainder by"), "REMAINDER"},
                           {tr("whole times of"), "GETWHOLENUMBER"},
                           {tr("without its fraction"), "CUT"}};
        };
        RowsForm form{
            {{Kind::Choice, {}, operators, false, [](qsizetype index, const Row&) { return index > 0; }},
             {Kind::Choice,
              {},
              [self] { return self.nums(); },
              false,
              [](qsizetype index, const Row& row) { return index == 0 || row[0] != u"CUT"; }}},
            tr("Add a step"),
            {},
            {},
            {},
            [self](qsizetype count) {
                return Row{"PLUS", QStringLiteral("NUM%1").arg(
                                       std::max<qsizetype>(1, std::min(count + 1, self.nums().size())))};
            }};
        form.parse = [](const std::string& value) -> std::optional<Rows> {
            const auto parsed = formulaOf(value);
            if (!parsed) {
                return value.empty() ? std::optional(Rows()) : std::nullopt;
            }
            Rows rows{{"PLUS", QStringLiteral("NUM%1").arg(parsed->first)}};
            for (const Formula::Step& step : parsed->steps) {
                rows << Row{step.num == 0 ? "CUT"
                                          : toQString(operatorWords[static_cast<std::size_t>(step.op)]),
                            QStringLiteral("NUM%1").arg(std::max(1, step.num))};
            }
            return rows;
        };
        form.join = [](const Rows& rows) {
            return rows.isEmpty() ? QString() : toQString(formulaIn(rows).text());
        };
        return form;
    }

    static RowsForm scene() {
        const auto instructions = [] {
            return Choices{{tr("Write on the chalkboard"), "CHALKBOARD"},
                           {tr("Play a sound"), "SOUND"},
                           {tr("Show a picture over the challenger"), "CHALLENGER-TOP-IMAGE"},
                           {tr("Show an animation"), "GAME-TOP-ANIM"},
                           {tr("Another instruction"), ""}};
        };
        RowsForm form{{{Kind::Choice, {}, instructions}, {Kind::Paragraph, tr("Text or file"), {}, true}},
                      tr("Add an action"),
                      "|",
                      {},
                      {},
                      [](qsizetype) { return Row{"CHALKBOARD", {}}; }};
        setItems(
            form, [](const QString& item) { return Row{item.section(u'~', 0, 0), item.section(u'~', 1)}; },
            [](const Row& row) {
                return row[0].isEmpty() || row[1].trimmed().isEmpty() ? row[0] + row[1].trimmed()
                                                                      : row[0] + u'~' + row[1].trimmed();
            });
        return form;
    }

    /// One that does no harm until it is changed: from a blank wall of the secret's room to another room.
    Row freshPassage() const {
        const auto selected = document_->selection().objects();
        const Room& room = maze().rooms()[selected.empty() ? 0 : selected.front()];
        const Room& other = &room == &maze().rooms().front() ? maze().rooms().back() : maze().rooms().front();
        const maze::Direction wall = std::ranges::min(
            maze::allDirections, {}, [&](maze::Direction each) { return room->door(each) != Door::None; });
        return {toQString(valueFor(maze(), room.number)),
                toQString(wordOf(wall)),
                "Open",
                {},
                toQString(valueFor(maze(), other.number)),
                {}};
    }

    RowsForm passages() const {
        const Forms self = *this;
        const auto allRooms = [self] { return self.rooms(false); };
        const auto doors = [] {
            Choices all;
            for (const Door door : allDoors) {
                all.emplaceBack(toQString(nameOf(door)), toQString(wordOf(door)));
            }
            return all;
        };
        // The passage's type rides along as a sixth value.
        RowsForm form{{{Kind::Choice, tr("In room"), allRooms},
                       {Kind::Choice, tr("Wall"), walls},
                       {Kind::Choice, tr("State"), doors, true},
                       {Kind::Caption, QStringLiteral("→")},
                       {Kind::Choice, tr("Leads to"), allRooms}},
                      tr("Add a passage"),
                      {},
                      {},
                      {},
                      [self](qsizetype) { return self.freshPassage(); }};
        setItems(
            form,
            [self](const QString& item) -> std::optional<Row> {
                const auto added = addedPassageOf(item.toStdString());
                if (!added) {
                    return std::nullopt;
                }
                return Row{toQString(valueFor(self.maze(), added->room)),
                           toQString(wordOf(added->wall)),
                           toQString(wordOf(added->door)),
                           {},
                           toQString(valueFor(self.maze(), added->target)),
                           toQString(added->type)};
            },
            [](Row row) {
                row.removeAll(QString());
                return row.join(u'~');
            });
        return form;
    }

    Document* document_;
};

} // namespace

FieldEditor* createValueEditor(Document& document, const maze::Field& field, FieldEditor::Setter set,
                               QWidget* parent) {
    if (field.topic == topic::question) {
        const auto adoptRanges = [&document] {
            if (const auto selected = document.selection().objects(); selected.size() == 1) {
                editMaze(document, Forms::tr("Make It a Sum"),
                         [&](Maze& edited) { return adoptTypedRanges(edited, selected.front()); });
            }
        };
        return new QuestionEditor(
            field, std::move(set), [forms = Forms(document)] { return forms.samples(); }, adoptRanges,
            parent);
    }
    auto form = Forms(document).forTopic(field.topic);
    return form ? new RowsEditor(field, std::move(*form), std::move(set), parent) : nullptr;
}

} // namespace editor::challenge
