#pragma once

#include "libmaze/core/checking.h"
#include "libmaze/core/problem.h"

/// Where a kind has two severities, the graver one stands here.
namespace maze::gruntz::kinds {

inline constexpr ProblemKind megaphoneOrderZero{"megaphone-order-zero", Severity::Warning};
inline constexpr ProblemKind megaphoneOrderDuplicate{"megaphone-order-duplicate", Severity::Warning};
inline constexpr ProblemKind megaphoneOrderGap{"megaphone-order-gap", Severity::Note};
inline constexpr ProblemKind megaphoneItemInvalid{"megaphone-item-invalid", Severity::Error};
inline constexpr ProblemKind megaphoneRespawns{"megaphone-respawns", Severity::Warning};
inline constexpr ProblemKind megaphoneHidden{"megaphone-hidden", Severity::Note};
inline constexpr ProblemKind toyboxTeamInvalid{"toybox-team-invalid", Severity::Error};
inline constexpr ProblemKind toyboxToyInvalid{"toybox-toy-invalid", Severity::Error};
inline constexpr ProblemKind respawnTooShort{"respawn-too-short", Severity::Warning};
inline constexpr ProblemKind spellInvalid{"spell-invalid", Severity::Error};
inline constexpr ProblemKind fieldIgnored{"field-ignored", Severity::Note};
inline constexpr ProblemKind offCentre{"off-centre", Severity::Note};
inline constexpr ProblemKind tileCoordinatesStale{"tile-coordinates-stale", Severity::Error};
inline constexpr ProblemKind itemUnknown{"item-unknown", Severity::Warning};
inline constexpr ProblemKind itemUnreachable{"item-unreachable", Severity::Warning};
inline constexpr ProblemKind hiddenItemInvalid{"hidden-item-invalid", Severity::Error};
inline constexpr ProblemKind coverTileInvalid{"cover-tile-invalid", Severity::Warning};
inline constexpr ProblemKind revealedTileInvalid{"revealed-tile-invalid", Severity::Error};
inline constexpr ProblemKind giantRockMissing{"giant-rock-missing", Severity::Error};
inline constexpr ProblemKind brickLogicMissing{"brick-logic-missing", Severity::Error};
inline constexpr ProblemKind brickTileInvalid{"brick-tile-invalid", Severity::Error};
inline constexpr ProblemKind switchLogicMissing{"switch-logic-missing", Severity::Error};
inline constexpr ProblemKind switchTileInvalid{"switch-tile-invalid", Severity::Error};
inline constexpr ProblemKind switchWithoutTarget{"switch-without-target", Severity::Error};
inline constexpr ProblemKind linkDangling{"link-dangling", Severity::Error};
inline constexpr ProblemKind orangeGroupEmpty{"orange-group-empty", Severity::Error};
inline constexpr ProblemKind triggerCoverMissing{"trigger-cover-missing", Severity::Error};
inline constexpr ProblemKind triggerInert{"trigger-inert", Severity::Note};
inline constexpr ProblemKind triggerTimeZero{"trigger-time-zero", Severity::Error};
inline constexpr ProblemKind targetInvalid{"target-invalid", Severity::Error};
inline constexpr ProblemKind teleporterBlocked{"teleporter-blocked", Severity::Warning};
inline constexpr ProblemKind gruntTileInvalid{"grunt-tile-invalid", Severity::Error};
inline constexpr ProblemKind gruntLimit{"grunt-limit", Severity::Error};
inline constexpr ProblemKind valueOutOfRange{"value-out-of-range", Severity::Error};
inline constexpr ProblemKind duplicateOnTile{"duplicate-on-tile", Severity::Warning};
inline constexpr ProblemKind logicUnknown{"logic-unknown", Severity::Warning};
inline constexpr ProblemKind objectOutsideMap{"object-outside-map", Severity::Warning};
inline constexpr ProblemKind terrainEdgeMismatch{"terrain-edge-mismatch", Severity::Note};
inline constexpr ProblemKind noPlayerGrunt{"no-player-grunt", Severity::Error};
inline constexpr ProblemKind noFort{"no-fort", Severity::Error};
inline constexpr ProblemKind noWarpstone{"no-warpstone", Severity::Error};
inline constexpr ProblemKind mapTooSmall{"map-too-small", Severity::Error};
inline constexpr ProblemKind levelNumberInvalid{"level-number-invalid", Severity::Error};
inline constexpr ProblemKind hazardWrongArea{"hazard-wrong-area", Severity::Error};
inline constexpr ProblemKind imageSetInvalid{"image-set-invalid", Severity::Error};
inline constexpr ProblemKind checkpointFlagUnlinked{"checkpoint-flag-unlinked", Severity::Error};
inline constexpr ProblemKind battlezTeamMissing{"battlez-team-missing", Severity::Error};
inline constexpr ProblemKind targetOrder{"target-order", Severity::Warning};
inline constexpr ProblemKind fortBlocked{"fort-blocked", Severity::Warning};
inline constexpr ProblemKind itemVanishes{"item-vanishes", Severity::Warning};
inline constexpr ProblemKind secretTargetUnset{"secret-target-unset", Severity::Warning};
inline constexpr ProblemKind helpTextMissing{"help-text-missing", Severity::Warning};
inline constexpr ProblemKind padWithoutWarpstone{"pad-without-warpstone", Severity::Warning};
inline constexpr ProblemKind backdropMissing{"backdrop-missing", Severity::Warning};

inline constexpr std::array all{megaphoneOrderZero,
                                megaphoneOrderDuplicate,
                                megaphoneOrderGap,
                                megaphoneItemInvalid,
                                megaphoneRespawns,
                                megaphoneHidden,
                                toyboxTeamInvalid,
                                toyboxToyInvalid,
                                respawnTooShort,
                                spellInvalid,
                                fieldIgnored,
                                offCentre,
                                tileCoordinatesStale,
                                itemUnknown,
                                itemUnreachable,
                                hiddenItemInvalid,
                                coverTileInvalid,
                                revealedTileInvalid,
                                giantRockMissing,
                                brickLogicMissing,
                                brickTileInvalid,
                                switchLogicMissing,
                                switchTileInvalid,
                                switchWithoutTarget,
                                linkDangling,
                                orangeGroupEmpty,
                                triggerCoverMissing,
                                triggerInert,
                                triggerTimeZero,
                                targetInvalid,
                                teleporterBlocked,
                                gruntTileInvalid,
                                gruntLimit,
                                valueOutOfRange,
                                duplicateOnTile,
                                logicUnknown,
                                objectOutsideMap,
                                noPlayerGrunt,
                                noFort,
                                noWarpstone,
                                terrainEdgeMismatch,
                                mapTooSmall,
                                levelNumberInvalid,
                                hazardWrongArea,
                                imageSetInvalid,
                                checkpointFlagUnlinked,
                                battlezTeamMissing,
                                targetOrder,
                                fortBlocked,
                                itemVanishes,
                                secretTargetUnset,
                                helpTextMissing,
                                padWithoutWarpstone,
                                backdropMissing,
                                cannotBeWon};

} // namespace maze::gruntz::kinds
