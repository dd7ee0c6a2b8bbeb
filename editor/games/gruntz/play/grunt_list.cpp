#include "editor/games/gruntz/play/grunt_list.h"

#include "libmaze/gruntz/objects/choices.h"

#include <QGuiApplication>

namespace editor::gruntz {
namespace {

constexpr int gruntRole = Qt::UserRole;
constexpr int pictureRole = Qt::UserRole + 1;

} // namespace

GruntList::GruntList(Commander& commander, std::shared_ptr<RunArt> art)
    : commander_(commander), art_(std::move(art)) {
    setObjectName(QStringLiteral("grunts"));
    setAccessibleName(tr("Grunts"));
    setSelectionMode(MultiSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIconSize({18, 18});
    // The keys stay with the map.
    setFocusPolicy(Qt::NoFocus);
    connect(this, &QListWidget::itemPressed, this, &GruntList::choose);
    connect(this, &QListWidget::itemClicked, this, &GruntList::follow);
    connect(&commander.session(), &PlaySession::advanced, this, &GruntList::follow);
    connect(&commander, &Commander::changed, this, &GruntList::follow);
    follow();
}

void GruntList::follow() {
    using namespace maze::gruntz;
    const auto& state = commander_.state();
    int row = 0;
    for (const Grunt& grunt : state.grunts) {
        if (!commander_.commands(grunt)) {
            continue;
        }
        QListWidgetItem* const line = row < count() ? item(row) : new QListWidgetItem(this);
        const std::size_t index = state.indexOf(grunt);
        const std::string picture = grunt.tool != 0 ? pictureOf(Gift{grunt.tool, grunt.toolSpell})
                                                    : tinted("object-grunt", grunt.colour);
        if (line->data(pictureRole).toString().toStdString() != picture) {
            line->setData(pictureRole, QString::fromStdString(picture));
            line->setIcon(art_->icon(picture));
        }
        line->setText(tr("Grunt %1  ♥ %2").arg(index + 1).arg(grunt.health));
        line->setData(gruntRole, static_cast<qulonglong>(index));
        line->setSelected(commander_.selected().contains(index));
        ++row;
    }
    while (count() > row) {
        delete item(row);
    }
}

void GruntList::choose(const QListWidgetItem* item) {
    const auto index = static_cast<std::size_t>(item->data(gruntRole).toULongLong());
    const bool adds =
        QGuiApplication::keyboardModifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    std::set<std::size_t> chosen = adds ? commander_.selected() : std::set<std::size_t>();
    chosen.insert(index);
    commander_.select(std::move(chosen));
    Q_EMIT placeChosen(commander_.state().grunts[index].at);
}

} // namespace editor::gruntz
