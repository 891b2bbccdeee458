#pragma once

#include <atomic>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "game/save/stored_file.hpp"
#include "game/save/worker.hpp"

namespace hairpin::save {

/// The careful handling that all of the player's files get. Files are read on the caller's thread, and changed only on
/// the store's own.
class Store {
public:
    /// Looks at a file as it is at that moment.
    using Inspect = std::function<Finding()>;
    /// The file's new bytes, or nothing to leave it as it is.
    using Compose = std::function<std::optional<std::string>()>;

    /// If not `onDisk`, it finds no files and drops every job.
    explicit Store(bool onDisk) : onDisk_(onDisk) {}
    bool onDisk() const { return onDisk_; }

    /// Reads a document, tells the player of any problem, and has it set aside if it is damaged.
    Finding load(const std::filesystem::path& file, int newest, const Reader& read);
    /// Acts on what was found on reading a file. `inspect` confirms damage later, on the store's thread.
    void review(const std::filesystem::path& file, const Finding& finding, Inspect inspect);
    /// Later, and with other games locked out: calls `inspect`, then `compose`, and replaces the file in one step.
    /// A flawed or damaged file is kept under another name first; a newer or unreadable one is left alone.
    /// With `latestOnly`, an update of this file that is still waiting is dropped.
    void update(const std::filesystem::path& file, Inspect inspect, Compose compose, bool latestOnly = false);
    /// Later, clears a folder of what a game that was killed while saving left there, and tells the player.
    void tidy(const std::filesystem::path& folder);
    void flush() { worker_.flush(); }

    void tell(std::string message);
    std::vector<std::string> takeMessages();

private:
    void post(std::function<void()> job);
    void replace(const std::filesystem::path& file, const Inspect& inspect, const Compose& compose);
    void setAside(const std::filesystem::path& file, const Finding& finding);
    /// Tells the player if `change` throws, but not of the same failure over and over.
    void attempt(const std::filesystem::path& file, const std::function<void()>& change);

    bool onDisk_;
    std::mutex mutex_;
    std::vector<std::string> messages_;
    std::atomic<bool> hasMessages_ = false;
    std::set<std::string> problemsTold_;                     ///< on the caller's thread
    std::map<std::filesystem::path, std::string> failures_;  ///< on the store's thread
    Worker worker_;                                          ///< last, so that its jobs end while the rest is there
};

}  // namespace hairpin::save
