#include "editor/games/gruntz/play/side_panel.h"

#include "editor/art/theme.h"
#include "editor/common/words.h"
#include "editor/games/gruntz/play/event_log.h"
#include "libmaze/gruntz/objects/choices.h"
#include "libmaze/gruntz/play/rules.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QStandardItemModel>
#include <QToolButton>

namespace editor::gruntz {
namespace {

using namespace maze::gruntz;
using Aim = Commander::Aim;

/// The property under which a button remembers its item.
constexpr const char* itemProperty = "item";
constexpr const char* spellProperty = "spell";

QLabel* makeHeading(const QString& text) {
    QLabel* const label = plainLabel(text);
    label->setFont(scaledFont(label->font(), 1, QFont::DemiBold));
    return label;
}

QLabel* makeParagraph(const char* name) {
    QLabel* const label = plainLabel();
    label->setObjectName(QLatin1String(name));
    label->setWordWrap(true);
    return label;
}

/// Rounded up, so that 0:00 means over.
QString countdown(std::int64_t milliseconds) {
    return clockText(milliseconds + 999);
}

} // namespace

QStringList tallyOf(const State& state) {
    const std::array<QString, prizeCount> names{SidePanel::tr("Tools"),    SidePanel::tr("Toys"),
                                                SidePanel::tr("Powerups"), SidePanel::tr("Coins"),
                                                SidePanel::tr("Secrets"),  SidePanel::tr("Letters")};
    QStringList lines;
    for (std::size_t prize = 0; prize < prizeCount; ++prize) {
        if (state.stage->available[prize] > 0) {
            lines << QStringLiteral("%1\u00a0%2/\u2060%3")
                         .arg(names[prize])
                         .arg(state.found[prize])
                         .arg(state.stage->available[prize]);
        }
    }
    return lines;
}

SidePanel::SidePanel(Commander& commander, std::shared_ptr<RunArt> art)
    : commander_(commander), art_(std::move(art)), clocks_(makeParagraph("clocks")) {
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(8);
    layout->addWidget(clocks_);
    layout->addWidget(makeChoices());
    layout->addWidget(makeGruntCard());
    layout->addWidget(makeMachine());
    layout->addWidget(makeBakery());
    const auto refresh = [this] {
        showClocks();
        showGrunt();
        showMachine();
        showBakery();
    };
    connect(&commander.session(), &PlaySession::advanced, this, refresh);
    connect(&commander, &Commander::changed, this, refresh);
    refresh();
}

QWidget* SidePanel::makeChoices() {
    auto* const choices = new QWidget(this);
    auto* const form = new QFormLayout(choices);
    form->setContentsMargins(0, 0, 0, 0);
    form->setVerticalSpacing(3);
    const State& state = commander_.state();
    if (state.stage->isBattlez) {
        team_ = new QComboBox;
        team_->setObjectName(QStringLiteral("team"));
        team_->setFocusPolicy(Qt::TabFocus);
        for (int team = 0; team < static_cast<int>(teamCount); ++team) {
            team_->addItem(art_->icon(tinted("object-grunt", colourOfTeam(team))),
                           toQString(nameOfTeam(team)));
        }
        connect(team_, &QComboBox::activated, &commander_, &Commander::setTeam);
        for (std::size_t team = 0; team < teamCount; ++team) {
            form->addRow(toQString(nameOfTeam(static_cast<int>(team))), makeLeaderBox(team));
        }
        form->addRow(tr("Play as"), team_);
    }
    const Grunt* const first = commander_.leader();
    if (first != nullptr && commander_.session().options().start) {
        auto* const count = new QComboBox;
        count->setObjectName(QStringLiteral("gruntCount"));
        count->setFocusPolicy(Qt::TabFocus);
        for (int grunts = 1; grunts <= fullTeam; ++grunts) {
            count->addItem(QString::number(grunts));
        }
        count->setCurrentIndex(commander_.session().options().setting("grunts", 1) - 1);
        connect(count, &QComboBox::activated, this,
                [this](int index) { commander_.session().restartWith("grunts", index + 1); });
        form->addRow(tr("Grunts here"), count);
        form->addRow(tr("Start with tool"),
                     makeEquipmentBox(tr("Bare hands"), "tool", 1, item::firstToy - 1, first->tool));
        form->addRow(tr("Start with toy"),
                     makeEquipmentBox(tr("No toy"), "toy", item::firstToy, item::lastToy, first->toy));
    }
    if (commander_.session().isForPlayer()) {
        return choices;
    }
    const bool hasEnemies =
        std::ranges::any_of(state.grunts, [&](const Grunt& grunt) { return !state.isPlayers(grunt); });
    if (hasEnemies) {
        form->addRow(makeTestSwitch(tr("Enemies asleep"), "asleep"));
    }
    if (hasEnemies || !state.hazards.empty()) {
        form->addRow(makeTestSwitch(tr("Grunts invulnerable"), "invulnerable"));
    }
    if (!state.stage->isBattlez) {
        QWidget* const easy = makeTestSwitch(tr("Easy mode"), "easy");
        easy->setToolTip(editor::toolTip(
            {}, tr("As the player can choose in the game. Changing it starts the play-test again.")));
        form->addRow(easy);
    }
    return choices;
}

QComboBox* SidePanel::makeLeaderBox(std::size_t team) {
    auto* const box = new QComboBox;
    box->setObjectName(QLatin1String(leaderSettings.at(team)));
    box->setFocusPolicy(Qt::TabFocus);
    box->setToolTip(
        editor::toolTip({}, tr("Who gives this team's orders. Changing it starts the match again.")));
    box->addItems({tr("You"), tr("Computer, easy"), tr("Computer, normal"), tr("Computer, hard")});
    box->setCurrentIndex(static_cast<int>(commander_.state().stage->leaders.at(team)));
    connect(box, &QComboBox::activated, this,
            [this, team](int index) { commander_.session().restartWith(leaderSettings.at(team), index); });
    return box;
}

QComboBox* SidePanel::makeEquipmentBox(const QString& name, const char* setting, int first, int last,
                                       int current) {
    auto* const box = new QComboBox;
    box->setObjectName(QLatin1String(setting));
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMaxVisibleItems(last - first + 2);
    box->addItem(name, 0);
    for (int id = first; id <= last; ++id) {
        box->addItem(art_->icon(pictureOf(Gift{id})), toQString(nameOfItem(id)), id);
    }
    box->setCurrentIndex(box->findData(current));
    connect(box, &QComboBox::activated, this,
            [this, box, setting] { commander_.session().restartWith(setting, box->currentData().toInt()); });
    return box;
}

QWidget* SidePanel::makeTestSwitch(const QString& label, const char* setting) {
    auto* const box = new QCheckBox(label);
    box->setObjectName(QLatin1String(setting));
    box->setFocusPolicy(Qt::TabFocus);
    box->setToolTip(editor::toolTip({}, tr("A help for testing. Changing it starts the play-test again.")));
    box->setChecked(commander_.session().options().setting(setting, 0) != 0);
    connect(box, &QCheckBox::clicked, this,
            [this, setting](bool on) { commander_.session().restartWith(setting, on ? 1 : 0); });
    return box;
}

QWidget* SidePanel::makeBakery() {
    auto* const box = new QWidget(this);
    auto* const row = new QHBoxLayout(box);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(2);
    well_ = makeParagraph("well");
    row->addWidget(well_, 1);
    for (QToolButton*& oven : ovens_) {
        oven = makeItemButton(QStringLiteral("oven"), 22);
        oven->setAccessibleName(tr("Oven"));
        oven->setToolTip(
            editor::toolTip(oven->accessibleName(),
                            tr("A full well bakes a grunt. Click him, then one of your creation pads.")));
        connect(oven, &QToolButton::clicked, this,
                [this](bool on) { commander_.setAim(on ? Aim::Drop : Aim::Nothing); });
        row->addWidget(oven);
    }
    box->setHidden(commander_.state().pads.empty());
    return box;
}

void SidePanel::showBakery() {
    const Bakery& bakery = commander_.state().bakeries[static_cast<std::size_t>(commander_.team())];
    well_->setText(tr("Well %1 %").arg(bakery.well));
    for (std::size_t index = 0; index < ovenCount; ++index) {
        QToolButton& oven = *ovens_[index];
        const int colour = index < bakery.ovens.size() ? colourOfTeam(commander_.team()) : -1;
        if (oven.property(itemProperty).toInt() != colour) {
            oven.setProperty(itemProperty, colour);
            oven.setIcon(colour < 0 ? QIcon() : art_->icon(tinted("object-grunt", colour)));
        }
        oven.setEnabled(bakery.isBaked(index));
        oven.setChecked(index == 0 && commander_.aim() == Aim::Drop);
    }
}

QToolButton* SidePanel::makeItemButton(const QString& name, int pixels) {
    auto* const button = new QToolButton;
    button->setObjectName(name);
    button->setCheckable(true);
    button->setIconSize({pixels, pixels});
    button->setFixedSize(pixels + 8, pixels + 8);
    button->setFocusPolicy(Qt::TabFocus);
    button->setProperty(itemProperty, -1);
    return button;
}

void SidePanel::showItem(QToolButton& button, int id, int spell) const {
    if (button.property(itemProperty).toInt() != id || button.property(spellProperty).toInt() != spell) {
        const QString name = id == 0 ? tr("Nothing") : toQString(nameOfItem(id));
        button.setProperty(itemProperty, id);
        button.setProperty(spellProperty, spell);
        button.setIcon(id == 0 ? QIcon() : art_->icon(pictureOf(Gift{id, spell})));
        button.setAccessibleName(name);
        button.setToolTip(editor::toolTip(name, button.accessibleDescription()));
        button.setEnabled(id != 0);
    }
}

QWidget* SidePanel::makeGruntCard() {
    auto* const card = new QWidget;
    auto* const grid = new QGridLayout(card);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(3);
    grunt_ = makeParagraph("grunt");
    grunt_->setAlignment(Qt::AlignTop);
    grid->addWidget(grunt_, 0, 0, 2, 1);
    grid->setColumnStretch(0, 1);
    const auto add = [&](const QString& name, const QString& label, const QString& help, Aim aim) {
        QToolButton* const button = makeItemButton(name, 36);
        button->setAccessibleDescription(help);
        connect(button, &QToolButton::clicked, this,
                [this, aim](bool on) { commander_.setAim(on ? aim : Aim::Nothing); });
        QLabel* const caption = plainLabel(label);
        makeQuiet(caption);
        const int column = grid->columnCount();
        grid->addWidget(button, 0, column, Qt::AlignHCenter);
        grid->addWidget(caption, 1, column, Qt::AlignHCenter | Qt::AlignTop);
        return button;
    };
    tool_ =
        add(QStringLiteral("useTool"), tr("Tool (T)"), tr("Click this, then where to use it."), Aim::Tool);
    toy_ = add(QStringLiteral("useToy"), tr("Toy (Y)"), tr("Click this, then a grunt or a tile."), Aim::Toy);
    return card;
}

QWidget* SidePanel::makeMachine() {
    auto* const box = new QWidget(this);
    auto* const grid = new QGridLayout(box);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(2);
    constexpr int places = static_cast<int>(shelfColumn);
    grid->addWidget(makeHeading(tr("Machine")), 0, 0);
    grid->addWidget(makeHeading(tr("Shelf")), 0, 1, 1, places);
    grid->setColumnStretch(0, 1);
    next_ = makeItemButton(QStringLiteral("nextCall"), 26);
    next_->setCheckable(false);
    next_->setAutoRaise(true);
    next_->setFocusPolicy(Qt::NoFocus);
    next_->setAccessibleDescription(tr("The next megaphone calls this."));
    machine_ = makeParagraph("machine");
    machine_->setAlignment(Qt::AlignTop);
    grid->addWidget(next_, 1, 0);
    grid->addWidget(machine_, 2, 0, 2, 1);
    int row = 1;
    for (auto& kind : shelf_) {
        int column = 1;
        for (QToolButton*& button : kind) {
            button = makeItemButton(QStringLiteral("shelf"), 26);
            button->setAccessibleDescription(tr("Click this, then the grunt who gets it."));
            connect(button, &QToolButton::clicked, this, [this, place = button](bool on) {
                commander_.setAim(on ? Aim::Gift : Aim::Nothing, place->property(itemProperty).toInt());
            });
            grid->addWidget(button, row, column);
            ++column;
        }
        ++row;
    }
    const Stage& stage = *commander_.state().stage;
    box->setHidden(stage.calls.empty() && !stage.isBattlez);
    return box;
}

void SidePanel::showClocks() {
    const State& state = commander_.state();
    QStringList lines;
    if (state.timeLeft) {
        lines << tr("Time left: %1").arg(countdown(*state.timeLeft));
    }
    if (state.curse != 0) {
        lines << tr("%1 curses the other players for %2")
                     .arg(toQString(nameOfItem(state.curse)), countdown(state.curseLeft));
    }
    if (const QStringList tally = tallyOf(state); !tally.isEmpty()) {
        lines << tally.join(QStringLiteral("   "));
    }
    clocks_->setText(lines.join(u'\n'));
    clocks_->setHidden(lines.isEmpty());
    if (team_ != nullptr) {
        team_->setCurrentIndex(commander_.team());
        // The computer's grunts take no orders.
        const auto* const rows = qobject_cast<QStandardItemModel*>(team_->model());
        for (int team = 0; team < team_->count(); ++team) {
            rows->item(team)->setEnabled(!commander_.state().isComputers(team));
        }
    }
}

void SidePanel::showGrunt() {
    const Grunt* const leader = commander_.leader();
    const Grunt none;
    const Grunt& grunt = leader != nullptr ? *leader : none;
    showItem(*tool_, grunt.tool, grunt.toolSpell);
    showItem(*toy_, grunt.toy, grunt.toySpell);
    tool_->setChecked(commander_.aim() == Aim::Tool);
    toy_->setChecked(commander_.aim() == Aim::Toy);
    if (leader == nullptr) {
        grunt_->setText(tr("No grunt is selected."));
        return;
    }
    const QString name = toQString(nameOf(commander_.state(), grunt));
    const std::size_t others = commander_.selected().size() - 1;
    QStringList lines{others == 0 ? name : tr("%1 and %2 more").arg(name).arg(others),
                      tr("Health %1").arg(grunt.health)};
    const auto addTimer = [&](bool runs, const QString& what, int left) {
        if (runs) {
            lines << tr("%1: %2").arg(what, countdown(left));
        }
    };
    addTimer(grunt.powerup != 0, toQString(nameOfItem(grunt.powerup)), grunt.powerupLeft);
    addTimer(grunt.isPlaying(), tr("Playing"), playTimeLeft(grunt));
    addTimer(grunt.frozenFor > 0, tr("Frozen"), grunt.frozenFor);
    addTimer(grunt.recharge > 0, tr("Recharging"), grunt.recharge);
    addTimer(grunt.tool == item::wings, tr("Flight"), grunt.flightLeft);
    if (grunt.brick != 0) {
        lines << toQString(nameOfItem(grunt.brick));
    }
    grunt_->setText(lines.join(u'\n'));
}

void SidePanel::showMachine() {
    const State& state = commander_.state();
    const Machine& machine = state.machines[static_cast<std::size_t>(commander_.team())];
    const int next = nextCall(state, commander_.team());
    showItem(*next_, next);
    if (machine.callsWaiting > 0) {
        machine_->setText(tr("Delivering: %1").arg(countdown(machine.timeLeft)));
    } else if (state.stage->isBattlez) {
        machine_->setText(tr("Next: a random item"));
    } else if (next != 0) {
        machine_->setText(tr("Next: %1").arg(toQString(nameOfItem(next))));
    } else {
        machine_->setText(isJammed(state, commander_.team()) ? tr("Jammed") : tr("Empty"));
    }
    bool giftShown = false;
    int column = 0;
    for (auto& kind : shelf_) {
        std::vector<int> items;
        std::ranges::copy_if(machine.shelf, std::back_inserter(items),
                             [&](int id) { return shelfColumnOf(id) == column; });
        items.resize(shelfColumn);
        for (std::size_t place = 0; place < shelfColumn; ++place) {
            showItem(*kind[place], items[place]);
            const bool isGift = items[place] != 0 && items[place] == commander_.gift();
            kind[place]->setChecked(isGift && !giftShown);
            giftShown = giftShown || isGift;
        }
        ++column;
    }
}

} // namespace editor::gruntz
