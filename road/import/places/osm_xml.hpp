#pragma once

#include "road/import/places/gzip_file.hpp"
#include "road/import/places/osm_gatherer.hpp"

namespace hairpin::road::places {

/// Throws MapRefusal, with the line, if the file is no whole map.
///
/// libosmium's own XML reader refuses Overpass's `out geom` and `out center`, and overlooks both Overpass's remark
/// that it gave up and what was deleted in JOSM. So this one takes the elements straight from Expat.
void gatherXml(GzipFile& file, OsmGatherer& gatherer);

}  // namespace hairpin::road::places
