#pragma once

#include "libmaze/core/checking.h"

namespace maze::challenge::kinds {

using enum Severity;

inline constexpr ProblemKind roomTypeMissing{"room-type-missing", Error};
inline constexpr ProblemKind passageTargetMissing{"passage-target-missing", Error};
inline constexpr ProblemKind passageOneWay{"passage-one-way", Warning};
inline constexpr ProblemKind roomUnreachable{"room-unreachable", Warning};
inline constexpr ProblemKind secretUnobtainable{"secret-unobtainable", Warning};
inline constexpr ProblemKind formulaInvalid{"formula-invalid", Error};
inline constexpr ProblemKind trailingBlankLines{"trailing-blank-lines", Warning};
inline constexpr ProblemKind layoutUnrecognised{"layout-unrecognised", Error};
inline constexpr ProblemKind entryMissing{"entry-missing", Warning};
inline constexpr ProblemKind layoutMismatch{"layout-mismatch", Error};
inline constexpr ProblemKind roomNameWidth{"room-name-width", Error};
inline constexpr ProblemKind valueWhitespace{"value-whitespace", Warning};
inline constexpr ProblemKind valueInvalid{"value-invalid", Warning};
inline constexpr ProblemKind startRoomMissing{"start-room-missing", Error};
inline constexpr ProblemKind startRoomEvents{"start-room-events", Error};
inline constexpr ProblemKind exitRoomEvents{"exit-room-events", Warning};
inline constexpr ProblemKind exitMissing{"exit-missing", Error};
inline constexpr ProblemKind exitUnreachable{"exit-unreachable", Error};
inline constexpr ProblemKind passageNeverOpens{"passage-never-opens", Warning};
inline constexpr ProblemKind challengeIncomplete{"challenge-incomplete", Error};
inline constexpr ProblemKind rangesInvalid{"ranges-invalid", Error};
inline constexpr ProblemKind numUndefined{"num-undefined", Warning};
inline constexpr ProblemKind formulaDividesByZero{"formula-divides-by-zero", Warning};
inline constexpr ProblemKind chestTypeMissing{"chest-type-missing", Error};
inline constexpr ProblemKind chestContentsMissing{"chest-contents-missing", Warning};
inline constexpr ProblemKind secretUndefined{"secret-undefined", Error};
inline constexpr ProblemKind secretNameDuplicate{"secret-name-duplicate", Error};
inline constexpr ProblemKind passagesToAddUnreadable{"passages-to-add-unreadable", Warning};
inline constexpr ProblemKind urlPrefix{"url-prefix", Warning};
inline constexpr ProblemKind assetMissing{"asset-missing", Warning};
inline constexpr ProblemKind numNotShown{"num-not-shown", Warning};
inline constexpr ProblemKind operationMismatch{"operation-mismatch", Warning};
inline constexpr ProblemKind questionPlaceholder{"question-placeholder", Warning};
inline constexpr ProblemKind chestNeverOpens{"chest-never-opens", Warning};
inline constexpr ProblemKind challengeSkippable{"challenge-skippable", Note};

inline constexpr std::array all{roomTypeMissing,
                                passageTargetMissing,
                                passageOneWay,
                                roomUnreachable,
                                secretUnobtainable,
                                formulaInvalid,
                                trailingBlankLines,
                                layoutUnrecognised,
                                entryMissing,
                                layoutMismatch,
                                roomNameWidth,
                                valueWhitespace,
                                valueInvalid,
                                startRoomMissing,
                                startRoomEvents,
                                exitRoomEvents,
                                exitMissing,
                                exitUnreachable,
                                passageNeverOpens,
                                challengeIncomplete,
                                rangesInvalid,
                                numUndefined,
                                formulaDividesByZero,
                                chestTypeMissing,
                                chestContentsMissing,
                                secretUndefined,
                                secretNameDuplicate,
                                passagesToAddUnreadable,
                                urlPrefix,
                                assetMissing,
                                numNotShown,
                                operationMismatch,
                                questionPlaceholder,
                                chestNeverOpens,
                                challengeSkippable,
                                cannotBeWon};

} // namespace maze::challenge::kinds
