#pragma once

#include "libmaze/core/encoding.h"
#include "libmaze/core/geometry.h"

#include <span>

namespace maze::gruntz {

inline constexpr int tileSide = 32;
inline constexpr std::size_t slotCount = 24;

/// A number of an object, by its place in the record. Only those that the code asks for are named.
enum class Word : std::uint8_t {
    Id = 0,
    X = 5,
    Y = 6,
    Z = 7,
    Frame = 8,
    DrawFlags = 11,
    Score = 13,
    Points = 14,
    Powerup = 15,
    Damage = 16,
    Smarts = 17,
    Health = 18,
    FirstSlot = 19,
    XMin = 51,
    YMin = 52,
    XMax = 53,
    YMax = 54,
    SpeedX = 55,
    SpeedY = 56,
    Speed = 60,
    Direction = 63,
    FaceDir = 64,
};

/// The bits of `Word::DrawFlags`.
namespace draw_flag {
inline constexpr int notDrawn = 1;
inline constexpr int mirrored = 2;
inline constexpr int inverted = 4;
inline constexpr int flashing = 8;
} // namespace draw_flag

/// The six rectangles, read as one list of numbers. `index` counts from 0.
constexpr Word slot(std::size_t index) {
    return static_cast<Word>(static_cast<std::size_t>(Word::FirstSlot) + index);
}

/// Every object is the same record; its logic decides what the numbers mean, and objects/views.h names them.
struct Object {
    static constexpr std::size_t wordCount = 71;

    /// Words 1 to 4 hold the lengths of the strings in the file, and are 0 here.
    std::array<std::int32_t, wordCount> words = [] {
        std::array<std::int32_t, wordCount> fresh{};
        fresh[static_cast<std::size_t>(Word::Frame)] = -1;
        return fresh;
    }();
    Bytes name;
    Bytes logic;
    Bytes imageSet;
    Bytes animation;

    std::int32_t& operator[](Word word) { return words[static_cast<std::size_t>(word)]; }
    std::int32_t operator[](Word word) const { return words[static_cast<std::size_t>(word)]; }

    /// In pixels.
    Cell position() const { return pairAt(Word::X, Word::Y); }
    Cell tile() const { return {(*this)[Word::X] >> 5, (*this)[Word::Y] >> 5}; }
    Cell pairAt(Word x, Word y) const { return {(*this)[x], (*this)[y]}; }
    void setPair(Word x, Word y, Cell pair) {
        (*this)[x] = pair.x;
        (*this)[y] = pair.y;
    }
    std::span<const std::int32_t, slotCount> slotValues() const {
        return std::span(words).subspan<static_cast<std::size_t>(Word::FirstSlot), slotCount>();
    }

    friend bool operator==(const Object&, const Object&) = default;
};

struct StringKey {
    std::string_view key;
    Bytes Object::* member;
};

/// In the order of the file.
inline constexpr std::array<StringKey, 4> stringKeys{{{"name", &Object::name},
                                                      {"logic", &Object::logic},
                                                      {"imageSet", &Object::imageSet},
                                                      {"animation", &Object::animation}}};

struct WordKey {
    /// Such as `score` or `moveRect.left`.
    std::string key;
    Word word = Word::Id;
};

/// Every number of an object.
std::span<const WordKey> wordKeys();
const std::string& keyOf(Word word);

} // namespace maze::gruntz
