#pragma once

#include <gtest/gtest.h>

#include "game/save/profile.hpp"
#include "game/save/save_folder.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hairpin::save {

/// A player's folders, and games started on them.
class SavedFiles : public ::testing::Test {
protected:
    static constexpr const char* kSettings = "config/settings.toml";
    static constexpr const char* kRecords = "data/records/00000000000000ab/rules-1.toml";

    Profile start(int rules = 1) const { return {folder.path() / "data", folder.path() / "config", rules}; }
    bool exists(const std::string& name) const { return std::filesystem::exists(folder.path() / name); }
    std::size_t countFiles(const std::string& name) const { return filesIn(folder.path() / name).size(); }

    /// The level whose records are in kRecords.
    static content::Level someLevel() {
        content::Level level;
        level.road.hash = 0xab;
        return level;
    }

    /// Once the writes are done, one message a line.
    static std::string told(Profile& profile) {
        profile.flush();
        std::string all;
        for (const std::string& message : profile.takeMessages()) all += message + '\n';
        return all;
    }

    static ::testing::AssertionResult tells(Profile& profile, std::string_view words, int messages = 1) {
        const std::string all = told(profile);
        const bool right = all.find(words) != std::string::npos && std::count(all.begin(), all.end(), '\n') == messages;
        return ::testing::AssertionResult(right) << "the messages were:\n" << all;
    }

    testing::ScratchFolder folder;
};

}  // namespace hairpin::save
