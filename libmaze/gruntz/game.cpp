#include "libmaze/gruntz/game.h"

#include "libmaze/core/json.h"
#include "libmaze/gruntz/checks/kinds.h"
#include "libmaze/gruntz/format/json_form.h"
#include "libmaze/gruntz/level.h"
#include "libmaze/gruntz/new_map.h"
#include "libmaze/gruntz/play/stage.h"

namespace maze::gruntz {
namespace {

/// Looking for an object goes through all those on its tile.
constexpr int mostObjectsOnTile = 256;

Result<std::unique_ptr<maze::Level>> levelOf(Wwd wwd) {
    std::map<Cell, int> counts;
    auto level = std::make_unique<Level>(std::move(wwd));
    for (const Object& object : level->objects()) {
        int& count = counts[object.tile()];
        ++count;
        if (count > mostObjectsOnTile) {
            return fail(Text::tr("the map has more than %1 objects on the tile %2, %3")
                            .arg(mostObjectsOnTile)
                            .arg(object.tile().x)
                            .arg(object.tile().y));
        }
    }
    return std::unique_ptr<maze::Level>(std::move(level));
}

class Gruntz final : public Game {
public:
    std::string_view id() const override { return "gruntz"; }
    std::string_view name() const override { return "Gruntz"; }
    std::string_view extension() const override { return ".wwd"; }
    bool letsPlayerChoose(std::string_view setting) const override {
        return setting == "easy" || std::ranges::count(leaderSettings, setting) > 0;
    }
    std::span<const ProblemKind> problemKinds() const override { return kinds::all; }

    bool recognises(const FileSet& files) const override {
        return files.contains("") && startsLikeWwd(files.at(""));
    }
    Result<std::unique_ptr<maze::Level>> read(FileSet files) const override {
        return readWwd(files[""]).and_then(levelOf);
    }
    Result<std::unique_ptr<maze::Level>> fromJson(const Json& json) const override {
        return fromJsonForm(json).and_then(levelOf);
    }
    std::vector<Field> newLevelFields() const override { return newMapFields(); }
    Result<std::unique_ptr<maze::Level>> create(const FieldValues& values) const override {
        return newMap(values).and_then(levelOf);
    }
};

} // namespace

const Game& game() {
    static const Gruntz instance;
    return instance;
}

} // namespace maze::gruntz
