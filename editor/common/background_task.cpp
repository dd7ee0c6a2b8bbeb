#include "editor/common/background_task.h"

#include <utility>

namespace editor {

void BackgroundTask::Control::report(std::function<void()> news) {
    const std::scoped_lock lock(mutex_);
    reports_.push_back(std::move(news));
}

std::deque<std::function<void()>> BackgroundTask::Control::takeReports() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(reports_, {});
}

BackgroundTask::BackgroundTask() {
    constexpr int pollMs = 4;
    pollTimer_.setInterval(pollMs);
    QObject::connect(&pollTimer_, &QTimer::timeout, &pollTimer_, [this] { deliver(); });
}

BackgroundTask::~BackgroundTask() {
    cancel();
    if (running_.valid()) {
        running_.wait();
    }
}

void BackgroundTask::requestStop() {
    if (running_.valid()) {
        control_->stop_.request_stop();
    }
}

void BackgroundTask::cancel() {
    requestStop();
    done_ = nullptr;
    waiting_.clear();
}

void BackgroundTask::finish() {
    while (running_.valid()) {
        running_.wait();
        deliver();
    }
}

void BackgroundTask::add(Job job) {
    waiting_.push_back(std::move(job));
    if (!running_.valid()) {
        startNext();
    }
}

void BackgroundTask::startNext() {
    if (waiting_.empty()) {
        pollTimer_.stop();
        return;
    }
    Job job = std::move(waiting_.front());
    waiting_.pop_front();
    control_ = std::make_unique<Control>();
    done_ = std::move(job.done);
    running_ =
        std::async(std::launch::async, [work = std::move(job.work), control = control_.get()]() mutable {
            work(*control);
            // Freeing its copy of a large level takes time too.
            work = nullptr;
        });
    pollTimer_.start();
}

void BackgroundTask::deliver() {
    // Asked first, so that no report can come after the last look at them.
    const bool hasEnded = running_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    for (const std::function<void()>& news : control_->takeReports()) {
        if (done_) {
            news();
        }
    }
    if (!hasEnded) {
        return;
    }
    running_.get();
    const std::function<void()> done = std::exchange(done_, nullptr);
    startNext();
    // Last, since it may start another job, or wait in a dialog.
    if (done) {
        done();
    }
}

} // namespace editor
