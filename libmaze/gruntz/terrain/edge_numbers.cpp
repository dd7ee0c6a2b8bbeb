#include "libmaze/gruntz/terrain/edge_numbers.h"

namespace maze::gruntz {
namespace {

std::vector<ShapeNumbers> secondGround() {
    return {
        {0b0001, {31}},
        {0b0011, {34, 35}},
        {0b0010, {30}},
        {0b0101, {26, 28}},
        {0b1010, {27, 25}},
        {0b0100, {23}},
        {0b1100, {18, 19}},
        {0b1000, {22}},
        {0b0111, {32, 36}},
        {0b1011, {29, 33}},
        {0b1101, {20, 24}},
        {0b1110, {21, 17}},
        {0b1111, {9, 10, 11, 12, 13, 14, 15, 16}},
    };
}

/// Early is areas 1 to 4, which have one rounded style.
std::vector<ShapeNumbers> earlyCliff() {
    return {
        {0b0001, {45, 39, 40}},     {0b0011, {41, 42}},         {0b0010, {43, 44, 50}},
        {0b0101, {52, 51, 57, 58}}, {0b1010, {55, 56, 61, 62}}, {0b0100, {63, 69, 70}},
        {0b1100, {71, 72, 75, 76}}, {0b1000, {68, 73, 74}},     {0b0111, {46, 47, 53}},
        {0b1011, {49, 48, 54}},     {0b1101, {64, 59, 65}},     {0b1110, {67, 60, 66}},
    };
}

/// Late is areas 5 to 8. The numbers that are written are their square style, which needs no further rules.
std::vector<ShapeNumbers> lateCliff() {
    return {
        {0b0001, {39, 40, 45}},
        {0b0011, {41, 42}},
        {0b0010, {44, 43, 50}},
        {0b0101, {51, 52, 57, 58}},
        {0b1010, {56, 55, 61, 62}},
        {0b0100, {69, 63}},
        {0b1100, {71, 70, 72, 73, 75, 76}},
        {0b1000, {74, 68}},
        {0b0111, {47, 46, 53}},
        {0b1011, {48, 49, 54}},
        {0b1101, {65, 59, 64}},
        {0b1110, {66, 60, 67}},
    };
}

std::vector<ShapeNumbers> earlyWater() {
    return {
        {0b0001, {144, 142, 148}},      {0b0011, {145, 146}},           {0b0010, {147, 143, 153}},
        {0b0101, {155, 154, 162, 163}}, {0b1010, {160, 161, 168, 169}}, {0b0100, {176, 170, 180}},
        {0b1100, {178, 177}},           {0b1000, {179, 175, 181}},      {0b0111, {149, 150, 156}},
        {0b1011, {152, 151, 159}},      {0b1101, {171, 164, 172}},      {0b1110, {174, 167, 173}},
        {0b1111, {157, 158, 165, 166}},
    };
}

std::vector<ShapeNumbers> lateWater() {
    return {
        {0b0001, {142, 144, 148}},
        {0b0011, {145, 146}},
        {0b0010, {143, 147, 153}},
        {0b0101, {162, 154, 155, 163}},
        {0b1010, {168, 160, 161, 169}},
        {0b0100, {180, 170, 176}},
        {0b1100, {178, 177}},
        {0b1000, {181, 175, 179}},
        {0b0111, {150, 149, 156}},
        {0b1011, {151, 152, 159}},
        {0b1101, {172, 164, 171}},
        {0b1110, {173, 167, 174}},
        {0b1111, {157, 158, 164, 165, 166, 167}},
    };
}

std::vector<ShapeNumbers> earlyDeath(int inside) {
    return {
        {0b0001, {104, 108}},
        {0b0011, {105, 106}},
        {0b0010, {107, 113}},
        {0b0101, {115, 123}},
        {0b1010, {120, 128}},
        {0b0100, {136, 130}},
        {0b1100, {138, 137}},
        {0b1000, {139, 135}},
        {0b0111, {109}},
        {0b1011, {112}},
        {0b1101, {131}},
        {0b1110, {134}},
        {0b1111, {inside, -1, 117, 118, 125, 126}},
    };
}

std::vector<ShapeNumbers> lateDeath(int inside) {
    return {
        {0b0001, {99, 100, 105}},
        {0b0011, {101, 102}},
        {0b0010, {104, 103, 110}},
        {0b0101, {111, 112, 119, 120}},
        {0b1010, {117, 118, 125, 126}},
        {0b0100, {133, 127, 134}},
        {0b1100, {135, 134, 136, 137, 139, 140}},
        {0b1000, {138, 132, 137}},
        {0b0111, {107, 106, 113}},
        {0b1011, {108, 109, 116}},
        {0b1101, {129, 121, 128}},
        {0b1110, {130, 124, 131}},
        {0b1111, {inside, -1, 114, 115, 122, 123, 139, 140}},
    };
}

/// Area 8 has thin rims, and no pictures for their notches.
std::vector<ShapeNumbers> spaceDeath() {
    const std::vector<int> blanks{-1,  106, 107, 108, 109, 113, 114, 115, 116,
                                  121, 122, 123, 124, 128, 129, 130, 131};
    return {
        {0b0001, {99, 100, 105}},
        {0b0011, {101, 102}},
        {0b0010, {104, 103, 110}},
        {0b0101, {111, 112, 119, 120}},
        {0b1010, {117, 118, 125, 126}},
        {0b0100, {133, 127, 134}},
        {0b1100, {135, 136, 139, 140}},
        {0b1000, {138, 132, 137}},
        {0b1111, blanks},
        {0b1110, blanks},
        {0b1101, blanks},
        {0b1011, blanks},
        {0b0111, blanks},
    };
}

std::vector<ShapeNumbers> death(int area) {
    // Areas 4, 5 and 8 have a back plane, which shows through an empty tile.
    switch (area) {
    case 4: return earlyDeath(-1);
    case 5: return lateDeath(-1);
    case 6:
    case 7: return lateDeath(114);
    case 8: return spaceDeath();
    default: return earlyDeath(117);
    }
}

} // namespace

std::vector<ShapeNumbers> numbersOf(Family family, int area) {
    const bool isEarly = area <= 4;
    switch (family) {
    case Family::Cliff: return isEarly ? earlyCliff() : lateCliff();
    case Family::Water: return isEarly ? earlyWater() : lateWater();
    case Family::Death: return death(area);
    case Family::SecondGround: break;
    }
    std::vector<ShapeNumbers> floors = secondGround();
    floors.push_back({0b0000, {1, 2, 3, 4, 5, 6, 7, 8}});
    return floors;
}

} // namespace maze::gruntz
