#include <gtest/gtest.h>

#include <array>

#include "game/editor/model/grip.hpp"
#include "game/editor/model/objects.hpp"
#include "game/editor/model/selected_runs.hpp"
#include "game/editor/model/workspace.hpp"
#include "road/generate/circuit.hpp"
#include "road/math/random.hpp"
#include "road/track/track_fields.hpp"
#include "road/track/write_track.hpp"
#include "tests/game/editor/model/documents.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hairpin::editor::model {
namespace {

constexpr std::string_view kBlocks = R"(# blocks
[[points]] # first
  x = 0
  y = 0
[[sections]]
"from" = 3.5
to = 1
walls = true # sturdy
right = "water"
# second
[[ points ]]
x = 0
y = 400
[points.mine]
a = [1, 2]

[[points]]
x = 300
y = 400
height = 4
[other]
width = 1
[[points]]
x = 300
y = 0)";

constexpr std::string_view kCramped = R"('closed'=true
scenery=[{at=2,kind="palm"},{from=0,to=4,run="grove"}]
sections = [ ]
checkpoints = [
  # none yet
]
points=[[0,0],[0,400] # two, of them
  ,[300,400,
  3], {x=300,y=0,bank=-5,a.b=1}
  , ])";

std::vector<std::string> layouts() {
    return {std::string(kTidy),
            std::string(kBlocks),
            std::string(kCramped),
            asUtf16(withLineBreaks(kTidy, "\r\n")),
            withLineBreaks(kBlocks, "\r\n") + " # \xE9",
            withLineBreaks(kCramped, "\r"),
            road::commentedToml(road::starterCircuit()),
            "spline = 'bezier'\npoints = [[0, 0], [0, 200], [300, 200], [300, 0], [300, -200], [0, -200], [0, 0]]",
            "bends = [\n  { hold = 300 }, # a\n  { enter = 60, hold = 200, radius = 80 },\n]\ncheckpoints = [1]\n",
            "closed = false\n[[bends]]\nhold = 200\n[[bends]]\nhold = 150\nradius = -90\n"};
}

/// One of every action, with arguments that are often but not always sensible.
class RandomEditor {
public:
    RandomEditor(Document& document, std::uint64_t seed) : document_(&document), random_(seed) {}

    void act() {
        document_->select({index(), random_.chance(0.3) ? index() : -1});
        if (random_.chance(0.4)) {
            document_->select(pointsAlong(document_->track(), {place(), place()}));
            random_.chance(0.6) ? reshape() : dress();
        } else {
            random_.chance(0.6) ? editShape() : editRest();
        }
    }

private:
    int index() { return random_.below(static_cast<int>(lastPlace(document_->track())) + 1); }
    double place() { return random_.chance(0.3) ? index() : random_.between(0, lastPlace(document_->track())); }
    road::Vec2 position() { return {random_.between(-200, 500), random_.between(-200, 500)}; }
    template <typename Value>
    std::optional<Value> maybe(int count) {
        return random_.chance(0.6) ? std::optional(static_cast<Value>(random_.below(count))) : std::nullopt;
    }
    road::Bend bend() {
        return {.enter = 20.0 * random_.below(3),
                .hold = 120,
                .radius = 90.0 * random_.below(3),
                .bank = maybe<double>(60)};
    }
    bool setBank(int at) {
        return document_->edit("Set bank", [&](Draft& draft) {
            if (at < std::ssize(draft.track.points)) draft.track.points[at].bank = maybe<double>(60);
        });
    }
    road::Section section() {
        road::Section made{{place(), place()},
                           maybe<road::Structure>(3),
                           maybe<road::Edge>(random_.chance(0.5) ? 2 : 7),
                           maybe<road::Edge>(random_.chance(0.5) ? 2 : 7)};
        if (random_.chance(0.4)) made.theme = "desert";
        return made;
    }
    road::SceneryRule scenery() {
        const double from = place();
        return {.range = {from, random_.chance(0.5) ? from : place()},
                .side = static_cast<road::Side>(random_.below(4)),
                .kind = "palm",
                .every = 20.0 + random_.below(2)};
    }

