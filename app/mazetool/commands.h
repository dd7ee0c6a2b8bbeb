#pragma once

#include "libmaze/core/result.h"

#include <optional>
#include <vector>

namespace mazetool {

enum class Exit : std::uint8_t {
    Fine = 0,
    /// The level has errors, or a replay does not give what it expects.
    Findings = 1,
    /// Bad usage, or a file that cannot be read or written.
    Trouble = 2
};

/// Prints one line on standard error.
Exit complain(const maze::Error& error);

struct InfoArguments {
    std::string path;
    bool json = false;
};
Exit info(const InfoArguments& arguments);

struct CheckArguments {
    /// What --fix stands for when it names no code.
    static constexpr const char* safeFixes = "safe";

    std::vector<std::string> paths;
    std::vector<std::string> fixes;
    bool hints = false;
    bool json = false;
};
Exit check(const CheckArguments& arguments);

struct NewArguments {
    std::string game;
    std::string output;
    std::vector<std::string> assignments;
    /// A table to lay a maze out from.
    std::string questions;
    std::uint64_t seed = 1;
    bool withKeys = false;
    bool force = false;
};
Exit newLevel(const NewArguments& arguments);

struct QuestionsArguments {
    std::string path;
    std::string import;
    bool json = false;
};
Exit questions(const QuestionsArguments& arguments);

struct SetArguments {
    std::string path;
    std::optional<int> object;
    std::optional<int> room;
    std::vector<std::string> assignments;
    std::string output;
    bool force = false;
};
Exit set(const SetArguments& arguments);

struct PaintArguments {
    std::string path;
    std::string brush;
    /// Each is X,Y or X,Y:X,Y.
    std::vector<std::string> places;
    std::string output;
    bool force = false;
};
Exit paint(const PaintArguments& arguments);

struct ConvertArguments {
    std::string input;
    std::string output;
    bool force = false;
};
Exit convert(const ConvertArguments& arguments);

struct MegaphonesArguments {
    std::string path;
    bool renumber = false;
    bool json = false;
};
Exit megaphones(const MegaphonesArguments& arguments);

struct SolveArguments {
    std::string path;
    double seconds = 10;
    std::uint64_t seed = 1;
    bool documented = false;
    /// These two are X,Y.
    std::string from;
    std::string to;
    /// A replay to go on from.
    std::string after;
    std::string output;
    bool force = false;
    bool json = false;
};
Exit solve(const SolveArguments& arguments);

struct RateArguments {
    std::vector<std::string> paths;
    std::optional<int> runs;
    std::uint64_t seed = 1;
    bool json = false;
};
Exit rate(const RateArguments& arguments);

struct PlayArguments {
    std::string path;
    std::string replay;
    bool verify = false;
    bool json = false;
};
Exit play(const PlayArguments& arguments);

} // namespace mazetool
