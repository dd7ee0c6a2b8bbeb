#pragma once

#include "libmaze/core/level.h"
#include "libmaze/core/rating.h"
#include "libmaze/core/solver.h"
#include "libmaze/gruntz/edit/draft.h"
#include "libmaze/gruntz/map_store.h"

namespace maze::gruntz {

/// A Gruntz map, or a Claw map, of which only the raw fields are understood.
class Level : public maze::Level, public TileMap, public Solvable, public Rateable {
public:
    explicit Level(Wwd wwd);

    /// `level` must be a map.
    static Level& of(maze::Level& level) { return dynamic_cast<Level&>(level); }
    static const Level& of(const maze::Level& level) { return dynamic_cast<const Level&>(level); }

    const Wwd& wwd() const { return store_.wwd(); }
    /// The file does not name its game, so this goes by its tiles and their folder.
    bool isGruntz() const;
    /// From 1 to 8, as the game takes it from the map's name; 1 if the game would refuse that.
    int area() const;
    /// Those of the main plane. References last until the next change.
    std::span<const Object> objects() const;
    /// There must be a main plane. The reference lasts until the next change.
    const Survey& survey() const { return store_.survey(); }

    /// Lets `operation` work on a draft, gives changed tiles their objects, and makes what differs. Fails for
    /// a Claw map.
    Result<Change> tryEdit(const std::function<Result<void>(Draft&)>& operation);
    Result<Change> edit(const std::function<void(Draft&)>& operation);
    /// Changes nothing else.
    Change replaceObject(std::size_t index, Object object);

    const Game& game() const override;
    std::unique_ptr<maze::Level> clone() const override { return std::make_unique<Level>(wwd()); }
    /// Fails unless the other has the same planes and is of the same game.
    Result<Change> replaceWith(const maze::Level& other) override;
    FileSet files() const override { return {{"", writeWwd(wwd())}}; }
    Json toJson() const override;
    Json info() const override;
    std::vector<Text> summary() const override;
    /// The game lists a map by its file's name.
    std::string title() const override { return {}; }
    std::vector<Field> fields() const override;
    std::optional<std::string> value(std::string_view key) const override;
    Result<Change> setValue(std::string_view key, std::string_view value) override;
    std::size_t objectCount() const override { return objects().size(); }
    Result<std::unique_ptr<LevelObject>> object(std::size_t index) override;
    std::vector<Problem> check(const CheckOptions& options) const override;
    Result<std::unique_ptr<Simulation>> play(const PlayOptions& options) const override;
    Solution solve(const SolveOptions& options) const override;
    bool solvesParts() const override { return isGruntz() && !survey().isBattlez(); }
    std::optional<Reach> reach() const override;
    std::optional<Topic> ratingTopic() const override;
    int usualRuns() const override;
    Result<Rating> rate(const RateOptions& options) const override;

    TileMap* tileMap() override { return this; }

    const TileSet& tileSet() const override;
    std::span<const Plane> planes() const override { return store_.planes(); }
    std::size_t mainPlane() const override { return store_.mainPlane(); }
    Size largestSize() const override { return {longestSide, longestSide}; }
    std::vector<CellEdit> plan(std::size_t plane, std::span<const CellEdit> edits) const override;
    Result<Change> paint(std::size_t plane, std::span<const CellEdit> edits) override;
    Result<Change> carry(std::size_t plane, std::span<const CellEdit> edits, std::span<const CellMove> moves,
                         bool copies) override;
    Result<Change> resize(Size size, Cell offset) override;

private:
    friend class MapStep;

    Result<void> requireGruntz() const;

    MapStore store_;
};

} // namespace maze::gruntz
