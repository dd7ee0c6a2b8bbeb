#include "tests/libmaze/core/versions.h"

#include "libmaze/games.h"
#include "tests/support/challenge.h"
#include "tests/support/gruntz.h"
#include "tests/support/mcminos.h"

#include <QTextStream>

namespace testing {

int Versions::stored() const {
    const auto level = maze::openLevel(path);
    for (std::size_t version = 0; level && version < levels.size(); ++version) {
        if ((*level)->files() == levels[version]->files()) {
            return static_cast<int>(version);
        }
    }
    return -1;
}

std::vector<Versions> versionsIn(const QString& folder) {
    const std::filesystem::path root = maze::pathFromUtf8(folder.toStdString());
    Example other = Example().with(2, "roomPoints", "7").with(3, "challengeText", std::string(3000, '?'));
    other.level.room(5).value()->setValue("number", "9").value();
    std::vector<Versions> all(3);
    all[0] = {
        root / "a.asx",
        {maze::readLevel(levelText("P.")).value(),
         maze::readLevel(levelText("P" + std::string(900, '.'), "# " + std::string(9000, '-'))).value()}};
    all[1] = {root / "a.wwd",
              {std::make_unique<maze::gruntz::Level>(Map()),
               std::make_unique<maze::gruntz::Level>(Map().megaphone({1, 1}, 1, 5))}};
    all[2] = {root / "Maze", {Example().level.clone(), other.level.clone()}};
    return all;
}

int keepSaving(const QString& folder, int level, int firstVersion) {
    const std::vector<Versions> all = versionsIn(folder);
    const Versions& versions = all.at(static_cast<std::size_t>(level));
    for (int round = firstVersion; maze::saveInPlace(*versions.levels[round % 2 == 0 ? 0 : 1], versions.path);
         ++round) {
        if (round == firstVersion) {
            QTextStream(stdout) << "saved" << Qt::endl;
        }
    }
    return 1;
}

} // namespace testing
