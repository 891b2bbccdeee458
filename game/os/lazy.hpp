#pragma once

#include <future>
#include <memory>
#include <mutex>

namespace hairpin::os {

/// A value that is worked out when it is first wanted, or beforehand on another thread if there is warning. Copies
/// share it. The work must own what it uses.
template <typename Value>
class Lazy {
public:
    template <typename Work>
    explicit Lazy(Work work) : state_(std::make_shared<State>()) {
        state_->value = std::async(std::launch::deferred, std::move(work));
    }

    void prepare() const {
        std::call_once(state_->asked, [this] {
            state_->helper = std::async(std::launch::async, [value = state_->value] { value.wait(); });
        });
    }
    const Value& get() const { return state_->value.get(); }

private:
    struct State {
        std::shared_future<Value> value;
        std::once_flag asked;
        std::future<void> helper;
    };
    std::shared_ptr<State> state_;
};

}  // namespace hairpin::os
