#include "libmaze/challenge/play/walk.h"

#include "libmaze/core/json.h"
#include "libmaze/core/strings.h"

namespace maze::challenge {

Result<std::unique_ptr<Simulation>> Walk::start(const Maze& maze, const PlayOptions& options) {
    constexpr int highestFactor = 1'000'000;
    const RoomNumber number{options.setting("room", static_cast<int>(entrance))};
    const Room* const room = options.start ? maze.roomAt(*options.start) : maze.find(number);
    if (room == nullptr) {
        return fail(options.start
                        ? Text::tr("There is no room there to start in.")
                        : Text::tr("There is no room %1 to start in.").arg(padded(number, maze.nameWidth())));
    }
    if (const int factor = options.setting("factor", 1); factor < 1 || factor > highestFactor) {
        return fail(Text::tr("The challenge factor must be from 1 to %1.").arg(highestFactor));
    }
    return std::make_unique<Walk>(maze, options, maze.indexOf(*room));
}

Walk::Walk(const Maze& maze, const PlayOptions& options, std::size_t room)
    : maze_(std::make_shared<const Maze>(maze)), random_(options.seed), factor_(options.setting("factor", 1)),
      flags_(maze.rooms().size()), held_(maze.secrets().size()) {
    enter(room);
}

Result<void> Walk::input(const Json& input) {
    if (memberOf(input, "go") != nullptr) {
        const auto wall = wallOf(stripped(stringMember(input, "go").value_or("")));
        if (!wall) {
            return fail(Text::tr("\"go\" must be north, east, south or west"));
        }
        go(*wall);
        return {};
    }
    const Json* const given = memberOf(input, "answer");
    if (given == nullptr || (!given->is_string() && !given->is_number())) {
        return fail(Text::tr("an input needs \"go\", or \"answer\" with a text"));
    }
    answer(given->is_string() ? given->get<std::string>() : given->dump());
    return {};
}

std::size_t Walk::weight() const {
    // About what a node of a map or a line of the board takes, with its allocation.
    constexpr std::size_t entry = 128;
    return sizeof(*this) + flags_.size() +
           ((changed_.size() + secrets_.size() + board_.size() + notices_.size()) * entry);
}

Json Walk::snapshot() const {
    return {{"tick", tick_},
            {"status", outcome() == Outcome::Won ? "won" : "playing"},
            {"room", static_cast<int>(room().number)},
            {"score", score_},
            {"secrets", secrets_},
            {"question", question_ ? Json(*question_) : Json()},
            {"facing", asciiLower(wordOf(facing_))}};
}

Passage Walk::passage(const Room& room, Direction wall) const {
    const auto found = changed_.find({maze_->indexOf(room), wall});
    return found != changed_.end() ? found->second
                                   : Passage{room->door(wall), room->target(wall),
                                             std::string(room[onWall(Entry::PassageType, wall)])};
}

std::optional<std::string> Walk::rightAnswer() const {
    if (!question_ || room()->challenge() == ChallengeKind::Number) {
        return question_ && number_ ? std::optional(textOf(*number_)) : std::nullopt;
    }
    const std::vector<std::string> answers = itemsOf(room()[Entry::WordAnswer]);
    const auto first = std::ranges::find_if(answers, [](const std::string& each) { return !each.empty(); });
    return first == answers.end() ? std::nullopt : std::optional(*first);
}

void Walk::fault(std::string_view code, Text message) {
    say(message);
    Text placed = Text::tr("Room %1: %2").arg(room().name()).arg(std::move(message));
    if (std::ranges::none_of(
            notices_, [&](const Notice& old) { return old.code == code && old.cell == room().position; })) {
        notices_.push_back({code, std::move(placed), tick_, room().position});
    }
}

void Walk::addPoints(std::int64_t points) {
    constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max() / 2;
    score_ = std::clamp(score_ + points, -most, most);
}

void Walk::runScene(std::string_view scene) {
    for (const std::string& action : itemsOf(scene)) {
        const std::size_t tilde = std::min(action.size(), action.find('~'));
        if (sameWord(stripped(std::string_view(action).substr(0, tilde)), "CHALKBOARD")) {
            board_.push_back({BoardLine::Kind::Chalk, Text::verbatim(stripped(std::string_view(action).substr(
                                                          std::min(action.size(), tilde + 1))))});
        } else if (!action.empty()) {
            board_.push_back({BoardLine::Kind::Direction, Text::verbatim(action)});
        }
    }
}

void Walk::go(Direction wall) {
    if (outcome() != Outcome::Undecided) {
        return;
    }
    justRecovered_.clear();
    const Passage way = passage(room(), wall);
    if (const Room* const next = maze_->find(way.target); way.door == Door::Open && next != nullptr) {
        facing_ = wall;
        enter(maze_->indexOf(*next));
    } else if (way.door == Door::Open) {
        fault("passage-target-missing",
              Text::tr("This passage leads to no room, so the program would fail."));
    } else if (question_) {
        say(Text::tr("You cannot pass. The challenge comes first."));
    } else if (way.door == Door::Locked) {
        say(Text::tr("That door is locked."));
    } else if (way.door == Door::Closed) {
        say(Text::tr("That door is closed."));
    } else {
        say(Text::tr("There is a wall."));
    }
}

void Walk::enter(std::size_t index) {
    room_ = index;
    board_.clear();
    question_.reset();
    const bool first = !wasVisited(room());
    flags_[index] |= Visited;
    if (outcome() == Outcome::Won) {
        return;
    }
    if (!room()->lines()) {
        fault("layout-unrecognised", Text::tr("This room's file could not be read."));
    }
    if (first && !room()[Entry::FoundSound].empty()) {
        board_.push_back({BoardLine::Kind::Direction, Text::tr("Sound: %1").arg(room()[Entry::FoundSound])});
    }
    const std::int64_t points = pointsOf(room()[Entry::RoomPoints]);
    if (first && points != 0) {
        addPoints(points);
        say(Text::tr("Points for finding this room: %1").arg(points));
    }
    if (first || !sameWord(room()[Entry::SceneFrequency], "once")) {
        runScene(room()[Entry::Scene]);
    }
    recoverAndUnlock();
    if (room()->challenge() != ChallengeKind::None && !isSolved(room())) {
        presentChallenge();
    }
}

bool Walk::isRevealed(const Secret& secret) const {
    return std::ranges::all_of(secret.challenges, [this](std::optional<RoomNumber> number) {
        const Room* const room = maze_->find(number);
        return room != nullptr && isSolved(*room);
    });
}

bool Walk::holds(std::string_view secret) const {
    const Secret* const found = maze_->findSecret(secret);
    return found != nullptr && held_[maze_->indexOf(*found)];
}

void Walk::openDoors(Door which, const Text& news) {
    for (const Direction wall : allDirections) {
        if (Passage way = passage(room(), wall); way.door == which) {
            way.door = Door::Open;
            changed_[{room_, wall}] = std::move(way);
            say(news.arg(nameOf(wall)));
        }
    }
}

void Walk::recoverAndUnlock() {
    if (const Secret* const secret = maze_->findSecret(room()->keptSecret());
        secret != nullptr && !gaveSecret(room()) && isRevealed(*secret)) {
        flags_[room_] |= GaveSecret;
        if (!holds(secret->name)) {
            secrets_.push_back(secret->name);
            held_[maze_->indexOf(*secret)] = true;
        }
        justRecovered_ = secret->name;
        say(Text::tr("You recover a secret: %1").arg(secret->name));
        runScene(room()[Entry::SceneSecret]);
        for (const AddedPassage& added : addedPassagesOf(room()[Entry::PassagesToAdd])) {
            if (const Room* const changed = maze_->find(added.room)) {
                changed_[{maze_->indexOf(*changed), added.wall}] = {added.door, added.target, added.type};
            }
        }
    }
    if (holds(room()[Entry::UnlockSecret])) {
        openDoors(Door::Locked, Text::tr("%1: the door unlocks."));
    }
}

void Walk::presentChallenge() {
    for (const Secret* const secret : maze_->secretsAwaiting(room().number)) {
        runScene(secret->sceneMustBeMet);
    }
    runScene(room()[Entry::SceneIntro]);
    question_ = room()[Entry::ChallengeText];
    number_.reset();
    if (room()->challenge() == ChallengeKind::Number) {
        const auto drawn = room()->numberChallenge().draw(random_, factor_);
        if (!drawn) {
            fault("challenge-faulty", drawn.error().cause);
            return;
        }
        question_ = drawn->text;
        number_ = drawn->answer;
    } else if (!rightAnswer()) {
        fault("challenge-faulty", Text::tr("The challenge has no answer, so the program would fail."));
    }
}

void Walk::answer(std::string_view text) {
    if (!question_) {
        return;
    }
    text = trimmed(text);
    justRecovered_.clear();
    // A thousand wrong answers should not make a thousand lines.
    constexpr std::size_t longestBoard = 60;
    board_.erase(board_.begin(),
                 board_.end() - static_cast<std::ptrdiff_t>(std::min(board_.size(), longestBoard)));
    board_.push_back({BoardLine::Kind::Answer, Text::verbatim(text)});
    std::string digits(text);
    std::erase(digits, ',');
    const bool isGuess = number_ && numberOf(digits);
    const double guess = numberOf(digits).value_or(0);
    const bool right = room()->challenge() == ChallengeKind::Number
                           ? isGuess && sameNumber(guess, *number_)
                           : !text.empty() && std::ranges::any_of(itemsOf(room()[Entry::WordAnswer]),
                                                                  [&](const std::string& each) {
                                                                      return sameWord(each, text);
                                                                  });
    if (right) {
        solve();
        return;
    }
    runScene(room()[Entry::SceneWrong]);
    if (isGuess && sameWord(maze_->settings(SideFile::Scoring)["showHint"], "Yes")) {
        say(guess < *number_ ? Text::tr("No, it is more than that.") : Text::tr("No, it is less than that."));
    } else {
        say(Text::tr("That is not right. Try again."));
    }
}

void Walk::solve() {
    question_.reset();
    std::vector<const Secret*> hidden = maze_->secretsAwaiting(room().number);
    std::erase_if(hidden, [this](const Secret* secret) { return isRevealed(*secret); });
    flags_[room_] |= Solved;
    ++solved_;
    runScene(room()[Entry::SceneSolved]);
    const std::int64_t points = pointsOf(room()[Entry::ChallengePoints]);
    addPoints(points);
    say(points == 0 ? Text::tr("That is right!") : Text::tr("That is right! Points gained: %1").arg(points));
    for (const Direction wall : allDirections) {
        const std::string_view contents = room()[onWall(Entry::ChestContents, wall)];
        if (!contents.empty() && room()[onWall(Entry::ChestType, wall)].empty()) {
            fault("chest-type-missing", Text::tr("A chest has no type, so the program would fail."));
        }
        if (!contents.empty() && !sameWord(contents, "Empty")) {
            addPoints(maze_->worthOf(contents));
            say(Text::tr("You win a chest: %1. Points gained: %2")
                    .arg(contents)
                    .arg(maze_->worthOf(contents)));
        }
    }
    openDoors(Door::Closed, Text::tr("%1: the door opens."));
    openDoors(Door::Hidden, Text::tr("%1: a hidden passage is uncovered."));
    for (const Secret* const secret : hidden) {
        if (isRevealed(*secret)) {
            say(Text::tr("Somewhere, a secret is revealed: %1").arg(secret->name));
        }
    }
    recoverAndUnlock();
}

} // namespace maze::challenge
