#include "libmaze/core/mending.h"
#include "libmaze/core/replay.h"
#include "libmaze/core/replay_run.h"
#include "libmaze/games.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace maze;
using namespace testing;

namespace {

std::string shouted(std::string text) {
    std::ranges::transform(text, text.begin(), [](char c) {
        return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    });
    return ' ' + text + ' ';
}

/// With every key, and the names of the format and the game, in capitals between spaces, and 1 as 1.0.
Json retyped(const Json& json) {
    if (!json.is_structured()) {
        return json.is_number() ? Json(json.get<double>()) : json;
    }
    Json result = json.is_array() ? Json::array() : Json::object();
    for (const auto& [key, value] : json.items()) {
        if (json.is_array()) {
            result.push_back(retyped(value));
        } else {
            const bool isName = key == "format" || key == "game";
            result[key.starts_with("BODY-") || key.starts_with("TITLE-") ? key : shouted(key)] =
                isName ? Json(shouted(value.get<std::string>())) : retyped(value);
        }
    }
    return result;
}

std::vector<Bytes> variantsOf(const Bytes& clean) {
    const std::string text = retyped(parseJson(clean).value()).dump(1);
    std::string returns = clean;
    std::ranges::replace(returns, '\n', '\r');
    std::vector<Bytes> variants{text, returns};
    for (const Encoding encoding : {Encoding::Utf8, Encoding::Utf16LittleEndian, Encoding::Utf16BigEndian}) {
        variants.push_back(Bytes(byteOrderMarkOf(encoding)) + encode(fromUtf8(clean), encoding).value());
    }
    return variants;
}

std::unique_ptr<Level> sample(const char* name) {
    return openLevel(sourceFolder() / "resources/samples" / name).value();
}

} // namespace

class VariantsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aJsonFormReadsTheSameHoweverItWasSaved() {
        for (const char* const name :
             {"mcminos/1-first-bites.asx", "gruntz/1-Megaphones.wwd", "challenge/1-The-Riddle-Tower.json"}) {
            const Bytes clean = jsonFormOf(*sample(name));
            for (const Bytes& variant : variantsOf(clean)) {
                const auto level = readLevel(variant);
                COMPARE_TEXT(level ? jsonFormOf(**level) : level.error().cause.english(), clean);
            }
        }
    }

    void aJsonFormFromWindowsKeepsItsLetters() {
        const auto level =
            readLevel("{\"format\": \"mazewright-level\", \"version\": 1, \"game\": \"mcminos\", "
                      "\"fields\": {\"title\": \"K\xE4se \x96 5\x80\"}}");
        COMPARE_TEXT(level.value()->title(), "Käse – 5€");
    }

    void aLevelInLowerCaseOpensAndItsKeysCanBeRenamed() {
        const auto level = readLevel("lwid: 2\nlhi: 1\nlevel:\nP.\n#\n").value();
        mend(*level, {}, {false, {"unknown-key"}});
        COMPARE_TEXT(level->files().at(""), "LWID: 2\nLHI: 1\nLEVEL:\nP.\n#\n");
    }

    void aReplayRunsTheSameHoweverItWasSaved() {
        for (const auto& [name, path] :
             {std::pair{"mcminos/1-first-bites.asx", "resources/samples/mcminos/1-first-bites.asx.win.json"},
              {"gruntz/1-Megaphones.wwd", "resources/samples/gruntz/1-Megaphones.wwd.win.json"},
              {"challenge/1-The-Riddle-Tower.json", "tests/data/fuzz/replay/sound-walk"}}) {
            const auto outcome = [level = sample(name)](const Bytes& bytes) {
                const Replay replay = parseReplay(bytes).value();
                const Json last =
                    runReplay(*level->play(replay.options).value(), replay).value().snapshots.back();
                return Json{last, replay.options.setup,
                            differences(*replay.checkpoints.back().members, last).size()}
                    .dump();
            };
            const Bytes clean = contentsOf(sourceFolder() / path);
            for (const Bytes& variant : variantsOf(clean)) {
                COMPARE_TEXT(outcome(variant), outcome(clean));
            }
        }
    }
};

MAZE_SUITE(VariantsTest)
#include "variants_test.moc"
