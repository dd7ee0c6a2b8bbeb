#pragma once

// Only to compile faster. Every file still includes what it uses.
#include <QtWidgets>

#include <tl/expected.hpp>

#include <filesystem>
#include <ranges>
#include <span>
