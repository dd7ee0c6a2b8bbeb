#include "libmaze/challenge/fields.h"

#include "libmaze/challenge/edit/brushes.h"
#include "libmaze/challenge/edit/rooms.h"

namespace maze::challenge {
namespace {

void addExits(std::vector<Field>& fields, const Maze& maze) {
    const std::array labels{Text::tr("Best exit"), Text::tr("Middle exit"), Text::tr("Lowest exit")};
    for (std::size_t index = 0; const Setting& exit : maze.settings(SideFile::Finish).all()) {
        if (exit.line >= 0) {
            fields.push_back({.key = exit.key,
                              .kind = FieldKind::Integer,
                              .label = index < labels.size() ? labels[index] : Text::tr("Further exit"),
                              .help = Text::tr("Entering this room ends the maze."),
                              .choices = roomChoices(maze),
                              .group = {"exits", Text::tr("Exits")}});
        }
        ++index;
    }
}

void addScoring(std::vector<Field>& fields, const Level& level) {
    const Settings& scoring = level.maze().settings(SideFile::Scoring);
    const FieldGroup group{"scoring", Text::tr("Scoring")};
    const auto isLocated = [&](const std::string& key) {
        return scoring.find(key) == nullptr || scoring.find(key)->line >= 0;
    };
    if (isLocated("showHint")) {
        fields.push_back(
            {.key = "showHint",
             .kind = FieldKind::Flag,
             .label = Text::tr("Hints"),
             .help = Text::tr("After a wrong number, the player hears whether the answer is more or less."),
             .group = group});
    }
    // A blank one at the end adds a prize.
    const std::size_t prizes = scoring.canGrow() ? scoring.count() + 1 : scoring.count();
    for (std::size_t index = 0; index < prizes; ++index) {
        if (isLocated(chestKey(index))) {
            fields.push_back({.key = chestKey(index),
                              .label = Text::tr("Prize %1").arg(index + 1),
                              .help = Text::tr("Something that chests can hold."),
                              .zeroLabel = Text::tr("none"),
                              .choices = nameChoices(Media::Contents, level),
                              .group = group});
        }
        if (index < scoring.count() && isLocated(chestKey(index, true))) {
            fields.push_back({.key = chestKey(index, true),
                              .kind = FieldKind::Integer,
                              .label = Text::tr("Its points"),
                              .help = {},
                              .defaultValue = "0",
                              .minimum = std::numeric_limits<int>::min() + 1,
                              .group = group});
        }
    }
}

void addSecrets(std::vector<Field>& fields, const Level& level) {
    const Settings& secrets = level.maze().settings(SideFile::Secrets);
    const std::vector<Choice> names = level.data() != nullptr && level.data()->knows(Media::Secret)
                                          ? nameChoices(Media::Secret, level)
                                          : std::vector<Choice>();
    for (std::size_t index = 0; index < secrets.count(); ++index) {
        const FieldGroup group{secretKey(index, ""), Text::tr("Secret %1").arg(index + 1),
                               secrets.count() <= 3};
        fields.push_back(
            {.key = secretKey(index),
             .label = Text::tr("Name"),
             .help =
                 Text::tr("Renaming changes every room that names it. Emptying the name deletes the secret."),
             .choices = names,
             .group = group});
        fields.push_back({.key = secretKey(index, "Challenges"),
                          .label = Text::tr("Revealed by the challenges in"),
                          .help = Text::tr("It stays invisible until all of these are solved."),
                          .group = group,
                          .topic = topic::rooms});
        fields.push_back({.key = secretKey(index, "CutSceneMustBeMet"),
                          .label = Text::tr("Cutscene before each of them"),
                          .help = {},
                          .group = group,
                          .topic = topic::scene});
    }
    fields.push_back(
        {.key = "newSecret",
         .label = Text::tr("Name"),
         .help = Text::tr("A secret is an object that lies in a room, and can unlock doors or add passages."),
         .choices = names,
         .group = {"newSecret", Text::tr("New secret")}});
}

std::optional<SideFile> fileWith(const Maze& maze, std::string_view key) {
    const auto found = std::ranges::find_if(
        allSideFiles, [&](SideFile file) { return maze.settings(file).find(key) != nullptr; });
    return found == allSideFiles.end() ? std::nullopt : std::optional(*found);
}

} // namespace

std::vector<Choice> roomChoices(const Maze& maze) {
    std::vector<Choice> choices{{"", Text::tr("None")}};
    for (const Room& room : maze.rooms()) {
        choices.push_back({room.name(), Text::verbatim(room.name())});
    }
    std::ranges::sort(choices, {}, [](const Choice& choice) { return roomNumberOf(choice.value); });
    return choices;
}

std::vector<Choice> nameChoices(Media media, const Level& level) {
    std::vector<Choice> choices;
    for (const std::string& name : namesFor(media, level.maze(), level.data())) {
        choices.push_back(
            {name, Text::verbatim(name), {}, std::to_string(static_cast<int>(media)) + ':' + name});
    }
    return choices;
}

std::string roomListFor(const Maze& maze, std::string_view list) {
    std::vector<std::string> items = itemsOf(list);
    for (std::string& item : items) {
        const auto number = roomNumberOf(item);
        item = number ? valueFor(maze, *number) : item;
    }
    return joined(items);
}

std::vector<Field> mazeFields(const Level& level) {
    std::vector<Field> fields;
    addExits(fields, level.maze());
    addScoring(fields, level);
    addSecrets(fields, level);
    return fields;
}

std::optional<std::string> mazeValue(const Maze& maze, std::string_view key) {
    const auto file = fileWith(maze, key);
    const std::string value(file ? maze.settings(*file)[key] : "");
    if (key == "showHint") {
        return sameWord(value, "Yes") ? "1" : "0";
    }
    return value.empty() ? std::nullopt : std::optional(value);
}

Result<void> setMazeValue(Maze& maze, std::span<const Field> fields, std::string_view key,
                          std::string_view value) {
    return acceptFor(fields, key, value)
        .and_then(storable)
        .and_then([&](const std::string& accepted) -> Result<void> {
            const auto file = fileWith(maze, key);
            if (!file && accepted.empty()) {
                return Result<void>();
            }
            if (!file) {
                return key == "newSecret" ? addSecret(maze, accepted) : addChestContents(maze, accepted, "0");
            }
            if (key == "showHint") {
                return setSetting(maze, *file, key, accepted == "1" ? "Yes" : "No");
            }
            if (file == SideFile::Secrets && key.ends_with("Name")) {
                const Settings& secrets = maze.settings(*file);
                return renameSecret(
                    maze, static_cast<std::size_t>(secrets.find(key) - secrets.all().data()) / 3, accepted);
            }
            return setSetting(maze, *file, key,
                              file == SideFile::Finish || key.ends_with("Challenges")
                                  ? roomListFor(maze, accepted)
                                  : accepted);
        });
}

} // namespace maze::challenge
