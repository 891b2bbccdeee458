#pragma once

#include <cstdint>
#include <string>

namespace hairpin::input {

/// What is printed on a pad's buttons.
enum class PadLabels : std::uint8_t {
    Letters,          ///< A below, and B on the right
    Shapes,           ///< a cross, a circle, a square and a triangle
    MirroredLetters,  ///< B below, and A on the right
    Numbers,          ///< a wheel or an unknown pad, whose controls come as its driver counts them
};

/// A make of pad. Those of one make share a layout.
struct PadModel {
    std::string id;  ///< eight hexadecimal digits
    std::string name;
    PadLabels labels = PadLabels::Letters;

    bool recognised() const { return labels != PadLabels::Numbers; }
    friend bool operator==(const PadModel&, const PadModel&) = default;
};

inline PadLabels labelsOf(const PadModel* model) {
    return model != nullptr ? model->labels : PadLabels::Letters;
}

/// How hard a pad's two motors run, from 0 to 1.
struct Rumble {
    float heavy = 0;
    float light = 0;

    friend bool operator==(Rumble, Rumble) = default;
};

}  // namespace hairpin::input
