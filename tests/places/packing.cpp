#include "tests/places/packing.hpp"

#include <zip.h>
#include <zlib.h>
#include <osmium/io/pbf_output.hpp>
#include <osmium/io/reader.hpp>
#include <osmium/io/writer.hpp>
#include <osmium/io/xml_input.hpp>
#include <osmium/osm/segment.hpp>  // or clang-tidy takes its declaration for a slip for road::Segment

#include "tests/support/scratch_folder.hpp"

namespace hairpin::testing {

std::string gzipped(std::string_view bytes) {
    const ScratchFolder folder;
    gzFile stream = gzopen((folder.path() / "a").c_str(), "wb");
    gzwrite(stream, bytes.data(), static_cast<unsigned>(bytes.size()));
    gzclose(stream);
    return folder.read("a");
}

std::string zipped(const std::vector<std::pair<std::string, std::string>>& files) {
    constexpr zip_uint32_t kQuickest = 1;
    const ScratchFolder folder;
    zip_t* archive = zip_open((folder.path() / "a").c_str(), ZIP_CREATE, nullptr);
    for (const auto& [name, bytes] : files) {
        const auto index =
            zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
        zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, kQuickest);
    }
    zip_close(archive);
    return folder.read("a");
}

std::string asPbf(std::string_view osmXml) {
    const ScratchFolder folder;
    osmium::io::Reader reader(osmium::io::File(osmXml.data(), osmXml.size(), "osm"));
    osmium::io::Writer writer((folder.path() / "a.osm.pbf").string());
    while (osmium::memory::Buffer buffer = reader.read()) writer(std::move(buffer));
    writer.close();
    reader.close();
    return folder.read("a.osm.pbf");
}

}  // namespace hairpin::testing
