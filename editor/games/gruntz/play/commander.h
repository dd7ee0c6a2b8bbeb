#pragma once

#include "editor/playtest/play_session.h"
#include "libmaze/gruntz/play/commands.h"
#include "libmaze/gruntz/play/simulation.h"

namespace editor::gruntz {

using maze::gruntz::Grunt;
using maze::gruntz::Order;
using maze::gruntz::State;

/// The designer's side of a play-test: which team and grunts are chosen, and what a click will order.
class Commander : public QObject {
    Q_OBJECT

public:
    /// What the next left click is for.
    enum class Aim : std::uint8_t { Nothing, Tool, Toy, Gift, Drop };

    explicit Commander(PlaySession& session);

    PlaySession& session() const { return session_; }
    const maze::gruntz::Run& run() const;
    const State& state() const { return run().state(); }

    int team() const { return team_; }
    void setTeam(int team);
    bool commands(const Grunt& grunt) const { return grunt.isAlive() && grunt.team == team_; }

    /// Indexes of living grunts of the team.
    const std::set<std::size_t>& selected() const { return selected_; }
    /// The first of those; null if there is none.
    const Grunt* leader() const;
    void select(std::set<std::size_t> grunts);
    /// The one after the leader.
    void selectNext();

    Aim aim() const { return aim_; }
    /// The shelved item that is being handed over.
    int gift() const { return gift_; }
    void setAim(Aim aim, int gift = 0);

    /// What a left click on the tile would order; of no kind if it would only select.
    Order orderFor(maze::Cell cell) const;
    /// The selected grunts whom the order concerns.
    std::vector<std::size_t> addressees(Order order) const;
    void give(Order order);
    void handOver(std::size_t grunt);
    void dropBaked(maze::Cell pad);

Q_SIGNALS:
    void changed();
    void refused(const QString& why);

private:
    /// That of the first grunt whom a person leads.
    int firstTeam() const;
    std::vector<std::size_t> group() const { return {selected_.begin(), selected_.end()}; }
    bool isLost(std::size_t grunt) const;
    void send(const maze::gruntz::Command& command);
    void dropLostGrunts();

    PlaySession& session_;
    int team_ = 0;
    std::set<std::size_t> selected_;
    Aim aim_ = Aim::Nothing;
    int gift_ = 0;
};

} // namespace editor::gruntz
