#pragma once

#include <type_traits>

#include "road/track/track_keys.hpp"

/// Makes a row of the tables in track_keys.cpp. A key's type and default are those of its member.
namespace hairpin::road {

template <typename Member>
struct KeyCodec {
    static constexpr bool kOptional = false;
    static constexpr KeyType kType = std::is_same_v<Member, std::string> ? KeyType::Text
                                     : std::is_same_v<Member, bool>      ? KeyType::Flag
                                     : std::is_enum_v<Member>            ? KeyType::Choice
                                     : std::is_integral_v<Member>        ? KeyType::Whole
                                                                         : KeyType::Number;
    using Stored = std::conditional_t<kType == KeyType::Text, std::string, double>;
    using Between = std::conditional_t<kType == KeyType::Choice, int, Member>;

    static KeyValue pack(const Member& member) { return static_cast<Stored>(static_cast<Between>(member)); }
    static Member unpack(const KeyValue& value) {
        return static_cast<Member>(static_cast<Between>(std::get<Stored>(value)));
    }
};

template <typename Member>
struct KeyCodec<std::optional<Member>> {
    static constexpr bool kOptional = true;
    static constexpr KeyType kType = KeyCodec<Member>::kType;

    static KeyValue pack(const std::optional<Member>& member) {
        return member ? KeyCodec<Member>::pack(*member) : KeyValue{};
    }
    static std::optional<Member> unpack(const KeyValue& value) {
        if (value == KeyValue{}) return std::nullopt;
        return KeyCodec<Member>::unpack(value);
    }
};

template <typename Entry, typename Member>
Entry ownerOf(Member Entry::*);

/// `kInner` leads on to a member of the member.
template <auto kMember, auto... kInner, typename Entry = decltype(ownerOf(kMember))>
Key<Entry> row(std::string_view name, std::string_view meaning, KeyInfo info = {},
               std::type_identity_t<KeyTies<Entry>> ties = {}) {
    using Codec = KeyCodec<std::remove_cvref_t<decltype(((Entry{}.*kMember).*....*kInner))>>;
    const auto get = [](const Entry& entry) { return Codec::pack(((entry.*kMember).*....*kInner)); };
    const auto set = [](Entry& entry, const KeyValue& value) {
        ((entry.*kMember).*....*kInner) = Codec::unpack(value);
    };
    info.name = name;
    info.meaning = meaning;
    info.type = Codec::kType;
    info.optional = Codec::kOptional;
    if (!info.required && !info.alternative) info.usual = get(Entry{});
    return {std::move(info), ties, get, set};
}

}  // namespace hairpin::road
