#include "libmaze/mcminos/game.h"

#include "libmaze/core/json.h"
#include "libmaze/core/names.h"
#include "libmaze/mcminos/checks/kinds.h"
#include "libmaze/mcminos/edit/rows.h"
#include "libmaze/mcminos/format/keys.h"
#include "libmaze/mcminos/format/limits.h"
#include "libmaze/mcminos/json_form.h"
#include "libmaze/mcminos/sets/set_checks.h"

namespace maze::mcminos {
namespace {

/// Ghosts are set up so that a castle, or a ghost that is placed, behaves well without more ado.
constexpr std::string_view newLevel = R"(TITLE:      New level

LWID:       19
LHI:        13
SCROLLX:    0
SCROLLY:    0
BACK:       1

RSTRT:      0
MCSPEED:    1

GHOST1:     0
GRTIME1:    5
GHSPEED1:   1
AGIL1:      5

GHOST2:     0
GRTIME2:    10
GHSPEED2:   1
AGIL2:      5
PILLMAX2:   20
PILLFREQ2:  4

GHOST3:     0
GRTIME3:    15
GHSPEED3:   1
AGIL3:      5
TRANSWALL3: 4

GHOST4:     0
GRTIME4:    10
GHSPEED4:   1
AGIL4:      5

)";

/// A wall all round, McMinos in the middle, and a pea so that the level is not won at once.
std::vector<CellEdit> startingTiles(Size size) {
    const Area all{{}, size};
    const Area inside = size.width > 3 && size.height > 2 ? all.grown(-1) : all;
    const Cell middle{size.width / 2, size.height / 2};
    const Cell pea = inside.contains(middle + Cell{2, 0}) ? middle + Cell{2, 0} : inside.origin;
    std::vector<CellEdit> edits;
    for (const Cell cell : all) {
        if (!inside.contains(cell)) {
            edits.push_back({cell, idOf(Tile::Wall)});
        } else if (cell == middle || cell == pea) {
            edits.push_back({cell, idOf(cell == middle ? Tile::Player : Tile::Pea)});
        }
    }
    return edits;
}

class McMinos final : public Game, public LevelSets {
public:
    std::string_view id() const override { return "mcminos"; }
    std::string_view name() const override { return "McMinos"; }
    std::string_view extension() const override { return ".asx"; }
    std::span<const ProblemKind> problemKinds() const override { return kinds::all; }

    bool recognises(const FileSet& files) const override {
        if (!files.contains("")) {
            return false;
        }
        // A file that will be refused anyway is judged by its start.
        constexpr std::size_t start = std::size_t{1} << 16U;
        const Bytes& bytes = files.at("");
        const TextFile file(withinFileLimits(bytes) ? bytes : bytes.substr(0, start));
        // Keys inside blocks count too: one stray line can swallow all the others.
        return file.text().find(U'\0') == std::u32string_view::npos &&
               std::ranges::any_of(file.lines(), [&](const TextLine& line) {
                   const auto statement = parseStatement(file.text(), line.content);
                   const std::string key = statement ? toUtf8(file.text(statement->key)) : "";
                   // Most keys are ordinary words in lower case, so only the width counts in any case.
                   return isKnownKey(key) || sameName(key, "LWID");
               });
    }

    Result<std::unique_ptr<maze::Level>> read(FileSet files) const override {
        if (const auto allowed = withinFileLimits(files[""]); !allowed) {
            return fail(allowed.error());
        }
        auto level = std::make_unique<Level>(std::move(files[""]));
        if (const auto allowed = level->source().withinLimits(); !allowed) {
            return fail(allowed.error());
        }
        return level;
    }

    Result<std::unique_ptr<maze::Level>> fromJson(const Json& json) const override {
        return fromJsonForm(json);
    }

    std::span<const ProblemKind> setProblemKinds() const override { return kinds::ofSets; }

    std::optional<std::filesystem::path> setAt(const std::filesystem::path& path) const override {
        if (LevelSet::isAt(path)) {
            return path;
        }
        const std::filesystem::path folder = path.has_parent_path() ? path.parent_path() : ".";
        return path.filename() == LevelSet::listName && LevelSet::isAt(folder) ? std::optional(folder)
                                                                               : std::nullopt;
    }

    Result<std::vector<std::filesystem::path>>
    levelsOfSet(const std::filesystem::path& folder) const override {
        return LevelSet::open(folder).map([](const LevelSet& set) {
            std::vector<std::filesystem::path> files;
            for (const SetList::Item& item : set.list().items()) {
                if (std::filesystem::path file = set.fileOf(item.path); !file.empty()) {
                    files.push_back(std::move(file));
                }
            }
            return files;
        });
    }

    Result<SetFindings> checkSet(const std::filesystem::path& folder,
                                 const MendOptions& options) const override {
        return checkAndMendSet(folder, options);
    }

    std::vector<Field> newLevelFields() const override {
        const Source defaults{Bytes(newLevel)};
        std::vector<Field> fields;
        for (const std::string_view key : {"TITLE", "AUTHOR", "LWID", "LHI", "BACK"}) {
            fields.push_back(*headerField(key));
            fields.back().defaultValue = defaults.valueOf(key);
            fields.back().group = {};
        }
        return fields;
    }

    Result<std::unique_ptr<maze::Level>> create(const FieldValues& values) const override {
        auto level = std::make_unique<Level>(Bytes(newLevel));
        for (const auto& [key, value] : values) {
            if (const auto set = level->setValue(key, value); !set) {
                return fail(set.error());
            }
        }
        if (const auto painted = writeCells(*level, startingTiles(level->source().plane().tiles.size()));
            !painted) {
            return fail(painted.error());
        }
        return level;
    }
};

} // namespace

const Game& game() {
    static const McMinos instance;
    return instance;
}

} // namespace maze::mcminos
