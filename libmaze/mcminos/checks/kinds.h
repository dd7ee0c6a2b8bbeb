#pragma once

#include "libmaze/core/checking.h"

namespace maze::mcminos::kinds {

inline constexpr ProblemKind gridMissing{"grid-missing", Severity::Error};
inline constexpr ProblemKind playerMissing{"player-missing", Severity::Error};
inline constexpr ProblemKind numberInvalid{"number-invalid", Severity::Error};
inline constexpr ProblemKind sizeInvalid{"size-invalid", Severity::Error};
inline constexpr ProblemKind peaFrequencyZero{"pea-frequency-zero", Severity::Error};
inline constexpr ProblemKind agilityNegative{"agility-negative", Severity::Error};
inline constexpr ProblemKind playerSpeedInvalid{"player-speed-invalid", Severity::Error};
inline constexpr ProblemKind symbolFrameInvalid{"symbol-frame-invalid", Severity::Error};
/// An error where the game loses the grid to it.
inline constexpr ProblemKind byteOrderMark{"byte-order-mark", Severity::Warning};
inline constexpr ProblemKind legacyEncoding{"legacy-encoding", Severity::Warning};
inline constexpr ProblemKind blockSwallowsKeys{"block-swallows-keys", Severity::Warning};
inline constexpr ProblemKind strayLine{"stray-line", Severity::Warning};
inline constexpr ProblemKind valueCutAtColon{"value-cut-at-colon", Severity::Warning};
inline constexpr ProblemKind unknownKey{"unknown-key", Severity::Warning};
inline constexpr ProblemKind duplicateKeyConflict{"duplicate-key-conflict", Severity::Warning};
inline constexpr ProblemKind flagNot0Or1{"flag-not-0-or-1", Severity::Warning};
inline constexpr ProblemKind rowTooLong{"row-too-long", Severity::Warning};
inline constexpr ProblemKind rowsExcess{"rows-excess", Severity::Warning};
inline constexpr ProblemKind rowsMissing{"rows-missing", Severity::Warning};
inline constexpr ProblemKind unknownTile{"unknown-tile", Severity::Warning};
inline constexpr ProblemKind playerDuplicate{"player-duplicate", Severity::Warning};
inline constexpr ProblemKind castleNot2x2{"castle-not-2x2", Severity::Warning};
inline constexpr ProblemKind ghostNeverSpawns{"ghost-never-spawns", Severity::Warning};
inline constexpr ProblemKind speedUnsupported{"speed-unsupported", Severity::Warning};
inline constexpr ProblemKind nothingToDo{"nothing-to-do", Severity::Warning};
inline constexpr ProblemKind tooFewRocks{"too-few-rocks", Severity::Warning};
inline constexpr ProblemKind warpHoleSingle{"warp-hole-single", Severity::Warning};
inline constexpr ProblemKind mineOnEdge{"mine-on-edge", Severity::Warning};
inline constexpr ProblemKind symbolUnknown{"symbol-unknown", Severity::Warning};
inline constexpr ProblemKind blockUnterminated{"block-unterminated", Severity::Note};
inline constexpr ProblemKind duplicateKey{"duplicate-key", Severity::Note};
inline constexpr ProblemKind deprecatedKey{"deprecated-key", Severity::Note};
inline constexpr ProblemKind deprecatedTile{"deprecated-tile", Severity::Note};
inline constexpr ProblemKind rowShort{"row-short", Severity::Note};
inline constexpr ProblemKind sizeOver50{"size-over-50", Severity::Note};
inline constexpr ProblemKind castleLimit{"castle-limit", Severity::Note};
inline constexpr ProblemKind viewClipped{"view-clipped", Severity::Note};
inline constexpr ProblemKind backgroundUnknown{"background-unknown", Severity::Note};
inline constexpr ProblemKind settingHasNoEffect{"setting-has-no-effect", Severity::Note};
inline constexpr ProblemKind restartModeUnsupported{"restart-mode-unsupported", Severity::Note};
inline constexpr ProblemKind speedRounded{"speed-rounded", Severity::Note};
inline constexpr ProblemKind ghostsWithoutCastle{"ghosts-without-castle", Severity::Note};
inline constexpr ProblemKind invisibleWallVisible{"invisible-wall-visible", Severity::Note};
inline constexpr ProblemKind doorWithoutKey{"door-without-key", Severity::Note};
inline constexpr ProblemKind goalSealedOff{"goal-sealed-off", Severity::Note};
inline constexpr ProblemKind titleMissing{"title-missing", Severity::Note};
inline constexpr ProblemKind authorHasSpace{"author-has-space", Severity::Note};
inline constexpr ProblemKind languageNotShown{"language-not-shown", Severity::Note};
// Hints: reported only on request.
inline constexpr ProblemKind zarathustraNotBombproof{"zarathustra-not-bombproof", Severity::Note};
inline constexpr ProblemKind speedWithItems{"speed-with-items", Severity::Note};
inline constexpr ProblemKind castleReleasesNothing{"castle-releases-nothing", Severity::Note};

inline constexpr std::array all{gridMissing,
                                playerMissing,
                                numberInvalid,
                                sizeInvalid,
                                peaFrequencyZero,
                                agilityNegative,
                                playerSpeedInvalid,
                                symbolFrameInvalid,
                                byteOrderMark,
                                legacyEncoding,
                                blockSwallowsKeys,
                                strayLine,
                                valueCutAtColon,
                                unknownKey,
                                duplicateKeyConflict,
                                flagNot0Or1,
                                rowTooLong,
                                rowsExcess,
                                rowsMissing,
                                unknownTile,
                                playerDuplicate,
                                castleNot2x2,
                                ghostNeverSpawns,
                                speedUnsupported,
                                nothingToDo,
                                tooFewRocks,
                                warpHoleSingle,
                                mineOnEdge,
                                speedWithItems,
                                symbolUnknown,
                                blockUnterminated,
                                duplicateKey,
                                deprecatedKey,
                                deprecatedTile,
                                rowShort,
                                sizeOver50,
                                castleLimit,
                                viewClipped,
                                backgroundUnknown,
                                settingHasNoEffect,
                                restartModeUnsupported,
                                speedRounded,
                                ghostsWithoutCastle,
                                invisibleWallVisible,
                                doorWithoutKey,
                                goalSealedOff,
                                titleMissing,
                                authorHasSpace,
                                languageNotShown,
                                zarathustraNotBombproof,
                                castleReleasesNothing,
                                cannotBeWon};

// Those of a level set.
inline constexpr ProblemKind setLevelMissing{"set-level-missing", Severity::Error};
inline constexpr ProblemKind setLineInvalid{"set-line-invalid", Severity::Error};
inline constexpr ProblemKind setEmpty{"set-empty", Severity::Error};
inline constexpr ProblemKind setLevelDuplicate{"set-level-duplicate", Severity::Warning};
inline constexpr ProblemKind setPathUnusual{"set-path-unusual", Severity::Warning};
inline constexpr ProblemKind setNameNotPortable{"set-name-not-portable", Severity::Warning};
inline constexpr ProblemKind setLevelUnlisted{"set-level-unlisted", Severity::Note};
inline constexpr ProblemKind setInfoMissing{"set-info-missing", Severity::Note};

inline constexpr std::array ofSets{setLevelMissing, setLineInvalid,   setEmpty,       setLevelDuplicate,
                                   setPathUnusual,  setLevelUnlisted, setInfoMissing, setNameNotPortable};

} // namespace maze::mcminos::kinds