    bool editShape() {
        Document& document = *document_;
        const int at = index();
        switch (random_.below(15)) {
            case 0: return addPoint(document, position());
            case 1: return insertPoint(document, place());
            case 2: return dragPoint(document, at, position());
            case 3: return nudgeSelection(document, {0.1, -1}, Handles::Break);
            case 4: return deleteSelection(document);
            case 5: return setHeight(document, at, maybe<double>(20));
            case 6: return setWidth(document, at, maybe<double>(20));
            case 7: return setStart(document, at);
            case 8: return reverse(document);
            case 9: return setClosed(document, !document.track().closed);
            case 10: return scale(document, random_.between(0.8, 1.2));
            case 11: return setSpline(document, static_cast<road::SplineKind>(std::min(random_.below(5), 3)));
            case 12: return insertBend(document, at, bend()) || alignHandles(document);
            case 13: return setBank(at);
            default: return setBend(document, at, bend()) || setPosition(document, at, position());
        }
    }

    bool reshape() {
        Document& document = *document_;
        const auto grip = [&] { return Grip(document, document.selection(), 100.0 * random_.below(3)); };
        switch (random_.below(12)) {
            case 0: return drawPoints(document, std::array{position(), position()}, random_.chance(0.5));
            case 1: return straighten(document);
            case 2: return makeArc(document);
            case 3: return smooth(document);
            case 4: return simplify(document, 100);
            case 5: return mirror(document);
            case 6: return rotate(document, random_.between(-90, 90));
            case 7: return paste(document, copySelection(document));
            case 8: return grip().moveBy(document, position() / 10);
            case 9: return grip().levelAt(document, random_.between(0, 9));
            case 10: return makeOverpass(document, {.distance = random_.between(0, 400), .otherDistance = 700});
            default: return setBend(document, index(), {.enter = 30, .radius = -90, .angle = 80});
        }
    }

    bool dress() {
        Document& document = *document_;
        const std::array<ObjectEntry, 3> things{scenery(), road::ItemRule{.kind = road::ItemKind::Oil},
                                                road::Building{}};
        const ObjectId id{static_cast<std::size_t>(random_.below(3)), 0};
        switch (random_.below(8)) {
            case 0:
            case 1:
            case 2: return placeObject(document, things[id.list], position(), 2).has_value();
            case 3: return moveObject(document, id, position(), 2);
            case 4: return removeObject(document, id);
            case 5: return addEntry(document, road::Area{.range = {place(), place()}});
            case 6: return addEntry(document, road::PlaceName{.at = place(), .text = "L'\"Épingle\" # 2"});
            default:
                return raiseLand(document, {place(), place()}, road::Side::Left, 1, [](double, double) { return 3.0; });
        }
    }

    bool editRest() {
        Document& document = *document_;
        const int at = random_.below(2);
        switch (random_.below(13)) {
            case 0: return addCheckpoint(document, place());
            case 1: return moveCheckpoint(document, at, place());
            case 2: return removeCheckpoint(document, at);
            case 3: return addEntry<road::Section>(document, section());
            case 4: return setEntry<road::Section>(document, at, section());
            case 5: return removeEntry<road::Section>(document, at);
            case 6: return addEntry<road::SceneryRule>(document, scenery());
            case 7: return setEntry<road::SceneryRule>(document, at, scenery());
            case 8: return removeEntry<road::SceneryRule>(document, at);
            case 9: return setProperty(document, "Set author", &road::Track::author, at == 0 ? "" : "Zoë \\ \"#\"");
            case 10: return setProperty(document, "Set time", &road::Track::time, maybe<road::TimeOfDay>(3));
            case 11: return setProperty(document, "Set banking", &road::Track::banking, 0.5 * random_.below(8));
            default: return setProperty(document, "Set laps", &road::Track::laps, index());
        }
    }

    Document* document_;
    road::Random random_;
};

constexpr int kSeeds = 8;

/// A gesture changes the track without touching the text, so it shows what the text must say afterwards.
void editAtRandom(Document& document, std::uint64_t seed) {
    RandomEditor editor(document, seed);
    for (int step = 0; step < 25; ++step) {
        document.beginGesture();
        for (int i = 0; i <= step % 3; ++i) editor.act();
        const road::Track meant = document.track();
        const std::string before = document.bytes();
        document.endGesture();
        ASSERT_TRUE(saySame(document.track(), meant)) << "seed " << seed << "\n"
                                                      << before << "\nbecame\n"
                                                      << document.bytes() << "\nbut should say\n"
                                                      << road::trackToToml(meant);
    }
}

