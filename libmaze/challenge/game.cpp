#include "libmaze/challenge/game.h"

#include "libmaze/challenge/checks/kinds.h"
#include "libmaze/challenge/edit/brushes.h"
#include "libmaze/challenge/edit/new_maze.h"
#include "libmaze/challenge/format/folder.h"
#include "libmaze/challenge/format/json_form.h"
#include "libmaze/challenge/level.h"
#include "libmaze/core/json.h"
#include "libmaze/core/level_folders.h"

namespace maze::challenge {
namespace {

std::unique_ptr<maze::Level> levelOf(Maze maze) {
    return std::make_unique<Level>(std::move(maze));
}

class ChallengeMaze final : public Game, public LevelFolders {
public:
    std::string_view id() const override { return "challenge"; }
    std::string_view name() const override { return "Challenge Maze"; }
    std::string_view extension() const override { return {}; }
    std::span<const ProblemKind> problemKinds() const override { return kinds::all; }
    bool letsPlayerChoose(std::string_view setting) const override { return setting == "factor"; }
    bool goesByTurns() const override { return true; }

    bool recognises(const FileSet& files) const override {
        return std::ranges::any_of(files,
                                   [](const auto& file) { return numberOfRoomFile(file.first).has_value(); });
    }
    Result<std::unique_ptr<maze::Level>> read(FileSet files) const override {
        return levelOf(Maze(std::move(files)));
    }
    Result<std::unique_ptr<maze::Level>> fromJson(const Json& json) const override {
        return fromJsonForm(json).map(levelOf);
    }

    std::string_view fileExtension() const override { return ".txt"; }
    Text whyNoLevel() const override {
        return Text::tr("not a maze: the folder has no room files, such as 0001.txt");
    }

    std::optional<std::filesystem::path> folderOf(const std::filesystem::path& path) const override {
        return mazeFolderOf(path);
    }

    Result<std::unique_ptr<maze::Level>> readFolder(const std::filesystem::path& folder) const override {
        return readMazeFiles(folder).and_then([&](FileSet files) -> Result<std::unique_ptr<maze::Level>> {
            if (!recognises(files)) {
                return fail(Text::tr("not a maze: the folder has no room files"));
            }
            auto level = std::make_unique<Level>(Maze(std::move(files)), isPlayerFolder(folder));
            if (const auto root = DataFolder::rootAbove(folder)) {
                level->setData(std::make_shared<const DataFolder>(*root));
            }
            return level;
        });
    }

    Result<FileSet> ownFilesIn(const std::filesystem::path& folder) const override {
        return readMazeFiles(folder, false);
    }

    std::vector<Text> rollBackSave(const std::filesystem::path& folder) const override {
        // Opening the maze says what is wrong with a journal that cannot be used.
        return rollBackMazeSave(folder).value_or(Rollback()).report;
    }

    Result<std::vector<std::string>> foreignFilesAtRisk(const maze::Level& level,
                                                        const std::filesystem::path& folder) const override {
        return challenge::foreignFilesAtRisk(folder, Level::of(level).maze());
    }

    std::vector<Field> newLevelFields() const override {
        Field type{"roomType", FieldKind::Line, Text::tr("Room type"), Text::tr("How the first rooms look."),
                   "Stone Wall"};
        for (const std::string& name : namesFor(Media::RoomType, Maze(), nullptr)) {
            type.choices.push_back({name, Text::verbatim(name), {}, "0:" + name});
        }
        return {type};
    }

    Result<std::unique_ptr<maze::Level>> create(const FieldValues& values) const override {
        const auto type = values.find("roomType");
        return acceptFor(newLevelFields(), "roomType", type == values.end() ? "" : type->second)
            .and_then(starterMaze)
            .map(levelOf);
    }
};

} // namespace

const Game& game() {
    static const ChallengeMaze instance;
    return instance;
}

} // namespace maze::challenge
