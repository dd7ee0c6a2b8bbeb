#include "editor/shell/level_page.h"

#include "editor/art/message_card.h"
#include "editor/common/words.h"
#include "editor/panels/problem_list.h"
#include "editor/panels/property_sheet.h"

#include <QStackedLayout>

namespace editor {

LevelPage::LevelPage(std::unique_ptr<Document> document, GameUi& gameUi, Preferences& preferences)
    : document_(std::move(document)), gameUi_(gameUi), preferences_(preferences),
      stack_(new QStackedLayout(this)),
      sheet_(
          new PropertySheet(*document_, [&gameUi](const std::string& name) { return gameUi.picture(name); })),
      toast_(new MessageCard(this)) {
    const EditorWidgets widgets = gameUi.createEditor(*document_, preferences);
    auto* const problems = new ProblemList(*document_);
    view_ = widgets.view;
    panels_ = {widgets.palette, sheet_, widgets.overview, problems};
    stack_->addWidget(view_);
    setFocusProxy(view_);

    toast_->setObjectName(QStringLiteral("toast"));
    toastTimer_.setSingleShot(true);
    connect(&toastTimer_, &QTimer::timeout, toast_, &QWidget::hide);
    connect(document_.get(), &Document::said, this, &LevelPage::say);
    connect(document_.get(), &Document::changed, this, [this](Document::Aspect aspect) {
        if (aspect == Document::Aspect::Level) {
            toast_->hide();
        }
        Q_EMIT stateChanged();
    });
    connect(view_, &BoardView::viewMoved, this, &LevelPage::viewMoved);
    connect(view_, &EditView::toolChanged, this, &LevelPage::stateChanged);
    connect(sheet_, &PropertySheet::finished, view_, qOverload<>(&QWidget::setFocus));
    connect(problems, &ProblemList::placeChosen, this, &LevelPage::showPlace);
    connect(&preferences, &Preferences::changed, this, [this] {
        if (playPane_ != nullptr && playPane_->session().reading() != preferences_.reading()) {
            playPane_->session().restart(preferences_.reading());
        }
    });
}

LevelPage::~LevelPage() {
    // All of these refer to the document, so they have to go first.
    disconnect();
    setFocusProxy(nullptr);
    delete playPane_;
    for (const QPointer<QWidget>& panel : panels_) {
        delete panel;
    }
    delete view_;
}

BoardView* LevelPage::board() const {
    return playPane_ != nullptr ? playPane_->view().board() : view_;
}

void LevelPage::commitFields() {
    sheet_->commit();
}

void LevelPage::say(const QString& message) {
    constexpr int readingMs = 6000;
    toast_->present({}, message);
    toastTimer_.start(readingMs);
}

void LevelPage::showPlace(const maze::Place& place) {
    view_->showPlace(place);
    QWidget* const field = place.field.empty() ? nullptr : sheet_->reveal(place.field);
    if (field != nullptr) {
        Q_EMIT panelWanted(Panel::Properties);
        field->setFocus();
    } else if (place.cells.empty()) {
        say(place.line > 0 ? tr("This is in the file's text, on line %1.").arg(place.line)
                           : tr("This concerns the whole level."));
    }
}

void LevelPage::play(const TransportActions& actions, std::optional<maze::Cell> start) {
    auto session =
        PlaySession::start(document_->level(), {.reading = preferences_.reading(), .start = start});
    if (!session) {
        say(toQString(session.error().cause));
        return;
    }
    view_->cancelGesture();
    PlayView* const view = gameUi_.createPlayView(**session, *document_);
    auto* const pane = new PlayPane(std::move(*session), view, actions);
    connect(&pane->session(), &PlaySession::transportChanged, this, &LevelPage::stateChanged);
    connect(pane, &PlayPane::readingChosen, &preferences_, &Preferences::setReading);
    connect(view, &PlayView::leaveRequested, this, &LevelPage::stopPlaying, Qt::QueuedConnection);
    if (const BoardView* const board = view->board()) {
        connect(board, &BoardView::viewMoved, this, &LevelPage::viewMoved);
    }
    stack_->addWidget(pane);
    setPlayPane(pane);
}

void LevelPage::stopPlaying() {
    const std::unique_ptr<PlayPane> finished(playPane_);
    setPlayPane(nullptr);
}

void LevelPage::setPlayPane(PlayPane* pane) {
    playPane_ = pane;
    QWidget* const shown = pane != nullptr ? static_cast<QWidget*>(pane) : view_;
    toast_->hide();
    stack_->setCurrentWidget(shown);
    setFocusProxy(shown);
    shown->setFocus();
    Q_EMIT stateChanged();
}

} // namespace editor
