#include "libmaze/core/mending.h"

#include "libmaze/core/joint_operation.h"

#include <set>

namespace maze {
namespace {

bool isNamed(const Problem& problem, const MendOptions& options) {
    return std::ranges::find(options.codes, problem.kind.code) != options.codes.end() &&
           options.severity.value_or(problem.kind.severity) == problem.kind.severity;
}

/// Makes as many of the fixes from one check as stay valid after each other.
class Round {
public:
    Round(Level& level, std::vector<Problem> problems, Mended& mended)
        : level_(level), problems_(std::move(problems)), states_(problems_.size()), mended_(mended) {}

    void run() {
        bool changed = false;
        for (std::size_t index = 0; index < problems_.size(); ++index) {
            const bool independent = fixOf(index).independent;
            if (states_[index] >= State::Passed || (changed && !independent)) {
                continue;
            }
            const bool isJoint = states_[index] == State::Open && jointOf(index) != nullptr;
            const bool made =
                (isJoint && makeGroup(index)) || (states_[index] != State::Passed && makeAlone(index));
            changed = changed || made;
            if (made && !independent) {
                break;
            }
        }
        for (std::size_t index = 0; index < problems_.size(); ++index) {
            if (states_[index] == State::Made) {
                problems_[index].fixes.resize(1);
                mended_.problems.push_back(std::move(problems_[index]));
            }
        }
    }

private:
    /// A fix whose group has failed as a whole is tried `Alone`.
    enum class State : std::uint8_t { Open, Alone, Passed, Made };

    const Fix& fixOf(std::size_t index) const { return problems_[index].fixes.front(); }
    const JointOperation* jointOf(std::size_t index) const {
        return fixOf(index).apply.target<JointOperation>();
    }

    bool goTogether(std::size_t one, std::size_t other) const {
        return jointOf(other) != nullptr && jointOf(other)->makeAll == jointOf(one)->makeAll &&
               fixOf(other).independent == fixOf(one).independent &&
               (fixOf(one).independent || problems_[other].kind.code == problems_[one].kind.code);
    }

    std::vector<std::size_t> groupFrom(std::size_t first) const {
        std::vector<std::size_t> members;
        std::set<std::string_view> claimed;
        for (std::size_t index = first; index < problems_.size(); ++index) {
            if (states_[index] != State::Open || !goTogether(first, index)) {
                continue;
            }
            const std::vector<std::string>& claims = jointOf(index)->claims;
            if (std::ranges::none_of(claims,
                                     [&](const std::string& claim) { return claimed.contains(claim); })) {
                claimed.insert(claims.begin(), claims.end());
                members.push_back(index);
            }
        }
        return members;
    }

    bool makeGroup(std::size_t first) {
        const std::vector<std::size_t> members = groupFrom(first);
        std::vector<const JointOperation*> group;
        std::ranges::transform(members, std::back_inserter(group),
                               [this](std::size_t index) { return jointOf(index); });
        auto made = group.front()->makeAll(level_, group);
        const bool changed = made && !made->change.empty();
        for (std::size_t place = 0; place < members.size(); ++place) {
            if (!made) {
                states_[members[place]] = State::Alone;
            } else {
                states_[members[place]] =
                    changed && !made->refusals.contains(place) ? State::Made : State::Passed;
            }
        }
        if (changed) {
            mended_.change.append(std::move(made->change));
        }
        return changed;
    }

    bool makeAlone(std::size_t index) {
        auto change = fixOf(index).apply(level_);
        if (!change || change->empty()) {
            return false;
        }
        mended_.change.append(std::move(*change));
        states_[index] = State::Made;
        return true;
    }

    Level& level_;
    std::vector<Problem> problems_;
    std::vector<State> states_;
    Mended& mended_;
};

} // namespace

bool isWanted(const Problem& problem, const MendOptions& options) {
    if (problem.fixes.empty()) {
        return false;
    }
    const Fix::When when = problem.fixes.front().when;
    if (when == Fix::When::ByChoice || when == Fix::When::Singly) {
        return false;
    }
    return isNamed(problem, options) ||
           (options.unasked && problem.kind.severity != Severity::Note && when == Fix::When::Unasked);
}

bool isSpared(const Problem& problem, const MendOptions& options) {
    return !problem.fixes.empty() && problem.fixes.front().when == Fix::When::Singly &&
           isNamed(problem, options);
}

Mended mend(Level& level, const CheckOptions& check, const MendOptions& options) {
    Mended mended;
    // Fixes that undo each other must not go round for ever.
    std::set<std::size_t> seen;
    const auto isNewState = [&] {
        std::size_t hash = 0;
        for (const auto& [name, bytes] : level.files()) {
            hash = (hash * 31) + std::hash<Bytes>{}(bytes);
        }
        return seen.insert(hash).second;
    };
    while (!options.stop.stop_requested() && isNewState()) {
        std::vector<Problem> problems = level.check(check);
        std::erase_if(problems, [&](const Problem& problem) { return !isWanted(problem, options); });
        Round(level, std::move(problems), mended).run();
    }
    return mended;
}

} // namespace maze
