#include "road/import/places/osm_xml.hpp"

#include <expat.h>
#include <fmt/format.h>
#include <charconv>
#include <limits>
#include <utility>
#include "road/import/projection.hpp"
#include "road/text/strings.hpp"
#include "road/track/limits.hpp"

namespace hairpin::road::places {
namespace {

constexpr std::size_t kXmlChunk = std::size_t{1} << 16U;
/// Expat holds a whole tag in memory, and we a whole object. The largest real ones are a small part of these.
constexpr XML_Index kLongestTag = XML_Index{4} << 20U;
constexpr std::size_t kMostChildren = 2'000'000;
constexpr std::size_t kLongestRemark = 200;

std::optional<OsmObject::Kind> kindNamed(std::string_view name) {
    if (name == "node") return OsmObject::Kind::Node;
    if (name == "way") return OsmObject::Kind::Way;
    if (name == "relation") return OsmObject::Kind::Relation;
    return std::nullopt;
}

class OsmXmlReader {
public:
    explicit OsmXmlReader(OsmGatherer& gatherer) : gatherer_(gatherer) {
        XML_SetUserData(parser_.get(), this);
        XML_SetElementHandler(parser_.get(), callBack<&OsmXmlReader::open>, callBack<&OsmXmlReader::close>);
        XML_SetCharacterDataHandler(parser_.get(), callBack<&OsmXmlReader::addText>);
        XML_SetEntityDeclHandler(parser_.get(),
                                 [](void* self, auto...) { callBack<&OsmXmlReader::refuseEntity>(self); });
    }

    void read(GzipFile& file) {
        XML_Index fed = 0;
        for (bool last = false; !last;) {
            const std::string chunk = file.read(kXmlChunk);
            if (!file.problem().empty()) throw MapRefusal(file.problem());
            last = chunk.size() < kXmlChunk;
            if (XML_Parse(parser_.get(), chunk.data(), static_cast<int>(chunk.size()), last ? 1 : 0) != XML_STATUS_OK) {
                if (failure_) std::rethrow_exception(failure_);
                refuse(fmt::format("this is not a whole OpenStreetMap file: {}; export it again",
                                   XML_ErrorString(XML_GetErrorCode(parser_.get()))));
            }
            fed += std::ssize(chunk);
            if (fed - lastTagAt_ > kLongestTag)
                refuse("this tag or text is far longer than any in a map; export it again");
        }
    }

private:
    /// No exception may pass through Expat, which is C.
    template <auto kHandler, typename... Arguments>
    static void callBack(void* data, Arguments... arguments) {
        auto& self = *static_cast<OsmXmlReader*>(data);
        try {
            if (!self.failure_) (self.*kHandler)(arguments...);
        } catch (...) {
            self.failure_ = std::current_exception();
            XML_StopParser(self.parser_.get(), XML_FALSE);
        }
    }

    [[noreturn]] void refuse(const std::string& message) const {
        throw MapRefusal(message, {static_cast<int>(XML_GetCurrentLineNumber(parser_.get())),
                                   static_cast<int>(XML_GetCurrentColumnNumber(parser_.get())) + 1});
    }

    void refuseEntity() const { refuse("a map may not define XML entities; export it again"); }

    std::string_view attribute(std::string_view name) const {
        for (const XML_Char** pair = attributes_; *pair != nullptr; pair += 2) {
            if (name.front() == *pair[0] && name == pair[0]) return pair[1];
        }
        return {};
    }

    template <typename Number>
    Number number(std::string_view name, Number most = std::numeric_limits<Number>::max()) const {
        const std::string_view text = trimmed(attribute(name));
        Number value{};
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error == std::errc() && end == text.data() + text.size() && value >= -most && value <= most) return value;
        refuse(fmt::format("{} is no valid {}; export the map again", excerpt(text), name));
    }

