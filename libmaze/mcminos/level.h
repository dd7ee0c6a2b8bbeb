#pragma once

#include "libmaze/core/border.h"
#include "libmaze/core/level.h"
#include "libmaze/core/rating.h"
#include "libmaze/core/solver.h"
#include "libmaze/mcminos/format/source.h"

namespace maze::mcminos {

class Level final : public maze::Level, public TileMap, public Solvable, public Rateable, public Bordered {
public:
    explicit Level(Bytes bytes) : source_(std::move(bytes)) {}

    /// `level` must be a McMinos level.
    static Level& of(maze::Level& level) { return dynamic_cast<Level&>(level); }
    static const Level& of(const maze::Level& level) { return dynamic_cast<const Level&>(level); }

    /// References into it last until the next change.
    const Source& source() const { return source_; }

    /// Every operation ends in one of these two.
    Result<Change> edit(std::vector<TextEdit> edits);
    Result<Change> replaceBytes(std::string_view bytes);

    const Game& game() const override;
    std::unique_ptr<maze::Level> clone() const override {
        return std::make_unique<Level>(source_.file().bytes());
    }
    Result<Change> replaceWith(const maze::Level& other) override {
        return replaceBytes(other.files().at(""));
    }
    FileSet files() const override { return {{"", source_.file().bytes()}}; }
    Json toJson() const override;
    Json info() const override;
    std::vector<Text> summary() const override;
    std::string title() const override { return std::string(source_.valueOf("TITLE")); }
    std::vector<Field> fields() const override;
    std::optional<std::string> value(std::string_view key) const override;
    Result<Change> setValue(std::string_view key, std::string_view value) override;
    Result<Change> editValue(std::string_view key, std::string_view value) override;
    std::vector<Problem> check(const CheckOptions& options) const override;
    Result<std::unique_ptr<maze::Simulation>> play(const PlayOptions& options) const override;
    Solution solve(const SolveOptions& options) const override;
    std::optional<Reach> reach() const override;
    std::optional<Topic> ratingTopic() const override { return Topic::Difficulty; }
    int usualRuns() const override;
    Result<Rating> rate(const RateOptions& options) const override;
    TileMap* tileMap() override { return this; }

    const TileSet& tileSet() const override { return mcminos::tileSet(); }
    std::span<const Plane> planes() const override { return {&source_.plane(), 1}; }
    std::size_t mainPlane() const override { return 0; }
    Size largestSize() const override { return {longestSide, longestSide}; }
    std::vector<CellEdit> plan(std::size_t plane, std::span<const CellEdit> edits) const override;
    Result<Change> paint(std::size_t plane, std::span<const CellEdit> edits) override;
    Result<Change> resize(Size size, Cell offset) override;
    bool hasBorder() const override;
    Result<Change> growWithBorder(Size size, Cell offset) override;

private:
    class PatchStep;
    Result<Change> apply(BytePatch patch);

    Source source_;
};

} // namespace maze::mcminos
