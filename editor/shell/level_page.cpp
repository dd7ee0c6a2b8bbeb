#include "editor/shell/level_page.h"

#include "editor/common/words.h"
#include "editor/document/document_checks.h"
#include "editor/document/document_file.h"
#include "editor/panels/object_dialog.h"
#include "editor/panels/problem_list.h"
#include "editor/panels/property_sheet.h"
#include "editor/playtest/rating_panel.h"
#include "editor/prefabs/prefab_panel.h"
#include "editor/widgets/message_card.h"
#include "editor/widgets/notice_bar.h"

#include <QApplication>
#include <QLineEdit>
#include <QStackedLayout>
#include <QUndoView>
#include <QVBoxLayout>

namespace editor {

LevelPage::LevelPage(std::unique_ptr<Document> document, GameUi& gameUi, Preferences& preferences,
                     PrefabLibrary& prefabs)
    : document_(std::move(document)), gameUi_(gameUi), preferences_(preferences), stack_(new QStackedLayout),
      storageBar_(new NoticeBar(this)), toast_(new MessageCard(this)) {
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(storageBar_);
    layout->addLayout(stack_, 1);
    EditorWidgets widgets = gameUi.createEditor(*document_);
    view_ = widgets.view;
    runs_ = new LevelRuns(*view_, gameUi.reachLegend(), preferences, this);
    layout->insertWidget(1, runs_);
    connect(&runs_->wins(), &WinKeeper::changed, this, &LevelPage::stateChanged);
    connect(&runs_->solver(), &SolverBar::solutionChanged, this, &LevelPage::stateChanged);
    connect(&runs_->solver(), &SolverBar::watchWanted, this, &LevelPage::watchOrSayWhyNot);
    widgets.fields.askCells = [this](CellRequest request) { view_->askCells(std::move(request)); };
    sheet_ = new PropertySheet(*document_, widgets.fields);
    auto* const problems = new ProblemList(*document_);
    problems_ = problems;
    std::ranges::generate(panels_, [] { return new TabbedPanel; });
    panel(Panel::Properties)->add(sheet_, tr("Properties"));
    prefabs_ = new PrefabPanel(prefabs, *view_);
    panel(Panel::Properties)->add(prefabs_, tr("Prefabs"));
    auto* const history = new QUndoView(&document_->undoStack());
    history->setEmptyLabel(tr("As it was opened"));
    history->setAccessibleName(tr("History"));
    history->setFrameShape(QFrame::NoFrame);
    history->setUniformItemSizes(true);
    panel(Panel::Properties)->add(history, history->accessibleName());
    panel(Panel::Problems)->add(problems, {});
    gameTabs_ = std::move(widgets.tabs);
    for (const EditorWidgets::Tab& tab : gameTabs_) {
        panel(tab.panel)->add(tab.widget, tab.title);
    }
    countProblems();
    showStorage();
    stack_->addWidget(view_);
    setFocusProxy(view_);

    toast_->setObjectName(QStringLiteral("toast"));
    toastTimer_.setSingleShot(true);
    connect(&toastTimer_, &QTimer::timeout, toast_, &QWidget::hide);
    connect(document_.get(), &Document::messagePosted, this, &LevelPage::say);
    connect(document_.get(), &Document::changed, this, [this](Document::Aspect aspect) {
        if (aspect == Document::Aspect::Level) {
            replayLoader_.cancel();
            toast_->hide();
            // A banner's fix can come during a play-test, which would go on with the old level.
            if (playPane_ != nullptr) {
                stopPlaying();
            }
        } else if (aspect == Document::Aspect::File) {
            showStorage();
        }
        countProblems();
        Q_EMIT stateChanged();
    });
    connect(document_.get(), &Document::choiceWanted, this, [this](const maze::Place& place) {
        if (FieldEditor* const field = showPlace(place)) {
            field->activate();
        }
    });
    connect(view_, &EditView::dialogRequested, this,
            [this, services = widgets.fields] { ObjectDialog::edit(*document_, services, view_); });
    connect(view_, &BoardView::viewMoved, this, &LevelPage::viewMoved);
    connect(view_, &EditView::toolChanged, this, &LevelPage::stateChanged);
    connect(sheet_, &PropertySheet::finished, view_, qOverload<>(&QWidget::setFocus));
    connect(problems, &ProblemList::placeChosen, this, &LevelPage::showPlace);
    connect(&preferences, &Preferences::changed, this, [this, reading = preferences.reading()]() mutable {
        if (reading == preferences_.reading()) {
            return;
        }
        reading = preferences_.reading();
        runs_->solver().dismiss();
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
    for (const QPointer<TabbedPanel>& panel : panels_) {
        delete panel;
    }
    delete runs_;
    delete view_;
}

BoardView* LevelPage::board() const {
    return playPane_ != nullptr ? playPane_->view().board() : view_;
}

void LevelPage::commitFields() {
    sheet_->commit();
    // A table enters its open cell when that loses the focus.
    const auto* const line = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    if (line != nullptr && line->parent() != nullptr) {
        if (auto* const table = qobject_cast<QAbstractItemView*>(line->parent()->parent())) {
            table->setFocus();
        }
    }
}

QString LevelPage::showRefusedInput() {
    for (const EditorWidgets::Tab& tab : gameTabs_) {
        if (tab.refusal && !tab.refusal().isEmpty()) {
            Q_EMIT panelWanted(tab.panel);
            TabbedPanel::bringForward(tab.widget);
            return tab.refusal();
        }
    }
    return {};
}

void LevelPage::showPrefabs() {
    Q_EMIT panelWanted(Panel::Properties);
    TabbedPanel::bringForward(prefabs_);
}

void LevelPage::rate(const QString& title) {
    if (rating_ == nullptr) {
        rating_ = new RatingPanel(*document_);
        panel(Panel::Problems)->add(rating_, title);
        connect(rating_, &RatingPanel::deathsChanged, runs_,
                [this] { runs_->showHeat(rating_->deathsToShow()); });
    }
    Q_EMIT panelWanted(Panel::Problems);
    TabbedPanel::bringForward(rating_);
    rating_->start();
}

void LevelPage::say(const QString& message) {
    constexpr int readingMs = 6000;
    if (message.isEmpty()) {
        toast_->hide();
        return;
    }
    toast_->present({}, message);
    toastTimer_.start(readingMs);
}

void LevelPage::showStorage() {
    const NoticeBar::Choice keep{tr("Keep Mine"), [this] { document_->file().keepOwnVersion(); }};
    const NoticeBar::Choice load{tr("Load Theirs"), [this] {
                                     stopPlaying();
                                     document_->file().reload();
                                 }};
    // One banner at a time, and this one matters most.
    runs_->setVisible(document_->file().state() == DocumentFile::State::AsSeen);
    switch (document_->file().state()) {
    case DocumentFile::State::AsSeen: storageBar_->hide(); break;
    case DocumentFile::State::Changed:
        storageBar_->present(
            tr("Another program has changed this level. Loading that version can be undone."), {load, keep});
        break;
    case DocumentFile::State::Unusable:
        storageBar_->present(
            tr("Another program has changed this level, and that version cannot be loaded here: %1")
                .arg(document_->file().trouble()),
            {keep});
        break;
    case DocumentFile::State::Gone:
        storageBar_->present(tr("This level has been deleted or moved on disk. Saving puts it back."),
                             {keep});
        break;
    }
}

void LevelPage::countProblems() {
    // Notes can run into thousands, and would drown the count.
    const auto count = std::ranges::count_if(document_->problems(), [](const maze::Problem& problem) {
        return problem.kind.severity != maze::Severity::Note;
    });
    problems_->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
}

FieldEditor* LevelPage::showPlace(const maze::Place& place) {
    if (place.object && *place.object < document_->level().objectCount()) {
        document_->select(Selection::ofObjects({*place.object}));
    } else if (!document_->selection().objects().empty()) {
        document_->select({});
    }
    view_->showPlace(place);
    FieldEditor* const field = place.field.empty() ? nullptr : sheet_->reveal(place.field);
    if (field != nullptr) {
        Q_EMIT panelWanted(Panel::Properties);
        TabbedPanel::bringForward(sheet_);
        field->widget()->setFocus();
    } else if (place.cells.empty() && !place.object) {
        say(place.line > 0 ? tr("This is in the file's text, on line %1.").arg(place.line)
                           : tr("This concerns the whole level."));
    }
    return field;
}

void LevelPage::play(std::optional<maze::Cell> start) {
    auto session = PlaySession::start(
        document_->level(),
        {.reading = preferences_.reading(), .start = start, .setup = gameUi_.usualSetup(document_->level())});
    if (!session) {
        say(toQString(session.error().cause));
        return;
    }
    showSession(std::move(*session));
}

void LevelPage::watch(const maze::Replay& replay, std::function<void(const maze::Error&)> failed) {
    replayLoader_.start(
        [level = document_->snapshot(), replay](BackgroundTask::Control& control) {
            auto recording = maze::Recording::of(*level, replay, control.stopToken());
            if (recording) {
                recording->seek(0);
            }
            return recording;
        },
        [this, failed = std::move(failed)](maze::Result<maze::Recording> recording) {
            if (recording) {
                showRecording(std::move(*recording));
            } else {
                failed(recording.error());
            }
        });
}

void LevelPage::watchOrSayWhyNot(const maze::Replay& replay) {
    watch(replay, [this](const maze::Error& error) { say(toQString(error.cause)); });
}

void LevelPage::showRecording(maze::Recording recording) {
    // A dialog that was opened meanwhile may edit the level, which a play-test does not allow.
    if (QApplication::activeModalWidget() != nullptr) {
        return;
    }
    stopPlaying();
    showSession(std::make_unique<PlaySession>(document_->level(), std::move(recording)));
    PlaySession& session = playPane_->session();
    if (session.recording().outcome() == maze::Outcome::Won && !runs_->wins().isVerified()) {
        runs_->runWon(session.recording());
    }
    session.setRunning(isVisible());
}

bool LevelPage::isBusy() const {
    return document_->checks().isChecking() || runs_->isBusy() || replayLoader_.isBusy();
}

void LevelPage::showSession(std::unique_ptr<PlaySession> session) {
    view_->cancelGesture();
    PlayView* const view = gameUi_.createPlayView(*session, *document_);
    auto* const pane = new PlayPane(std::move(session), view, transport_);
    connect(&pane->session(), &PlaySession::won, this,
            [this, pane] { runs_->runWon(pane->session().recording()); });
    connect(&pane->session(), &PlaySession::transportChanged, this, &LevelPage::stateChanged);
    connect(pane, &PlayPane::readingChosen, this, [this, pane](maze::Reading reading) {
        preferences_.setReading(reading);
        // A replay can have other rules than those preferred.
        if (pane->session().reading() != reading) {
            pane->session().restart(reading);
        }
    });
    connect(view, &PlayView::leaveRequested, this, &LevelPage::stopPlaying, Qt::QueuedConnection);
    if (const BoardView* const board = view->board()) {
        connect(board, &BoardView::viewMoved, this, &LevelPage::viewMoved);
    }
    stack_->addWidget(pane);
    setPlayPane(pane);
}

void LevelPage::stopPlaying() {
    const std::unique_ptr<PlayPane> finished(playPane_);
    if (finished) {
        runs_->runLeft(finished->session().recording());
    }
    setPlayPane(nullptr);
}

void LevelPage::setPlayPane(PlayPane* pane) {
    playPane_ = pane;
    replayLoader_.cancel();
    document_->file().setReloadSuspended(pane != nullptr);
    QWidget* const shown = pane != nullptr ? static_cast<QWidget*>(pane) : view_;
    toast_->hide();
    stack_->setCurrentWidget(shown);
    setFocusProxy(shown);
    // A replay may start after the designer has gone to another tab.
    if (isVisible()) {
        shown->setFocus();
    }
    Q_EMIT stateChanged();
}

} // namespace editor