TEST(EditProperties, AnyEditsUndoneRestoreTheBytes) {
    std::uint64_t seed = 0;
    for (const std::string& bytes : layouts()) {
        for (int round = 0; round < kSeeds; ++round) {
            Document document = documentOf(bytes);
            ASSERT_TRUE(document.valid()) << bytes;
            ASSERT_NO_FATAL_FAILURE(editAtRandom(document, ++seed));
            const std::string edited = document.bytes();
            EXPECT_NE(edited, bytes);
            while (document.undo()) {
            }
            EXPECT_EQ(document.bytes(), bytes);
            while (document.redo()) {
            }
            EXPECT_EQ(document.bytes(), edited);
        }
    }
}

TEST(EditProperties, SavedAndReloadedItIsTheSameRoad) {
    const testing::ScratchFolder folder;
    std::uint64_t seed = 1000;
    for (const std::string& bytes : layouts()) {
        for (int round = 0; round < kSeeds / 2; ++round) {
            Workspace workspace({}, {folder.path() / "built-in", folder.path(), folder.path() / "recovery"});
            road::Diagnostics diagnostics;
            ASSERT_TRUE(workspace.open(folder.write("track.toml", bytes), diagnostics));
            Document& document = workspace.document();
            ASSERT_NO_FATAL_FAILURE(editAtRandom(document, ++seed));
            document.beginGesture();
            ASSERT_TRUE(scale(document, 1.5));
            const std::uint64_t shown = document.level()->road.hash;
            const SaveResult result = workspace.save();
            ASSERT_EQ(result.status, SaveStatus::Saved) << result.message << document.bytes();
            EXPECT_EQ(content::loadLevel(result.file, diagnostics)->road.hash, shown);
        }
    }
}

/// The ends of the section and of the scenery, and the checkpoint.
std::array<road::Vec2, 5> placesOnGround(const Document& document, bool reversed) {
    const road::Track& track = document.track();
    std::array places{track.sections[0].range.from, track.sections[0].range.to, track.scenery[0].range.from,
                      track.scenery[0].range.to, track.checkpoints[0].at};
    if (reversed) places = {places[1], places[0], places[3], places[2], places[4]};
    std::array<road::Vec2, 5> ground;
    std::transform(places.begin(), places.end(), ground.begin(), [&](double at) { return groundAt(document, at); });
    return ground;
}

TEST(EditProperties, RangesStayInPlace) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        road::Random random(seed);
        Document document = documentOf(road::commentedToml(road::starterCircuit()));
        const auto place = [&] { return random.between(0, lastPlace(document.track())); };
        addEntry<road::Section>(document, {.range = {place(), place()}});
        addEntry<road::SceneryRule>(document, {.range = {place(), place()}, .kind = "palm"});
        addCheckpoint(document, place());
        const auto expectInPlace = [&](const auto& action, bool reverses = false) {
            const auto before = placesOnGround(document, false);
            const Outline curve = Outline::of(document.track()).value();
            ASSERT_TRUE(action());
            // A place may move only as far as the road itself did.
            double strayed = 0;
            const road::Road& road = document.level()->road;
            for (int i = 0; i < road.count(); i += 10)
                strayed = std::max(strayed, curve.nearest(road.position(i)).away);
            const auto after = placesOnGround(document, reverses);
            for (std::size_t i = 0; i < after.size(); ++i) {
                EXPECT_LT(length(after[i] - before[i]), 0.1 + 1.5 * strayed)
                    << document.undoName() << ", seed " << seed;
            }
        };
        for (const auto spline : {road::SplineKind::Bezier, road::SplineKind::Centripetal}) {
            expectInPlace([&] { return insertPoint(document, place()); });
            expectInPlace([&] { return setStart(document, 3 + random.below(10)); });
            expectInPlace([&] { return reverse(document); }, true);
            document.select({3 * random.below(3)});
            expectInPlace([&] { return deleteSelection(document); });
            expectInPlace([&] { return setSpline(document, spline); });
        }
    }
}

}  // namespace
}  // namespace hairpin::editor::model
