// How the cost of a job grows with its size. Each is run at two sizes.
#include "libmaze/challenge/edit/rooms.h"
#include "libmaze/core/mending.h"
#include "tests/support/large_levels.h"

#include <benchmark/benchmark.h>

#include <fstream>
#include <numeric>

namespace {

using namespace maze;
using challenge::Entry;
using challenge::Maze;
using testing::Keys;

/// Runs the job, and notes the most memory that the process had meanwhile, where Linux tells.
void measure(benchmark::State& state, const std::function<void()>& job) {
    std::ofstream("/proc/self/clear_refs") << "5";
    while (state.KeepRunning()) {
        job();
    }
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word;) {
        if (word == "VmHWM:") {
            double kilobytes = 0;
            status >> kilobytes;
            state.counters["peak_MB"] = kilobytes / 1024;
        }
    }
}

int sizeOf(const benchmark::State& state) {
    return static_cast<int>(state.range(0));
}

std::vector<std::size_t> firstRooms(std::size_t count) {
    std::vector<std::size_t> rooms(count);
    std::iota(rooms.begin(), rooms.end(), 0);
    return rooms;
}

void checkCutCorridor(benchmark::State& state, Keys keys) {
    testing::MazePlan plan = testing::corridor(sizeOf(state), keys);
    const FileSet files = plan.set(2, onWall(Entry::Passage, Direction::Right), "").files();
    measure(state, [&] {
        state.counters["problems"] = static_cast<double>(challenge::Level(Maze(files)).check({}).size());
    });
}

void fixMany(benchmark::State& state, const char* code) {
    const auto level = testing::levelWithMany(code, sizeOf(state));
    measure(state, [&] {
        state.counters["fixed"] = static_cast<double>(mend(*level, {}, {.codes = {code}}).problems.size());
    });
}

void editRooms(benchmark::State& state, const std::function<Result<void>(Maze&)>& edit) {
    challenge::Level level = testing::corridor(sizeOf(state), Keys::ForARiddle).level();
    measure(state, [&] {
        if (!level.edit(edit)) {
            state.SkipWithError("the edit was refused");
        }
    });
}

Result<void> duplicateAll(Maze& maze) {
    return paste(maze, excerptOf(maze, firstRooms(maze.rooms().size())), {0, 1});
}

Result<void> deleteHalf(Maze& maze) {
    return deleteRooms(maze, firstRooms(maze.rooms().size() / 2));
}

void solveCorridor(benchmark::State& state, Keys keys) {
    const challenge::Level level = testing::corridor(sizeOf(state), keys).level();
    measure(state, [&] { state.counters["solved"] = level.solve({}).verdict == Verdict::Solved ? 1 : 0; });
}

template <class Job, class Argument>
void add(const std::string& name, Job job, Argument argument, int size) {
    benchmark::RegisterBenchmark(("growth/" + name).c_str(), job, argument)
        ->Arg(size)
        ->Arg(std::int64_t{3} * size)
        ->Iterations(1)
        ->Unit(benchmark::kMillisecond);
}

[[maybe_unused]] const bool registered = [] {
    add("check/cut", checkCutCorridor, Keys::None, 1000);
    add("check/cut-with-secrets", checkCutCorridor, Keys::ForARiddle, 1000);
    for (const char* const code : testing::codesOfMany()) {
        add(std::string("fix/") + code, fixMany, code, 1000);
    }
    add("duplicate", editRooms, duplicateAll, 1000);
    add("delete", editRooms, deleteHalf, 1000);
    add("solve/keys", solveCorridor, Keys::InTheRoom, 300);
    add("solve/riddles", solveCorridor, Keys::ForARiddle, 300);
    add("solve/side-rooms", solveCorridor, Keys::InASideRoom, 300);
    add("solve/added-passages", solveCorridor, Keys::AddingThePassage, 300);
    return true;
}();

} // namespace
