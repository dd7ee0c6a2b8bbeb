#pragma once

#include "libmaze/challenge/format/data_folder.h"
#include "libmaze/challenge/format/maze.h"
#include "libmaze/core/solver.h"

namespace maze::challenge {

/// A maze. Its objects are its rooms.
class Level final : public maze::Level, public Solvable {
public:
    explicit Level(Maze maze, bool inProgress = false) : maze_(std::move(maze)), inProgress_(inProgress) {}

    /// `level` must be a maze.
    static Level& of(maze::Level& level) { return dynamic_cast<Level&>(level); }
    static const Level& of(const maze::Level& level) { return dynamic_cast<const Level&>(level); }

    /// References into it last until the next change.
    const Maze& maze() const { return maze_; }
    /// Whether it is a player's copy of a game.
    bool isInProgress() const { return inProgress_; }
    /// Null if none is known. It is no part of the maze.
    const DataFolder* data() const { return data_.get(); }
    /// So setting it is no edit.
    void setData(std::shared_ptr<const DataFolder> data) const { data_ = std::move(data); }

    /// Lets `operation` work on a copy, and takes that if it succeeds.
    Result<Change> edit(const std::function<Result<void>(Maze&)>& operation);

    const Game& game() const override;
    std::unique_ptr<maze::Level> clone() const override { return std::make_unique<Level>(*this); }
    Result<Change> replaceWith(const maze::Level& other) override;
    FileSet files() const override { return maze_.files(); }
    Result<void> writeFolder(const std::filesystem::path& folder, bool isCopy) const override;
    Json toJson() const override;
    Json info() const override;
    std::vector<Text> summary() const override;
    /// The program lists a maze by its folder's name.
    std::string title() const override { return {}; }
    std::vector<Field> fields() const override;
    std::optional<std::string> value(std::string_view key) const override;
    Result<Change> setValue(std::string_view key, std::string_view value) override;
    std::size_t objectCount() const override { return maze_.rooms().size(); }
    Result<std::unique_ptr<LevelObject>> object(std::size_t index) override;
    Result<std::unique_ptr<LevelObject>> room(int number) override;
    std::vector<Problem> check(const CheckOptions& options) const override;
    Result<std::unique_ptr<Simulation>> play(const PlayOptions& options) const override;
    Solution solve(const SolveOptions& options) const override;

private:
    class Swap;

    Maze maze_;
    bool inProgress_;
    mutable std::shared_ptr<const DataFolder> data_;
};

} // namespace maze::challenge
