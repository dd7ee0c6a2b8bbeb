#include "libmaze/gruntz/object_fields.h"

#include "libmaze/core/strings.h"
#include "libmaze/gruntz/edit/moving.h"
#include "libmaze/gruntz/edit/placing.h"
#include "libmaze/gruntz/edit/wiring.h"
#include "libmaze/gruntz/fields.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/items.h"
#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/objects/meanings.h"
#include "libmaze/gruntz/objects/megaphones.h"
#include "libmaze/gruntz/objects/teams.h"
#include "libmaze/gruntz/objects/views.h"

namespace maze::gruntz {
namespace {

using enum Storage;

const std::vector<Field>& rawFields() {
    static const auto all = [] {
        const FieldGroup group{"raw", Text::tr("All raw fields"), false};
        std::vector<Field> fields;
        fields.reserve(stringKeys.size() + wordKeys().size());
        for (const StringKey& text : stringKeys) {
            fields.push_back(rawField(text.key, true, group));
        }
        for (const auto& [key, word] : wordKeys()) {
            fields.emplace_back(rawField(key, false, group)).defaultValue = std::to_string(Object()[word]);
        }
        return fields;
    }();
    return all;
}

FieldKind kindOf(Storage storage) {
    switch (storage) {
    case Milliseconds: return FieldKind::Milliseconds;
    case Flag:
    case Bit: return FieldKind::Flag;
    case Target:
    case Position: return FieldKind::Cell;
    case Switches:
    case Triggers:
    case Waypoints: return FieldKind::Cells;
    case ImageSet:
    case Animation:
    case Note: return FieldKind::Line;
    default: return FieldKind::Integer;
    }
}

std::vector<std::string> rawKeysOf(const Meaning& meaning) {
    switch (meaning.storage) {
    case Target: return {keyOf(meaning.word), keyOf(meaning.row)};
    case Position: return {"x", "y"};
    case Item: return {meaning.list == ChoiceList::Icon ? "imageSet" : keyOf(meaning.word)};
    case Heading:
    case Orientation:
    case ImageSet: return {"imageSet"};
    case Animation: return {"animation"};
    case Note: return {"name"};
    case Triggers: return {};
    case Switches:
    case Waypoints: {
        std::vector<std::string> keys(slotCount);
        for (std::size_t index = 0; index < slotCount; ++index) {
            keys[index] = keyOf(slot(index));
        }
        return keys;
    }
    default: return {keyOf(meaning.word)};
    }
}

int minimumOf(const Meaning& meaning) {
    return meaning.storage == CallOrder ? 1 : 0;
}

std::string defaultOf(const Meaning& meaning) {
    const std::vector<Choice>& choices = choicesOf(meaning.list);
    if (!choices.empty()) {
        return choices.front().value;
    }
    switch (kindOf(meaning.storage)) {
    case FieldKind::Line:
    case FieldKind::Cells: return "";
    case FieldKind::Cell: return meaning.storage == Position ? "" : "0,0";
    default: return std::to_string(minimumOf(meaning));
    }
}

std::string_view topicOf(const Meaning& meaning) {
    if (meaning.storage == ImageSet) {
        return "imageSet";
    }
    return meaning.key == "sound" ? "sound" : "";
}

Field fieldOf(const Meaning& meaning) {
    const std::vector<Choice>& choices = choicesOf(meaning.list);
    return {.key = std::string(meaning.key),
            .kind = kindOf(meaning.storage),
            .label = meaning.label,
            .help = meaning.help,
            .defaultValue = defaultOf(meaning),
            .minimum = minimumOf(meaning),
            .maximum = meaning.maximum,
            .unit = meaning.unit,
            .unitOfOne = meaning.unitOfOne,
            .zeroLabel = meaning.zeroLabel,
            .choices = choices,
            .onlyChoices = !choices.empty(),
            .group = {"object", {}},
            .storedIn = rawKeysOf(meaning),
            .topic = topicOf(meaning),
            .individual = meaning.storage == Position || meaning.storage == CallOrder};
}

Result<void> setString(Bytes& string, std::string_view key, std::string_view value) {
    // A longer string would corrupt the game's memory.
    constexpr std::size_t longest = 1023;
    return bytesOf(value, key).and_then([&](Bytes bytes) -> Result<void> {
        if (bytes.size() > longest) {
            return fail(Text::tr("%1 can hold at most %2 characters.").arg(key).arg(longest));
        }
        string = std::move(bytes);
        return {};
    });
}

class ObjectFields final : public LevelObject {
public:
    ObjectFields(Level& level, std::size_t index) : level_(level), index_(index) {}

    Text name() const override {
        return level_.isGruntz() ? nameOf(object(), level_.survey())
                                 : Text::verbatim(excerpt(textOf(object().logic)));
    }

