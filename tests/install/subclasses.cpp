// A program's own classes, as it could write them for release 0.1.0. They must go on compiling.
#include <libmaze/core/tile_map.h>
#include <libmaze/games.h>

#include <type_traits>

namespace outside {

using namespace maze;

class OwnLevel : public Level {
    std::vector<Field> fields() const override;
    std::optional<std::string> value(std::string_view key) const override;
    Result<Change> setValue(std::string_view key, std::string_view value) override;
    const Game& game() const override;
    std::unique_ptr<Level> clone() const override;
    Result<Change> replaceWith(const Level& other) override;
    FileSet files() const override;
    Json toJson() const override;
    Json info() const override;
    std::vector<Text> summary() const override;
    std::string title() const override;
    std::vector<Problem> check(const CheckOptions& options) const override;
    Result<std::unique_ptr<Simulation>> play(const PlayOptions& options) const override;
    TileMap* tileMap() override;
};

class OwnGame : public Game {
    std::string_view id() const override;
    std::string_view name() const override;
    std::string_view extension() const override;
    std::span<const ProblemKind> problemKinds() const override;
    bool recognises(const FileSet& files) const override;
    Result<std::unique_ptr<Level>> read(FileSet files) const override;
    Result<std::unique_ptr<Level>> fromJson(const Json& json) const override;
    std::vector<Field> newLevelFields() const override;
    Result<std::unique_ptr<Level>> create(const FieldValues& values) const override;
};

class OwnTileMap : public TileMap {
    const TileSet& tileSet() const override;
    std::span<const Plane> planes() const override;
    std::size_t mainPlane() const override;
    Size largestSize() const override;
    std::vector<CellEdit> plan(std::size_t plane, std::span<const CellEdit> edits) const override;
    Result<Change> paint(std::size_t plane, std::span<const CellEdit> edits) override;
    Result<Change> resize(Size size, Cell offset) override;
};

class OwnTileSet : public TileSet {
    std::span<const TileKind> kinds() const override;
    TileKind describe(TileId tile) const override;
    TileId blank() const override;
    TileId firstBrush() const override;
    TileId transformed(TileId tile, Transform transform) const override;
    std::string toText(const Stamp& stamp) const override;
    Result<Stamp> fromText(std::string_view text) const override;
};

class OwnSimulation : public Simulation {
    std::unique_ptr<Simulation> clone() const override;
    int ticksPerSecond() const override;
    Tick tick() const override;
    Outcome outcome() const override;
    Result<void> input(const Json& input) override;
    void step() override;
    Json snapshot() const override;
    std::span<const Notice> notices() const override;
    std::vector<Sighting> sightings() const override;
    std::size_t weight() const override;
};

static_assert(!std::is_abstract_v<OwnLevel>);
static_assert(!std::is_abstract_v<OwnGame>);
static_assert(!std::is_abstract_v<OwnTileMap>);
static_assert(!std::is_abstract_v<OwnTileSet>);
static_assert(!std::is_abstract_v<OwnSimulation>);

} // namespace outside
