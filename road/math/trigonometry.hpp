#pragma once

/// The C library's trigonometry differs in its last bits between platforms. These use only arithmetic that IEEE 754
/// fixes, and agree with it to about 1e-15.
namespace hairpin::road {

/// For angles up to a million radians or so; larger ones lose accuracy gradually.
double sine(double radians);
double cosine(double radians);

/// The angle of (x, y) anticlockwise from the x axis, from -π to π; 0 at the origin.
double arcTangent2(double y, double x);

}  // namespace hairpin::road
