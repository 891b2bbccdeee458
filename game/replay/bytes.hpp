#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "road/text/toml_reader.hpp"

namespace hairpin::replay {

/// Numbers and text as bytes that mean the same on every machine: the least significant byte comes first.
class ByteWriter {
public:
    void u8(std::uint8_t value) { fixed(value, 1); }
    void u16(std::uint16_t value) { fixed(value, 2); }
    void u32(std::uint32_t value) { fixed(value, 4); }
    void u64(std::uint64_t value) { fixed(value, 8); }
    void flag(bool value) { u8(value ? 1 : 0); }
    /// One byte from -64 to 63, and another for each further seven bits.
    void integer(std::int64_t value);
    void count(std::size_t value) { integer(static_cast<std::int64_t>(value)); }
    /// Exactly, as IEEE 754.
    void real(double value);
    /// Its length, then its bytes.
    void text(std::string_view value);
    void raw(std::string_view value) { bytes_ += value; }

    const std::string& bytes() const { return bytes_; }

private:
    void fixed(std::uint64_t value, unsigned size);

    std::string bytes_;
};

/// Reads what ByteWriter wrote, trusting none of it. It stays failed after an overrun or a value out of range, and
/// then gives only the least value allowed, so callers check once. `what` names the value in problem().
class ByteReader {
public:
    /// The bytes must outlive the reader, and any text that it returns.
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    std::uint8_t u8() { return static_cast<std::uint8_t>(fixed(1)); }
    std::uint16_t u16() { return static_cast<std::uint16_t>(fixed(2)); }
    std::uint32_t u32() { return static_cast<std::uint32_t>(fixed(4)); }
    std::uint64_t u64() { return fixed(8); }
    bool flag(std::string_view what);
    int integer(std::string_view what, int least, int most);
    /// Of things that each take at least a byte, so it is safe to make room for that many.
    std::size_t count(std::string_view what, std::size_t most);
    /// Never infinite or NaN.
    double real(std::string_view what, road::Range range);
    std::string_view text(std::string_view what, std::size_t mostBytes) { return raw(count(what, mostBytes)); }
    std::string_view raw(std::size_t size);

    /// Only the first problem is kept.
    void fail(std::string problem);
    void failRange(std::string_view what);
    bool ok() const { return problem_.empty(); }
    const std::string& problem() const { return problem_; }
    std::size_t remaining() const { return rest_.size(); }

private:
    std::uint64_t fixed(unsigned size);

    std::string_view rest_;
    std::string problem_;
};

}  // namespace hairpin::replay
