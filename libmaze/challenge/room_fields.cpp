#include "libmaze/challenge/edit/brushes.h"
#include "libmaze/challenge/edit/rooms.h"
#include "libmaze/challenge/fields.h"
#include "libmaze/core/strings.h"

namespace maze::challenge {
namespace {

using enum Entry;

struct Words {
    Text label;
    Text help = {};
    std::string_view topic = {};
};

/// A %1 in the label stands for the wall.
Words wordsFor(Entry family) {
    const Text record = Text::tr("The program's own record of a game in progress.");
    switch (family) {
    case RoomType: return {Text::tr("Room type"), Text::tr("Picks the background and the room's sounds.")};
    case Passage:
        return {Text::tr("%1"), Text::tr("Solving this room's challenge opens closed and hidden passages. A "
                                         "secret opens locked ones.")};
    case LeadsTo: return {Text::tr("   leads to"), Text::tr("The room behind this passage.")};
    case ChallengeType: return {Text::tr("Challenge")};
    case Challenger: return {Text::tr("Challenger"), Text::tr("Who poses the challenge.")};
    case ChallengeText:
        return {
            Text::tr("Question"),
            Text::tr("In a number challenge, NUM1, NUM2 and so on give way to the numbers that are drawn."),
            topic::question};
    case WordAnswer:
        return {Text::tr("Right answers"), Text::tr("Any one of them will do, in any letter case."),
                topic::answers};
    case Ranges:
        return {Text::tr("Numbers"), Text::tr("Drawn afresh each time that the challenge is met."),
                topic::ranges};
    case AffectedByFactor:
        return {Text::tr("Multiplied by the challenge factor"),
                Text::tr("Each player chooses a factor, to make the numbers harder."), topic::nums};
    case Entry::Formula:
        return {Text::tr("The answer is"), Text::tr("Worked strictly from top to bottom."), topic::formula};
    case SceneIntro: return {Text::tr("Cutscene before the question"), {}, topic::scene};
    case SceneWrong: return {Text::tr("Cutscene after a wrong answer"), {}, topic::scene};
    case SceneSolved: return {Text::tr("Cutscene after the right answer"), {}, topic::scene};
    case SolvedStatus: return {Text::tr("Solved status"), record};
    case ChallengePoints: return {Text::tr("Points"), Text::tr("For solving the challenge.")};
    case RoomPoints: return {Text::tr("Points"), Text::tr("For the first visit.")};
    case FoundStatus: return {Text::tr("Found status"), record};
    case FoundSound:
        return {Text::tr("Sound"), Text::tr("For the first visit: a path that starts from the Data folder.")};
    case FoundSoundTime: return {Text::tr("Then wait"), Text::tr("In seconds, such as 0.5.")};
    case Scene: return {Text::tr("Cutscene on entering"), {}, topic::scene};
    case SceneFrequency: return {Text::tr("Show it")};
    case Lighting: return {Text::tr("Lighting")};
    case Decoration1: return {Text::tr("%1 picture")};
    case Decoration2: return {Text::tr("%1 picture 2"), Text::tr("Drawn over the first.")};
    case SolvedDecoration:
        return {Text::tr("Once solved"), Text::tr("A decoration that appears when the challenge is solved.")};
    case SolvedDecorationWalls: return {Text::tr("On the walls"), {}, topic::walls};
    case ChestContents:
        return {Text::tr("%1 prize"),
                Text::tr("Won by solving the challenge. Its points are among the maze's own properties.")};
    case ChestType: return {Text::tr("%1 chest"), Text::tr("How the chest looks.")};
    case PassageType: return {Text::tr("%1 door"), Text::tr("How the passage looks and sounds.")};
    case SecretStatus: return {Text::tr("It is")};
    case SecretName:
        return {
            Text::tr("Secret kept"),
            Text::tr(
                "The player recovers it here, once it has been revealed. A new name makes a new secret.")};
    case PassagesToAdd:
        return {Text::tr("Passages that it adds"),
                Text::tr("Each sets one wall of one room. The way back needs its own."), topic::passages};
    case SceneSecret: return {Text::tr("Cutscene on recovering it"), {}, topic::scene};
    case UnlockSecret:
        return {Text::tr("Unlocked by"), Text::tr("Holding this secret opens the room's locked passages.")};
    case WebPage: return {Text::tr("Address"), Text::tr("It must start with www. or http://.")};
    }
    return {};
}

std::vector<Choice> keywordsFor(Entry family) {
    switch (family) {
    case Passage: {
        std::vector<Choice> choices{{"", nameOf(Door::None), {}, "passage-none"}};
        for (const Door door : allDoors) {
            choices.push_back(
                {std::string(wordOf(door)), nameOf(door), {}, "passage-" + asciiLower(wordOf(door))});
        }
        return choices;
    }
    case ChallengeType:
        return {{"", Text::tr("None")},
                {"Word", Text::tr("Word"), {}, "mark-word"},
                {"Number", Text::tr("Number"), {}, "mark-number"}};
    case SceneFrequency: return {{"", Text::tr("Every time")}, {"once", Text::tr("Once")}};
    case SecretStatus: return {{"", Text::tr("Not here")}, {"Here", Text::tr("Here")}};
    default: return {};
    }
}

std::string asKeyword(Entry family, std::string_view value) {
    const std::vector<Choice> keywords = keywordsFor(family);
    const auto found = std::ranges::find_if(
        keywords, [&](const Choice& choice) { return sameWord(choice.value, stripped(value)); });
    return found == keywords.end() ? std::string(value) : found->value;
}

Text nameOfPart(int part) {
    return std::array{Text::tr("Room"),        Text::tr("Passages"),         Text::tr("Challenge"),
                      Text::tr("On entering"), Text::tr("Looks and chests"), Text::tr("Secret"),
                      Text::tr("Web page")}[static_cast<std::size_t>(part - 1)];
}

class RoomFields final : public LevelObject {
public:
    RoomFields(Level& level, std::size_t index) : level_(level), index_(index) {}

