#pragma once

#include "libmaze/core/level.h"
#include "libmaze/gruntz/format/wwd.h"

namespace maze::gruntz {

/// A Gruntz map, or a Claw map, of which only the raw fields are understood.
class Level final : public maze::Level {
public:
    explicit Level(Wwd wwd) : wwd_(std::move(wwd)) {}

    /// `level` must be a map.
    static Level& of(maze::Level& level) { return dynamic_cast<Level&>(level); }

    const Wwd& wwd() const { return wwd_; }
    /// The file does not name its game, so this goes by its tiles and their folder.
    bool isGruntz() const;
    /// Those of the main plane. References last until the next change.
    std::span<const Object> objects() const;

    /// The change holds only the objects that `edit` has made differ.
    Change editObjects(const std::function<void(std::vector<Object>&)>& edit);
    Change replaceObject(std::size_t index, Object object);

    const Game& game() const override;
    FileSet files() const override { return {{"", writeWwd(wwd_)}}; }
    Json toJson() const override;
    Json info() const override;
    std::vector<Text> summary() const override;
    /// The game lists a map by its file's name.
    std::string title() const override { return {}; }
    std::vector<Field> fields() const override;
    std::optional<std::string> value(std::string_view key) const override;
    Result<Change> setValue(std::string_view key, std::string_view value) override;
    Result<std::unique_ptr<FieldOwner>> object(std::size_t index) override;
    std::vector<Problem> check(const CheckOptions& options) const override;
    Result<std::unique_ptr<Simulation>> play(const PlayOptions& options) const override;

private:
    class HeaderStep;
    class ObjectsStep;

    Wwd wwd_;
};

} // namespace maze::gruntz