    std::string shape() const override {
        std::string keys;
        for (const Meaning* const meaning : meanings()) {
            keys.append(meaning->key).push_back(' ');
        }
        return keys.empty() ? keys : keys + object().logic;
    }

    std::vector<Field> fields() const override {
        std::vector<Field> all;
        for (const Meaning* const meaning : meanings()) {
            all.push_back(fieldOf(*meaning));
        }
        const bool onlyRaw = all.empty();
        for (const Field& field : rawFields()) {
            all.emplace_back(field).group.prominent = onlyRaw;
        }
        return all;
    }

    std::optional<std::string> value(std::string_view key) const override {
        if (const Meaning* const meaning = meaningOf(key)) {
            return read(*meaning);
        }
        const auto text = std::ranges::find(stringKeys, key, &StringKey::key);
        if (text != stringKeys.end()) {
            return textOf(object().*text->member);
        }
        const auto number = std::ranges::find(wordKeys(), key, &WordKey::key);
        return number == wordKeys().end() ? std::nullopt
                                          : std::optional(std::to_string(object()[number->word]));
    }

    Result<Change> setValue(std::string_view key, std::string_view value) override {
        if (const Meaning* const meaning = meaningOf(key)) {
            return acceptFor(std::array{fieldOf(*meaning)}, meaning->key, value)
                .and_then([&](const std::string& accepted) { return write(*meaning, accepted); });
        }
        const bool isRaw = std::ranges::find(rawFields(), key, &Field::key) != rawFields().end();
        return (isRaw ? acceptFor(rawFields(), key, value) : acceptFor(fields(), key, value))
            .and_then([&](const std::string& accepted) { return writeRaw(key, accepted); });
    }

    Result<Change> editValue(std::string_view key, std::string_view value) override {
        const auto number = parseInteger(value);
        if ((key != "x" && key != "y") || !number || !level_.isGruntz()) {
            return setValue(key, value);
        }
        const Cell to{key == "x" ? *number : object()[Word::X], key == "y" ? *number : object()[Word::Y]};
        return moveTo(to);
    }

private:
    const Object& object() const { return level_.objects()[index_]; }

    std::vector<const Meaning*> meanings() const {
        return level_.isGruntz() ? meaningsOf(object(), level_.survey()) : std::vector<const Meaning*>();
    }

    const Meaning* meaningOf(std::string_view key) const {
        const std::vector<const Meaning*> all = meanings();
        // Either name does for an item, so that hidden and plain ones can be edited together.
        const bool meansItem = key == "item" || key == "hiddenItem";
        const auto found = std::ranges::find_if(all, [&](const Meaning* meaning) {
            return meansItem ? meaning->storage == Item : meaning->key == key;
        });
        return found == all.end() ? nullptr : *found;
    }

    std::string read(const Meaning& meaning) const {
        const Object& it = object();
        switch (meaning.storage) {
        case Flag: return it[meaning.word] != 0 ? "1" : "0";
        case Bit: return (it[meaning.word] & meaning.mask) != 0 ? "1" : "0";
        case Target: return formatCells(std::array{meaning.target()(it)});
        case Position: return formatCells(std::array{it.tile()});
        case Item:
            return isHider(it) || itemShownBy(it.imageSet) != nullptr ? std::to_string(itemOf(it).value())
                                                                      : textOf(it.imageSet);
        case Heading:
            return headingOf(it) ? std::to_string(static_cast<int>(*headingOf(it))) : textOf(it.imageSet);
        case Orientation: return it.imageSet.ends_with("VERT") ? "1" : "0";
        case ImageSet: return textOf(it.imageSet);
        case Animation: return textOf(it.animation);
        case Note: return textOf(it.name);
        case Switches: {
            std::vector<Cell> cells;
            std::ranges::transform(switchesOf(it), std::back_inserter(cells), tileAt);
            return formatCells(cells);
        }
        case Triggers: return formatCells(targetsOf(level_.survey(), it.tile()));
        case Waypoints: return formatCells(waypointsOf(it));
        default: return std::to_string(it[meaning.word]);
        }
    }

    Result<Change> moveTo(Cell pixel) {
        const Cell from = object().position();
        const auto minus = [](int a, int b) {
            return static_cast<int>(static_cast<unsigned>(a) - static_cast<unsigned>(b));
        };
        return level_.tryEdit([&](Draft& draft) {
            return moveObjects(draft, std::array{index_}, {minus(pixel.x, from.x), minus(pixel.y, from.y)});
        });
    }