    Text name() const override {
        const Text plain = Text::tr("Room %1").arg(room().name());
        if (room().number == entrance) {
            return Text::tr("%1, the entrance").arg(plain);
        }
        return maze().isExit(room().number) ? Text::tr("%1, an exit").arg(plain) : plain;
    }

    std::string shape() const override {
        std::string shown;
        for (const EntryInfo& info : entries()) {
            shown += isShown(info) ? '1' : '0';
        }
        return shown + (secret() != nullptr ? 's' : ' ');
    }

    std::vector<Field> fields() const override {
        if (!room()->lines()) {
            return {{.key = "text",
                     .kind = FieldKind::Paragraphs,
                     .label = Text::tr("The file's text"),
                     .help = {},
                     .group = {"text", {}},
                     .individual = true,
                     .readOnly = true}};
        }
        std::map<int, std::vector<Choice>> choices;
        std::vector<Field> all;
        for (const Entry entry : sheetOrder()) {
            if (const EntryInfo& info = infoOf(entry); isShown(info)) {
                all.push_back(fieldOf(info, choices));
                all.back().group = {std::to_string(info.part), nameOfPart(info.part), isProminent(info.part)};
                addCompanions(all, entry);
            }
        }
        return all;
    }

    std::optional<std::string> value(std::string_view key) const override {
        if (const EntryInfo* const info = entryWithKey(key)) {
            return room()[info->entry].empty() ? std::nullopt
                                               : std::optional(asKeyword(info->family, room()[info->entry]));
        }
        if (key == "number") {
            return std::to_string(static_cast<int>(room().number));
        }
        if (key == "exit") {
            return maze().exitKeyOf(room().number);
        }
        if (key == "secretChallenges" && secret() != nullptr) {
            return mazeValue(maze(), secretKey(secret()->index, "Challenges"));
        }
        std::string text;
        for (std::size_t line = 0; key == "text" && line < room()->file().size(); ++line) {
            text += room()->file()[line] + '\n';
        }
        return text.empty() ? std::nullopt : std::optional(text);
    }

    Result<Change> setValue(std::string_view key, std::string_view value) override {
        return level_.edit([&](Maze& edited) { return write(edited, key, value); });
    }