    std::optional<OsmPlace> place() const {
        if (attribute("lat").empty() && attribute("lon").empty()) return std::nullopt;
        const auto fixed = [](double degrees) {
            return static_cast<std::int32_t>(std::lround(degrees * OsmPlace::kPerDegree));
        };
        return OsmPlace{fixed(number("lon", kMaxLongitude)), fixed(number("lat", kMaxLatitude))};
    }

    /// Overpass may give a node only by its place, or, outside the area asked for, not at all.
    OsmObject::Part wayNode() {
        return {.id = attribute("ref").empty() ? ++madeUpId_ : number<OsmId>("ref"), .place = place()};
    }

    void open(const XML_Char* element, const XML_Char** attributes) {
        const std::string_view name = element;
        attributes_ = attributes;
        lastTagAt_ = XML_GetCurrentByteIndex(parser_.get());
        if (++depth_ > kMaxNesting || ++children_ > kMostChildren)
            refuse("this holds far more than any object of a map; export it again");
        if (depth_ == 1) checkRoot(name);
        if (depth_ == 2) openObject(name);
        if (depth_ == 3 && object_) openChild(name);
        if (depth_ == 4 && member_ && name == "nd") member_->parts.push_back(wayNode());
    }

    void checkRoot(std::string_view name) const {
        if (lowerCase(name) == "html")
            refuse("this is a web page, not a map; open it in a browser to see why the download failed");
        if (name != "osm")
            refuse(fmt::format("a map begins with <osm>, and this with {}; export it as OpenStreetMap data",
                               excerpt(name)));
    }

    void openObject(std::string_view name) {
        children_ = 0;
        if (name == "remark" || name == "error") remark_.emplace();
        const std::optional<OsmObject::Kind> kind = kindNamed(name);
        if (kind && attribute("action") != "delete" && attribute("visible") != "false")
            object_ = OsmObject{*kind, number<OsmId>("id"), place()};
    }

    void openChild(std::string_view name) {
        if (name == "tag") object_->tags.emplace_back(attribute("k"), attribute("v"));
        if (name == "nd" && object_->kind == OsmObject::Kind::Way) object_->parts.push_back(wayNode());
        if (name != "member" || object_->kind != OsmObject::Kind::Relation) return;
        const std::optional<OsmObject::Kind> kind = kindNamed(attribute("type"));
        if (!kind) refuse(excerpt(attribute("type")) + " is no type of member; export the map again");
        object_->parts.push_back({*kind, number<OsmId>("ref"), place(), std::string(attribute("role"))});
        if (kind == OsmObject::Kind::Way) member_ = OsmObject{*kind, object_->parts.back().id};
    }

    void addText(const XML_Char* text, int length) {
        if (remark_ && remark_->size() < kLongestRemark)
            remark_->append(text, std::min<std::size_t>(length, kLongestRemark));
    }

    void close(const XML_Char* element) {
        if (depth_ == 3 && member_) {
            if (!member_->parts.empty()) gatherer_.add(*member_);
            member_.reset();
        }
        if (depth_ == 2) {
            if (remark_ && (element == std::string_view("error") || remark_->find("error") != std::string::npos))
                refuse(
                    fmt::format("the server gave up before the end of this map, saying \"{}\"; export a smaller area",
                                printable(trimmed(*remark_))));
            if (object_) gatherer_.add(*object_);
            object_.reset();
            remark_.reset();
        }
        --depth_;
    }

    OsmGatherer& gatherer_;
    std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_{XML_ParserCreate(nullptr), XML_ParserFree};
    const XML_Char** attributes_ = nullptr;  ///< of the element that is being opened
    std::optional<OsmObject> object_;
    std::optional<OsmObject> member_;  ///< a way that Overpass spells out inside its relation
    std::optional<std::string> remark_;
    std::exception_ptr failure_;
    OsmId madeUpId_ = std::numeric_limits<OsmId>::min();
    XML_Index lastTagAt_ = 0;
    std::size_t children_ = 0;
    int depth_ = 0;
};

}  // namespace

void gatherXml(GzipFile& file, OsmGatherer& gatherer) {
    OsmXmlReader(gatherer).read(file);
}

}  // namespace hairpin::road::places
