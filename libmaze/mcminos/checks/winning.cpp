#include "libmaze/mcminos/checks/report.h"
#include "libmaze/mcminos/play/start.h"
#include "libmaze/mcminos/solver/proofs.h"

namespace maze::mcminos {
namespace {

const Problem* listed(const Report& report, ProblemKind kind) {
    const auto found =
        std::ranges::find(report.problems, kind.code, [](const Problem& each) { return each.kind.code; });
    return found == report.problems.end() ? nullptr : &*found;
}

} // namespace

void checkWinning(Report& report) {
    if (listed(report, kinds::tooFewRocks) != nullptr) {
        return;
    }
    const auto start = startRun(report.source, {});
    if (!start) {
        return;
    }
    auto proof = solver::proveByOutlook(*start, solver::Layout(start->topology()));
    if (!proof) {
        return;
    }
    const Problem* const sealed = listed(report, kinds::goalSealedOff);
    if (sealed != nullptr && std::ranges::includes(sealed->place.cells, proof->cells)) {
        return;
    }
    report.add(cannotBeWon, Text::tr("It cannot be won. %1").arg(proof->reason),
               report.at(std::move(proof->cells)));
}

} // namespace maze::mcminos