    Result<Change> editValue(std::string_view key, std::string_view value) override {
        const EntryInfo* const info = entryWithKey(key);
        const Entry family = info != nullptr ? info->family : RoomType;
        const Direction wall = info != nullptr ? info->wall.value_or(Direction::Up) : Direction::Up;
        const auto use = [&](Maze& edited, Brush::Kind kind) {
            return paint(edited, {kind, std::string(stripped(value))}, index_, wall, level_.data());
        };
        return level_.edit([&](Maze& edited) -> Result<void> {
            const Room* const target = edited.find(roomNumberOf(value));
            if (family == LeadsTo && target != nullptr) {
                edited.keepPositions();
                return join(edited, index_, wall, edited.indexOf(*target));
            }
            switch (family) {
            case ChallengeType: return use(edited, Brush::Kind::Challenge);
            case SecretName:
                return stripped(value) == "*" ? write(edited, key, value) : use(edited, Brush::Kind::Secret);
            case ChestContents: return use(edited, Brush::Kind::Chest);
            case Passage:
                return value.empty() ? clearPassage(edited, index_, wall) : write(edited, key, value);
            default: return write(edited, key, value);
            }
        });
    }

private:
    const Maze& maze() const { return level_.maze(); }
    const Room& room() const { return maze().rooms()[index_]; }
    const Secret* secret() const { return maze().findSecret(room()[SecretName]); }

    /// The documented order, but for a few that read better elsewhere.
    static const std::vector<Entry>& sheetOrder() {
        static const auto order = [] {
            std::vector<Entry> all;
            std::ranges::transform(entries(), std::back_inserter(all), &EntryInfo::entry);
            for (const auto& [moved, before] :
                 {std::pair(Entry::Formula, AffectedByFactor), std::pair(ChallengePoints, ChallengeText),
                  std::pair(SecretName, SecretStatus), std::pair(UnlockSecret, SecretName),
                  std::pair(Scene, FoundStatus), std::pair(SceneFrequency, FoundStatus)}) {
                std::erase(all, moved);
                all.insert(std::ranges::find(all, before), moved);
            }
            return all;
        }();
        return order;
    }

    /// What has no effect at present is left out, unless it holds something.
    bool isShown(const EntryInfo& info) const {
        if (!room()->has(info.entry) || !room()[info.entry].empty()) {
            return room()->has(info.entry);
        }
        const ChallengeKind challenge = room()->challenge();
        switch (info.family) {
        case LeadsTo: return room()->door(info.wall.value()) != Door::None;
        case WordAnswer: return challenge == ChallengeKind::Word;
        case Ranges:
        case AffectedByFactor:
        case Entry::Formula: return challenge == ChallengeKind::Number;
        case SolvedStatus:
        case FoundStatus: return level_.isInProgress();
        case SecretStatus:
        case PassagesToAdd:
        case SceneSecret: return !room()[SecretName].empty();
        default: return info.part != 3 || info.entry == ChallengeType || challenge != ChallengeKind::None;
        }
    }

    bool isProminent(int part) const {
        const auto isSet = [&](const EntryInfo& info) {
            return info.part == part && !room()[info.entry].empty();
        };
        const bool locked = std::ranges::any_of(
            allDirections, [&](Direction wall) { return room()->door(wall) == Door::Locked; });
        // The map shows the passages and the looks, and the challenge should be in sight without scrolling.
        return part == 1 || part == 3 || (part == 6 && locked) ||
               (part != 2 && part != 5 && std::ranges::any_of(entries(), isSet));
    }

    /// `choices` keeps the lists that several fields share.
    Field fieldOf(const EntryInfo& info, std::map<int, std::vector<Choice>>& choices) const {
        const Words words = wordsFor(info.family);
        Field field{.key = info.key,
                    .label = info.wall ? words.label.arg(nameOf(*info.wall)) : words.label,
                    .help = words.help,
                    .choices = keywordsFor(info.family),
                    .storedIn = {info.label},
                    .topic = words.topic};
        field.onlyChoices = !field.choices.empty();
        const auto shared = [&](int key, const auto& make) {
            return choices.contains(key) ? choices[key] : choices[key] = make();
        };
        if (info.family == LeadsTo) {
            field.kind = FieldKind::Integer;
            field.choices = shared(-1, [&] { return roomChoices(maze()); });
        } else if (info.family == ChallengePoints || info.family == RoomPoints) {
            field.kind = FieldKind::Integer;
            field.defaultValue = "0";
            field.minimum = std::numeric_limits<int>::min() + 1;
        } else if (info.family == SecretName || info.family == UnlockSecret) {
            for (const Secret& each : maze().secrets()) {
                field.choices.push_back({each.name,
                                         Text::verbatim(each.name),
                                         {},
                                         std::to_string(static_cast<int>(Media::Secret)) + ':' + each.name});
            }
            field.zeroLabel = Text::tr("none");
        } else if (const auto media = mediaOf(info.entry)) {
            field.choices = shared(static_cast<int>(*media), [&] { return nameChoices(*media, level_); });
            if (media == Media::Contents) {
                field.choices.push_back({"Empty", Text::verbatim("Empty"), {}, "chest-open"});
            }
        }
        return field;
    }

