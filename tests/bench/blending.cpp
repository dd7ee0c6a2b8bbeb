#include "editor/art/sprites.h"

#include <QPainter>

#include <benchmark/benchmark.h>

namespace {

/// Covers 1920 by 1080 pixels with a sprite, as the game's own Gruntz tiles are drawn. The arguments are the
/// sprite's size, and whether one QPainter does it in the place of `blit`.
void blendScreen(benchmark::State& state) {
    const auto side = static_cast<int>(state.range(0));
    editor::Sprites sprites(QStringLiteral(":/art/gruntz"));
    const QImage sprite = sprites.image("tile-rock-1", side);
    QImage screen(1920, 1080, QImage::Format_RGB32);
    screen.fill(Qt::darkGreen);
    QPainter painter(&screen);
    while (state.KeepRunning()) {
        for (int y = 0; y < screen.height(); y += side) {
            for (int x = 0; x < screen.width(); x += side) {
                if (state.range(1) == 1) {
                    painter.drawImage(x, y, sprite);
                } else {
                    editor::blit(screen, {x, y}, sprite);
                }
            }
        }
    }
}

} // namespace

BENCHMARK(blendScreen)
    ->ArgNames({"pixels", "painter"})
    ->ArgsProduct({{4, 12, 32}, {0, 1}})
    ->Unit(benchmark::kMillisecond);
