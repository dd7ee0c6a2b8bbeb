#pragma once

#include <QTimer>

#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>

namespace editor {

/// Runs jobs in another thread, one at a time, and hands their results to the interface thread.
///
/// A job is two functions. `work(Control&)` runs in the other thread, and may use only what it has captured
/// by value, such as a snapshot of a level. `done(result)` runs in the interface thread, unless the job has
/// been cancelled.
class BackgroundTask {
public:
    /// The work's line to the interface thread.
    class Control {
    public:
        std::stop_token stopToken() const { return stop_.get_token(); }
        /// Has `news` called in the interface thread, in order and before `done`, unless the job is
        /// cancelled.
        void report(std::function<void()> news);

    private:
        friend BackgroundTask;
        std::deque<std::function<void()>> takeReports();

        std::stop_source stop_;
        std::mutex mutex_;
        std::deque<std::function<void()>> reports_;
    };

    BackgroundTask();
    /// Cancels, and waits for the work to return.
    ~BackgroundTask();

    /// In place of all earlier jobs, which are cancelled.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        cancel();
        enqueue(std::move(work), std::move(done));
    }

    /// After all earlier jobs.
    template <typename Work, typename Done>
    void enqueue(Work work, Done done) {
        const auto result = std::make_shared<std::optional<std::invoke_result_t<Work, Control&>>>();
        add({.work = [result, work = std::move(work)](Control& control) { result->emplace(work(control)); },
             .done = [result, done = std::move(done)] { done(std::move(*result).value()); }});
    }

    /// Whether any `done` is still to come.
    bool isBusy() const { return done_ != nullptr || !waiting_.empty(); }
    /// Asks the running work to return early. Its result is still delivered.
    void requestStop();
    /// The same without waiting, but nothing more is heard of any job.
    void cancel();
    /// Waits for all jobs, and delivers their results.
    void finish();

private:
    struct Job {
        std::function<void(Control&)> work;
        std::function<void()> done;
    };

    void add(Job job);
    void startNext();
    void deliver();

    std::deque<Job> waiting_;
    // These three are of the running job. `done_` is null once that is cancelled.
    std::unique_ptr<Control> control_;
    std::future<void> running_;
    std::function<void()> done_;
    /// Results are fetched rather than posted, so that the threads share nothing but the future and the
    /// reports' mutex, both of which ThreadSanitizer can follow.
    QTimer pollTimer_;
};

} // namespace editor
