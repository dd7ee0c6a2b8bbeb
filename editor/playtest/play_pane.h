#pragma once

#include "editor/playtest/play_session.h"
#include "editor/playtest/play_view.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace editor {

class NoticeBar;

/// The window's commands that the transport bar shows as buttons.
struct TransportActions {
    QAction* pause = nullptr;
    QAction* step = nullptr;
    QAction* restart = nullptr;
};

/// A play-test as it fills a tab: the transport bar, the game's view, and what the designer should know.
class PlayPane : public QWidget {
    Q_OBJECT

public:
    /// Takes `view` over.
    PlayPane(std::unique_ptr<PlaySession> session, PlayView* view, const TransportActions& actions);
    ~PlayPane() override;

    PlaySession& session() const { return *session_; }
    PlayView& view() const { return *view_; }

    static QString nameOf(maze::Reading reading);

Q_SIGNALS:
    void readingChosen(maze::Reading reading);

private:
    QWidget* makeTransportBar(const TransportActions& actions);

    void showProgress();
    void showTransport();

    std::unique_ptr<PlaySession> session_;
    PlayView* view_;
    NoticeBar* notices_;
    QComboBox* speed_ = nullptr;
    QComboBox* reading_ = nullptr;
    QLabel* time_ = nullptr;
    QPushButton* takeOver_ = nullptr;

    std::size_t noticesShown_ = 0;
};

} // namespace editor
