#include "libmaze/challenge/edit/brushes.h"
#include "libmaze/challenge/edit/rooms.h"
#include "libmaze/challenge/entry_words.h"
#include "libmaze/challenge/fields.h"
#include "libmaze/challenge/questions/sums.h"
#include "libmaze/core/strings.h"

namespace maze::challenge {
namespace {

using enum Entry;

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
                all.back().group = groupOf(info);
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
        if (key == "formulaText") {
            const auto formula = formulaOf(room()[Entry::Formula]);
            return formula ? std::optional(schoolText(*formula)) : std::nullopt;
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
                if (isRenaming(stripped(value))) {
                    return renameSecret(edited, secret()->index, stripped(value));
                }
                return stripped(value) == Brush::newSecret ? write(edited, key, value)
                                                           : use(edited, Brush::Kind::Secret);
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

    /// Whether the room's secret gets a name that no other has.
    bool isRenaming(std::string_view name) const {
        const Secret* const named = maze().findSecret(name);
        return secret() != nullptr && !name.empty() && (named == nullptr || named == secret());
    }

    bool hasLockedDoor() const {
        return std::ranges::any_of(allDirections,
                                   [&](Direction wall) { return room()->door(wall) == Door::Locked; });
    }

    FieldGroup groupOf(const EntryInfo& info) const {
        if (info.entry == SolvedStatus || info.entry == FoundStatus) {
            return {"records", Text::tr("The program's records"), level_.isInProgress()};
        }
        if (info.entry == UnlockSecret) {
            return {"lock", Text::tr("Locked doors"), hasLockedDoor()};
        }
        if (info.part == 5 && info.wall) {
            const std::array labels{Text::tr("North wall"), Text::tr("East wall"), Text::tr("South wall"),
                                    Text::tr("West wall")};
            return {std::string(wordOf(*info.wall)), labels[static_cast<std::size_t>(*info.wall)], false};
        }
        return {std::to_string(info.part), nameOfPart(info.part), isProminent(info.part)};
    }

    /// The documented order, but for a few that read better elsewhere.
    static const std::vector<Entry>& sheetOrder() {
        static const auto order = [] {
            std::vector<Entry> all;
            std::ranges::transform(entries(), std::back_inserter(all), &EntryInfo::entry);
            for (const auto& [moved, before] :
                 {std::pair(Entry::Formula, AffectedByFactor), std::pair(ChallengePoints, ChallengeText),
                  std::pair(SecretName, SecretStatus), std::pair(UnlockSecret, ChallengeType),
                  std::pair(Scene, FoundStatus), std::pair(SceneFrequency, FoundStatus)}) {
                std::erase(all, moved);
                all.insert(std::ranges::find(all, before), moved);
            }
            for (const Direction wall : allDirections) {
                for (const Entry family : {Decoration1, Decoration2, ChestContents, ChestType, PassageType}) {
                    std::erase(all, onWall(family, wall));
                    all.insert(std::ranges::find(all, SecretName), onWall(family, wall));
                }
            }
            for (const Entry record : {SolvedStatus, FoundStatus}) {
                std::erase(all, record);
                all.push_back(record);
            }
            return all;
        }();
        return order;
    }

    /// What has no effect at present is left out.
    bool isShown(const EntryInfo& info) const {
        if (!room()->has(info.entry)) {
            return false;
        }
        const ChallengeKind challenge = room()->challenge();
        const bool isSet = !room()[info.entry].empty();
        switch (info.family) {
        case LeadsTo: return isSet || room()->door(info.wall.value()) != Door::None;
        case WordAnswer: return challenge == ChallengeKind::Word;
        case Ranges:
        case AffectedByFactor:
        case Entry::Formula: return challenge == ChallengeKind::Number;
        case ChallengeType:
        case SolvedStatus: return true;
        case UnlockSecret: return isSet || hasLockedDoor();
        case SecretStatus:
        case PassagesToAdd:
        case SceneSecret: return isSet || !room()[SecretName].empty();
        default: return info.part != 3 || challenge != ChallengeKind::None;
        }
    }

    bool isProminent(int part) const {
        const auto isSet = [&](const EntryInfo& info) {
            return info.part == part && info.entry != UnlockSecret && !room()[info.entry].empty();
        };
        // The map shows the passages and the looks, and the challenge should be in sight without scrolling.
        return part == 1 || part == 3 || (part != 2 && part != 5 && std::ranges::any_of(entries(), isSet));
    }

    /// `choices` keeps the lists that several fields share.
    Field fieldOf(const EntryInfo& info, std::map<int, std::vector<Choice>>& choices) const {
        const EntryWords words = wordsFor(info.family);
        Field field{.key = info.key,
                    .label = info.family == Passage ? words.label.arg(nameOf(*info.wall)) : words.label,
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
            field.defaultValue = std::string("0");
            field.minimum = std::numeric_limits<int>::min() + 1;
        } else if (info.family == SecretName || info.family == UnlockSecret) {
            if (info.family == UnlockSecret) {
                field.choices.push_back({"", Text::tr("No key")});
            }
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
        } else if (after == Entry::Formula) {
            add({.key = "formulaText",
                 .label = Text::tr("Or type it"),
                 .help = Text::tr("As at school, such as NUM1 + NUM2 × 3. It is put into the order in which "
                                  "the game gets the same result."),
                 .storedIn = {infoOf(Entry::Formula).label}});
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
            if (key == "formulaText") {
                return withTypedFormula(*room().file, accepted).and_then([&](const RoomFile::Values& values) {
                    return setValues(edited, index_, values);
                });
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
