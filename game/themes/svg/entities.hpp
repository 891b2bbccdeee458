#pragma once

#include <pugixml.hpp>

namespace hairpin::themes::svg {

/// Illustrator keeps styles and namespaces in the DOCTYPE, as `<!ENTITY st0 "fill:red">`. This puts their text into the
/// attributes that name them, once only, and never reads another file. Throws Malformed if that comes to too much.
void expandEntities(pugi::xml_document& document);

}  // namespace hairpin::themes::svg
