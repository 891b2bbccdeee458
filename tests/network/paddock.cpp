#include "tests/network/paddock.hpp"

#include "road/build/build_road.hpp"

namespace hairpin::testing {

std::shared_ptr<const content::Level> levelFromText(std::string_view toml) {
    const std::filesystem::path file = "not.installed.toml";
    road::Diagnostics diagnostics;
    std::optional<road::Track> track = road::parseTrack(toml, file, diagnostics);
    std::optional<road::Road> built = track ? road::buildRoad(*track, diagnostics) : std::nullopt;
    if (!track || !built) throw std::runtime_error(describe(diagnostics.all().back()));
    return std::make_shared<const content::Level>(content::Level{file, std::move(*track), std::move(*built)});
}

Paddock::Paddock(std::shared_ptr<const content::Level> level, net::ServerOptions options,
                 std::filesystem::path cacheFolder, std::uint64_t seed)
    : network(seed), cacheFolder_(std::move(cacheFolder)) {
    options.onResults = [this](const modes::Contest& contest) { results.push_back(contest.race()); };
    server = std::make_unique<net::Server>(network.listen(), std::move(level), std::move(options));
}

Paddock::Player& Paddock::join(const LinkQuality& quality, std::string name) {
    Player& player = players.emplace_back();
    player.client =
        std::make_unique<net::Client>(network.connect(quality), net::ClientOptions{std::move(name), "", cacheFolder_});
    player.client->setReady(true);
    player.hooks.input = [&player](const sim::Race& race, int car) {
        if (!player.driver)
            player.driver.emplace(ai::DriverKind::Ai, player.client->level()->road, race.carSlots[car].handling);
        return player.driver->drive(race, car);
    };
    return player;
}

void Paddock::step() {
    network.advance(sim::kTickSeconds);
    if (server) server->update(sim::kTickSeconds);
    for (Player& player : players) {
        if (player.client) player.client->update(sim::kTickSeconds, player.hooks);
    }
}

void Paddock::run(double seconds) {
    for (int tick = 0; tick < sim::ticksIn(seconds); ++tick) step();
}

bool Paddock::runUntil(const std::function<bool()>& condition, double seconds) {
    for (int tick = 0; tick < sim::ticksIn(seconds) && !condition(); ++tick) step();
    return condition();
}

bool Paddock::runUntilAll(net::ClientState state) {
    const auto there = [&](const Player& player) { return !player.client || player.client->state() == state; };
    return runUntil([&] { return std::all_of(players.begin(), players.end(), there); });
}

bool Paddock::runUntilRaceTime(double seconds) {
    return runUntil([&] { return server->contest() != nullptr && server->contest()->race().time() >= seconds; });
}

}  // namespace hairpin::testing