    Field numberField() const {
        const int digits = std::min(9, static_cast<int>(maze().nameWidth()));
        return {.key = "number",
                .kind = FieldKind::Integer,
                .label = Text::tr("Room number"),
                .help = Text::tr("Every reference follows. If the number is taken, the two rooms swap. Room "
                                 "1 is the entrance."),
                .minimum = 1,
                .maximum = parseInteger(std::string(static_cast<std::size_t>(digits), '9')).value(),
                .individual = true};
    }

    Field exitField() const {
        Field field{.key = "exit",
                    .label = Text::tr("Exit"),
                    .help = Text::tr("Entering an exit ends the maze."),
                    .choices = {{"", Text::tr("No")}},
                    .onlyChoices = true,
                    .individual = true};
        for (const Field& exit : mazeFields(level_)) {
            if (exit.group.id == "exits") {
                field.choices.push_back({exit.key, exit.label, {}, "mark-exit"});
            }
        }
        return field;
    }

    /// What belongs on the sheet but is not in the room's file.
    void addCompanions(std::vector<Field>& all, Entry after) const {
        const FieldGroup group = all.back().group;
        const auto add = [&](Field field) { all.emplace_back(std::move(field)).group = group; };
        if (after == RoomType) {
            add(numberField());
            add(exitField());
        } else if (after == SecretStatus && secret() != nullptr) {
            add({.key = "secretChallenges",
                 .label = Text::tr("Revealed by the challenges in"),
                 .help = Text::tr("It stays invisible until all of these are solved."),
                 .storedIn = {"Secrets.txt"},
                 .topic = topic::rooms,
                 .individual = true});
        }
    }

    Result<void> write(Maze& edited, std::string_view key, std::string_view value) const {
        if (const EntryInfo* const info = entryWithKey(key)) {
            std::map<int, std::vector<Choice>> choices;
            Field field = fieldOf(*info, choices);
            // The real program may know more words for these two than we do.
            field.onlyChoices =
                field.onlyChoices && info->family != SceneFrequency && info->family != SecretStatus;
            return field.accept(asKeyword(info->family, stripped(value)))
                .and_then([&](const std::string& accepted) -> Result<void> {
                    if (info->family == FoundSoundTime && !accepted.empty() &&
                        numberOf(accepted).value_or(-1) < 0) {
                        return fail(Text::tr("%1 must be a number of seconds, such as 0.5.").arg(key));
                    }
                    return setValues(
                        edited, index_,
                        {{info->entry, info->family == LeadsTo ? roomListFor(edited, accepted) : accepted}});
                });
        }
        return acceptFor(fields(), key, value).and_then([&](const std::string& accepted) -> Result<void> {
            if (key == "number") {
                return renumber(edited, index_, roomNumberOf(accepted).value_or(room().number));
            }
            if (key == "exit") {
                return setExit(edited, index_, accepted);
            }
            if (key == "text") {
                return fail(Text::tr("This room's layout was not recognised, so it is never rewritten."));
            }
            return setSetting(edited, SideFile::Secrets, secretKey(secret()->index, "Challenges"),
                              roomListFor(edited, accepted));
        });
    }

    Level& level_;
    std::size_t index_;
};

} // namespace

std::unique_ptr<LevelObject> roomFields(Level& level, std::size_t index) {
    return std::make_unique<RoomFields>(level, index);
}

} // namespace maze::challenge
