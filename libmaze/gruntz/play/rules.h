#pragma once

#include "libmaze/gruntz/play/figures.h"
#include "libmaze/gruntz/play/ground.h"
#include "libmaze/gruntz/play/observer.h"
#include "libmaze/gruntz/play/routes.h"

/// The parts of the rules, as they call each other.
namespace maze::gruntz {

// reporting.cpp
/// The place goes in at %1 and %2, ahead of the text's own arguments.
Text withPlace(const Text& text, Cell cell);
Text nameOf(const State& state, const Grunt& grunt);
/// In Battlez, says which team is meant.
Text withTeam(const State& state, const Text& text, int team);
void logEvent(const State& state, std::optional<Cell> cell, Text text, Event::Kind kind = Event::Kind::Plain);
/// Something at which the real game would stop.
void reportFault(const State& state, std::string_view code, Cell cell, const Text& text);
void showEffect(const State& state, Effect::Kind kind, Cell cell, int spell = 0);

// step.cpp
void step(State& state, Observer* observer = nullptr);
void finish(State& state, Outcome outcome, const Text& verdict);
/// Takes a tick off a timer. True once nothing is left.
template <typename Time>
bool runsOut(Time& left) {
    left -= figures::tick;
    return left <= 0;
}
/// Conversion lasts until it has drained him.
inline int conversionTimeOf(const Grunt& grunt) {
    return (grunt.health + figures::conversionCost - 1) / figures::conversionCost * figures::conversionPulse;
}
bool isNearFort(const State& state, const Grunt& grunt, Cell fort);

// orders.cpp
/// The route that he would take, or why he cannot obey.
Result<std::vector<Cell>> planOrder(const State& state, const Grunt& grunt, Order order);
Result<void> giveOrder(State& state, Grunt& grunt, Order order);
/// Whether his tool does anything to the tile.
bool toolWorksOn(const State& state, const Grunt& grunt, Cell cell);
void followOrder(State& state, Grunt& grunt);
/// A move or a tool that is aimed at a grunt of another team is an attack on him.
Order orderMeant(const State& state, const Grunt& grunt, Order order);

// grunts.cpp
void runGrunt(State& state, Grunt& grunt);
void beginActivity(Grunt& grunt, Activity activity, int time);
/// He gives up the tile that he holds for another.
void moveTo(State& state, Grunt& grunt, Cell to);
void beginStep(State& state, Grunt& grunt, Cell to, Activity how);
/// He leaves his tile and is at once on another, where anyone is squashed.
void transport(State& state, Grunt& grunt, Cell to);
void kill(State& state, Grunt& grunt, const Text& cause);
/// The same, leaving a puddle.
void squash(State& state, Grunt& grunt, const Text& cause);
/// He is gone, but not lost.
void leaveMap(State& state, Grunt& grunt);
/// A newborn, or one whom the designer keeps safe: unlike the powerup, these have no exceptions.
bool isUntouchable(const State& state, const Grunt& grunt);
bool isInvulnerable(const State& state, const Grunt& grunt);

// combat.cpp
/// His tool, or the powerup that takes its place.
int weaponOf(const Grunt& grunt);
std::optional<Text> whyNoAttack(const Grunt& grunt);
/// Unless he is ordered away, he stays where he can catch it.
bool awaitsBoomerang(const State& state, const Grunt& grunt);
void hurt(State& state, Grunt& grunt, int damage, const Text& cause);
void landAttack(State& state, Grunt& grunt);
void runShots(State& state);

// toys.cpp
void play(State& state, Grunt& grunt, const Gift& toy);
void rideOn(State& state, Grunt& grunt);
void stopPlaying(Grunt& grunt);
void finishPlaying(State& state, Grunt& grunt);
/// Until his toy has broken, if nothing ends the play sooner.
int playTimeLeft(const Grunt& grunt);

// spells.cpp
std::vector<Grunt*> gruntsWithin(State& state, Cell centre, int range);
/// `news` takes the place and then his name.
void sendAnywhere(State& state, Grunt& grunt, const Text& news);
void cast(State& state, Grunt& caster, int number);

// baking.cpp
bool hasRoomFor(const State& state, int team);
void suckUpPuddle(State& state, const Grunt& grunt, Cell cell);
/// A new grunt, who squashes anyone there.
void dropGrunt(State& state, int team, Cell pad);
Result<void> dropBaked(State& state, int team, Cell pad);
void runBaking(State& state);

// brain.cpp
/// The tiles to which he confines the search for a route: for the player's grunts, the whole map.
Area searchAreaOf(const State& state, const Grunt& grunt, Order order);

// behaviours.cpp, hazards.cpp
void think(State& state, Grunt& grunt);
void runHazards(State& state);

// computer/
void runComputerTeams(State& state);
void thinkForComputer(State& state, Grunt& grunt);
/// As `isShunned`.
bool isShunnedByComputer(const State& state, const Grunt& grunt, Cell cell);

// battlez.cpp
void drawBrickColours(State& state);
/// Back where it first lay, if the tile cannot hold it.
void dropWarpstone(State& state, Grunt& grunt, Cell cell);
void judgeBattlez(State& state);

// items.cpp
/// Why he would leave an item where it is, if he would.
std::optional<Text> whyNotTaken(const State& state, const Grunt& grunt, int id);
/// False if there is nothing here that he takes.
bool pickUp(State& state, Grunt& grunt);
void receive(State& state, Grunt& grunt, const Gift& gift);
void drop(State& state, Cell cell, const Gift& gift, int respawn = 0, bool isCounted = false);
void runItems(State& state);
/// What an item counts as in the tally.
std::optional<Prize> prizeOf(int id);

// machine.cpp
/// He has taken a megaphone. Returns the item that it calls, or 0 if there is none or it is left to chance.
int callMachine(State& state, const Grunt& grunt);
Result<void> handOver(State& state, Grunt& grunt, int id);
void runMachines(State& state);
/// What the machine shows; 0 if it is empty or jammed.
int nextCall(const State& state, int team);
/// Whether there are calls left that it will never deliver.
bool isJammed(const State& state, int team);

// tools.cpp
void useTool(State& state, Grunt& grunt);
void explode(State& state, Cell centre);
void runBombs(State& state);

// switches.cpp
void press(State& state, const Grunt& grunt);
void release(State& state, Cell cell);
/// A ball presses a switch and at once releases it.
void rollOver(State& state, Cell cell);
void startCrumbling(State& state, Cell cell);
void raiseFlags(State& state);
void runTimers(State& state);

// teleporters.cpp
/// False if no teleporter takes him.
bool enterTeleporter(State& state, Grunt& grunt);
void runTeleporters(State& state);

} // namespace maze::gruntz