    /// For values that reach beyond the object itself.
    Result<Change> write(const Meaning& meaning, const std::string& value) {
        const int number = parseInteger(value).value_or(0);
        const std::vector<Cell> cells = parseCells(value).value_or(std::vector<Cell>());
        const bool reveals =
            meaning.list == ChoiceList::RevealedTile || meaning.list == ChoiceList::RevealedTileOrNone;
        if (meaning.storage == Position) {
            if (cells.empty() || cells.front() == object().tile()) {
                return Change();
            }
            return moveTo(pixelsOf(cells.front()) + Cell{tileSide / 2, tileSide / 2});
        }
        if (meaning.storage == Switches || meaning.storage == Triggers) {
            return level_.tryEdit([&](Draft& draft) {
                return meaning.storage == Switches ? setSwitchList(draft, index_, cells)
                                                   : setTargets(draft, object().tile(), cells);
            });
        }
        if (meaning.storage == CallOrder) {
            return level_.edit([&](Draft& draft) {
                moveInQueue(draft.editable(), index_, static_cast<std::size_t>(number - 1));
            });
        }
        if (reveals) {
            return level_.edit([&](Draft& draft) {
                draft[index_][meaning.word] = number;
                for (const Cell cell : tilesOwnedBy(draft[index_], draft)) {
                    draft.touch(cell);
                }
            });
        }
        const bool wasMegaphone = itemOf(object()) == item::megaphone;
        Object edited = object();
        return writeOwn(edited, meaning, value, cells).and_then([&]() -> Result<Change> {
            if (!wasMegaphone || itemOf(edited) == item::megaphone) {
                return level_.replaceObject(index_, edited);
            }
            return level_.edit([&](Draft& draft) {
                draft[index_] = edited;
                renumberMegaphones(draft.editable());
            });
        });
    }

    Result<void> writeOwn(Object& it, const Meaning& meaning, const std::string& value,
                          std::span<const Cell> cells) const {
        const int number = parseInteger(value).value_or(0);
        switch (meaning.storage) {
        case Bit:
            it[meaning.word] = (it[meaning.word] & ~meaning.mask) | (number != 0 ? meaning.mask : 0);
            break;
        case Target: meaning.target().set(it, cells.front()); break;
        case Item: setItem(it, number, level_.objects()); break;
        case Heading: setHeading(it, static_cast<Direction>(number)); break;
        case Orientation: it.imageSet = number == 1 ? "GAME_TOOBSPIKEZVERT" : "GAME_TOOBSPIKEZHORIZ"; break;
        case ImageSet: return setString(it.imageSet, meaning.key, value);
        case Animation: return setString(it.animation, meaning.key, value);
        case Note: return setString(it.name, meaning.key, value);
        case Waypoints:
            if (cells.size() > PathHazard::mostWaypoints || std::ranges::find(cells, Cell{}) != cells.end()) {
                return fail(Text::tr("A hazard can have up to %1 waypoints, and none at 0, 0.")
                                .arg(PathHazard::mostWaypoints));
            }
            setWaypoints(it, cells);
            break;
        default: it[meaning.word] = number; matchFlagToTeam(it);
        }
        return {};
    }

    Result<Change> writeRaw(std::string_view key, const std::string& value) {
        Object edited = object();
        Result<void> written;
        const auto text = std::ranges::find(stringKeys, key, &StringKey::key);
        if (text != stringKeys.end()) {
            written = setString(edited.*text->member, key, value);
        } else {
            edited[std::ranges::find(wordKeys(), key, &WordKey::key)->word] = parseInteger(value).value_or(0);
        }
        return written.map([&] { return level_.replaceObject(index_, std::move(edited)); });
    }

    Level& level_;
    std::size_t index_;
};

} // namespace

std::unique_ptr<LevelObject> objectFields(Level& level, std::size_t index) {
    return std::make_unique<ObjectFields>(level, index);
}

std::optional<std::string> linkFieldOf(const Level& level, std::size_t index, std::optional<Cell> clicked) {
    if (!level.isGruntz()) {
        return std::nullopt;
    }
    const Object& object = level.objects()[index];
    const auto isOrange = [&](Cell cell) {
        return switchKind(level.survey().effectiveAt(cell)) == Attribute::OrangeSwitch;
    };
    if (hasLogic(object, Logic::TileTriggerSwitch) && clicked && isOrange(object.tile()) &&
        isOrange(*clicked)) {
        return "partners";
    }
    std::optional<std::string> first;
    for (const Meaning* const meaning : meaningsOf(object, level.survey())) {
        const FieldKind kind = kindOf(meaning->storage);
        // Of several targets, the first that is not set yet.
        if (meaning->storage == Target && meaning->target()(object) == Cell{}) {
            return std::string(meaning->key);
        }
        if (!first && (meaning->storage == Target || kind == FieldKind::Cells)) {
            first = meaning->key;
        }
    }
    return first;
}

} // namespace maze::gruntz
