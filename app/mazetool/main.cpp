#include "app/mazetool/commands.h"

#include "app/mazetool/console.h"
#include "libmaze/core/saving.h"
#include "libmaze/games.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <cstdio>

namespace mazetool {
namespace {

constexpr const char* levelHelp = "A level, a maze's folder, or the JSON form of either";
constexpr const char* jsonHelp = "Print JSON, for scripts";
constexpr const char* forceHelp = "Replace what is at the output even if it is another kind of thing";
constexpr const char* forceInPlaceHelp =
    "Accepted as by every command that writes; this one only saves in place";

/// Adds a command and returns it with the arguments that it will be run with.
template <typename Arguments>
std::pair<CLI::App&, Arguments&> addCommand(CLI::App& app, Exit& exit, Exit (*run)(const Arguments&),
                                            const char* name, const char* description, const char* example) {
    const auto arguments = std::make_shared<Arguments>();
    CLI::App* const command = app.add_subcommand(name, description);
    command->footer(fmt::format("Example:\n  mazetool {} {}", name, example));
    command->callback([&exit, run, arguments] { exit = run(*arguments); });
    return {*command, *arguments};
}

std::string onlyMatchOf(const std::string& pattern) {
    const std::vector<std::string> matches = expandWildcards(pattern);
    if (matches.size() > 1) {
        throw CLI::ValidationError(
            fmt::format("{} matches {} files, and only one is wanted", pattern, matches.size()));
    }
    return matches.front();
}

/// Adds the name of a file that the command reads.
void addInput(CLI::App& command, const char* name, std::string& path, const char* help) {
    command.add_option(name, path, help)->required()->transform(onlyMatchOf);
}

void addNewCommand(CLI::App& app, Exit& exit) {
    auto [command, arguments] = addCommand(app, exit, newLevel, "new", "Make a level, as the New dialog does",
                                           "gruntz island.wwd area=3 mode=battlez width=48");
    std::vector<std::string> ids;
    std::string keysHelp = "KEY=VALUE, with the keys of";
    for (const maze::Game* const game : maze::games()) {
        ids.emplace_back(game->id());
        keysHelp += fmt::format("\n{}:", game->id());
        for (const maze::Field& field : game->newLevelFields()) {
            keysHelp += " " + field.key;
        }
    }
    command.add_option("GAME", arguments.game, "The game to make it for")
        ->required()
        ->transform(CLI::IsMember(ids, CLI::ignore_case));
    command.add_option("OUT", arguments.output, "JSON if it ends in .json, else the game's format")
        ->required();
    command.add_option("ASSIGNMENTS", arguments.assignments, keysHelp);
    CLI::Option* const questions = command
                                       .add_option("--questions", arguments.questions,
                                                   "Lay out a maze from this CSV file; without a header, its "
                                                   "columns are question, answer, points")
                                       ->transform(onlyMatchOf)
                                       ->excludes("ASSIGNMENTS");
    command.add_option("--seed", arguments.seed, "Which layout (1)")->needs(questions);
    command.add_flag("--keys", arguments.withKeys, "Add side branches with keys, and locked doors")
        ->needs(questions);
    command.add_flag("--force", arguments.force, forceHelp);
}

void addQuestionsCommand(CLI::App& app, Exit& exit) {
    auto [command, arguments] =
        addCommand(app, exit, questions, "questions", "Print a maze's questions as CSV, or read them back",
                   "\"My Maze\" --import questions.csv");
    addInput(command, "MAZE", arguments.path, "A maze's folder, or its JSON form");
    command
        .add_option("--import", arguments.import, "Put this table's rows into the maze, and save in place")
        ->transform(onlyMatchOf);
    command.add_flag("--force", forceInPlaceHelp);
    command.add_flag("--json", arguments.json, jsonHelp);
}

void addRateCommand(CLI::App& app, Exit& exit) {
    auto [command, arguments] = addCommand(
        app, exit, rate, "rate",
        "Play many runs, to see how hard a McMinos level or how fair a Battlez map is", "levels/ --runs 200");
    command.add_option("PATH", arguments.paths, "Levels, sets, or folders to search for levels")->required();
    command.add_option("--runs", arguments.runs, "How many for each level (100, or 60 matches)")
        ->check(CLI::Range(1, 100'000));
    command.add_option("--seed", arguments.seed, "The luck of the first run (1)");
    command.add_flag("--json", arguments.json, jsonHelp);
}

void addCommands(CLI::App& app, Exit& exit) {
    addNewCommand(app, exit);
    addQuestionsCommand(app, exit);
    addRateCommand(app, exit);
    {
        auto [command, arguments] =
            addCommand(app, exit, info, "info", "Show what a level holds", "yard.asx --json");
        addInput(command, "PATH", arguments.path, levelHelp);
        command.add_flag("--json", arguments.json, jsonHelp);
    }
    {
        auto [command, arguments] =
            addCommand(app, exit, check, "check", "List the problems of levels, and mend them",
                       "levels/ --fix --fix=deprecated-key");
        command.add_option("PATH", arguments.paths, "Levels, or folders to search for levels")->required();
        command.add_flag(
            fmt::format("--fix{{{}}}", CheckArguments::safeFixes), arguments.fixes,
            "Mend the errors and warnings that need no choice and lose nothing; --fix=CODE mends the "
            "problems with that code");
        command.add_flag("--hints", arguments.hints,
                         "Add the editor's notes on what may surprise a designer");
        command.add_flag("--force", forceInPlaceHelp);
        command.add_flag("--json", arguments.json, jsonHelp);
    }
    {
        auto [command, arguments] = addCommand(app, exit, set, "set", "Edit the fields of a level",
                                               "yard.asx \"TITLE=Act 1: Rocks\" MCSPEED=2 -o fast.asx");
        addInput(command, "PATH", arguments.path, levelHelp);
        command.add_option("ASSIGNMENTS", arguments.assignments, "KEY=VALUE sets a key; KEY= removes it")
            ->required();
        command
            .add_option("--object", arguments.object, "Edit this object of the main plane, counted from 0")
            ->check(CLI::Range(0, std::numeric_limits<int>::max()));
        command.add_option("--room", arguments.room, "Edit the room of a maze that has this number")
            ->transform([](const std::string& digits) {
                return digits.substr(std::min(digits.find_first_not_of('0'), digits.size() - 1));
            })
            ->excludes("--object");
        command.add_option("-o,--output", arguments.output, "Write here instead of in place");
        command.add_flag("--force", arguments.force, forceHelp);
    }
    {
        auto [command, arguments] =
            addCommand(app, exit, paint, "paint", "Paint cells or rectangles of a level",
                       "island.wwd --brush water 4,4:9,7 12,5");
        addInput(command, "PATH", arguments.path, "A McMinos level or a Gruntz map, or its JSON form");
        command
            .add_option("--brush", arguments.brush,
                        "A tile's name or code, or for Gruntz ground, second-ground, water, death, raise, "
                        "lower, wall, stairs or dock")
            ->required();
        command
            .add_option("PLACES", arguments.places,
                        "X,Y paints a cell, and X,Y:X,Y a filled rectangle; 0,0 is the top left")
            ->required();
        command.add_option("-o,--output", arguments.output, "Write here instead of in place");
        command.add_flag("--force", arguments.force, forceHelp);
    }
    {
        auto [command, arguments] = addCommand(
            app, exit, convert, "convert", "Convert between a game's format and JSON", "yard.asx yard.json");
        addInput(command, "IN", arguments.input, levelHelp);
        command.add_option("OUT", arguments.output, "JSON if it ends in .json, else the game's format")
            ->required();
        command.add_flag("--force", arguments.force, forceHelp);
    }
    {
        auto [command, arguments] =
            addCommand(app, exit, megaphones, "megaphones", "List a Gruntz map's megaphones in call order",
                       "island.wwd --renumber");
        addInput(command, "MAP", arguments.path, "A Gruntz map, or its JSON form");
        command.add_flag("--renumber", arguments.renumber,
                         "Number them from 1 in that order, and save in place");
        command.add_flag("--force", forceInPlaceHelp);
        command.add_flag("--json", arguments.json, jsonHelp);
    }
    {
        auto [command, arguments] = addCommand(app, exit, play, "play", "Run a replay and print the state",
                                               "yard.asx --replay win.json --verify");
        addInput(command, "PATH", arguments.path, levelHelp);
        addInput(command, "--replay", arguments.replay, "The replay file");
        command.add_flag("--verify", arguments.verify,
                         "Compare with the replay's checkpoints; exit 1 on a difference");
        command.add_flag("--json", arguments.json, jsonHelp);
    }
    {
        auto [command, arguments] = addCommand(app, exit, solve, "solve", "Look for a winning run",
                                               "yard.asx --seconds 30 -o yard.asx.win.json");
        addInput(command, "PATH", arguments.path, levelHelp);
        command.add_option("--seconds", arguments.seconds, "How long to search (10)")
            ->check(CLI::Range(0.0, 1e6));
        command.add_option("--seed", arguments.seed, "The luck to play with (1)");
        command.add_option("--from", arguments.from, "Gruntz: start the first grunt on the tile X,Y");
        command.add_option("--to", arguments.to, "Gruntz: get any grunt to the tile X,Y, instead of winning");
        command.add_flag("--documented", arguments.documented,
                         "Use the rules as documented, not as the game plays");
        command
            .add_option("--after", arguments.after,
                        "Gruntz: go on from the end of this replay, by its luck and rules")
            ->excludes("--from", "--seed", "--documented");
        command.add_option("-o,--output", arguments.output,
                           "Write the win, or else the best attempt, as a replay");
        command.add_flag("--force", arguments.force, forceHelp);
        command.add_flag("--json", arguments.json, jsonHelp);
    }
}

int run(std::vector<std::string> arguments) {
    CLI::App app("Inspects, checks, edits and plays maze levels.", "mazetool");
    app.set_version_flag("--version", "mazetool " MAZEWRIGHT_VERSION);
    app.footer("Example:\n  mazetool check levels/\n\n"
               "Exit status: 0 fine; 1 errors in a level, a replay differs, or no win was found; 2 bad usage "
               "or an unusable file.");
    app.require_subcommand(0, 1);
    // A path may start with a slash.
    app.allow_windows_style_options(false);
    Exit exit = Exit::Fine;
    addCommands(app, exit);
    try {
        // CLI11 takes them from the back.
        std::ranges::reverse(arguments);
        app.parse(arguments);
        if (app.get_subcommands().empty()) {
            throw CLI::RequiredError("A command");
        }
    } catch (const CLI::Success& success) {
        return app.exit(success);
    } catch (const CLI::ParseError& error) {
        exit = complain({maze::Text::tr("%1; see mazetool --help").arg(error.what()), 0, {}});
    }
    if (std::fflush(stdout) != 0) {
        exit = complain({maze::Text::tr("standard output cannot be written"), 0, {}});
    }
    return static_cast<int>(exit);
}

} // namespace

Exit complain(const maze::Error& error) {
    fmt::print(stderr, "mazetool: {}\n", error.describe().english());
    return Exit::Trouble;
}

} // namespace mazetool

int main(int argc, char** argv) {
    maze::survivePastFileSizeLimit();
    mazetool::keepLineEndsAsTheyAre();
    try {
        return mazetool::run(mazetool::argumentsOf({argv, static_cast<std::size_t>(argc)}));
    } catch (const std::exception& error) {
        static_cast<void>(std::fprintf(stderr, "mazetool: %s\n", error.what()));
        return static_cast<int>(mazetool::Exit::Trouble);
    }
}
