#pragma once

/// Gruntz tiles that change in play. The next number is the dug, turned, pressed, lowered or sunk tile.
namespace testing::tile_numbers {

inline constexpr int mound = 195;
inline constexpr int twoWayArrow = 201;
inline constexpr int checkpointPyramid = 213;
inline constexpr int checkpointSwitch = 215;
inline constexpr int blackSwitch = 217;
inline constexpr int toggleSwitch = 229;
inline constexpr int holdSwitch = 231;
inline constexpr int purpleSwitch = 237;
inline constexpr int orangeSwitch = 239;
inline constexpr int secretSwitch = 241;
inline constexpr int timerSwitch = 243;
inline constexpr int timerPyramid = 245;
inline constexpr int orangePyramid = 247;
inline constexpr int blackPyramid = 249;
/// A green pyramid.
inline constexpr int raised = 251;
inline constexpr int lowered = 252;
inline constexpr int redPyramid = 253;
inline constexpr int purplePyramid = 255;
inline constexpr int waterBridge = 257;
inline constexpr int sunkBridge = 258;
inline constexpr int deathBridge = 259;
inline constexpr int crumblingWaterBridge = 261;
inline constexpr int crumblingDeathBridge = 262;
inline constexpr int automaticBridge = 263;

} // namespace testing::tile_numbers
