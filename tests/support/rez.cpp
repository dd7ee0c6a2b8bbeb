#include "tests/support/rez.h"

#include "libmaze/gruntz/format/binary.h"

namespace testing {
namespace {

using maze::Bytes;
using maze::gruntz::appendWord;

/// Appends the contents of a directory to the archive, and returns its listing.
Bytes addDirectory(Bytes& archive, const std::map<std::string, Bytes>& pictures) {
    std::map<std::string, std::map<std::string, Bytes>> directories;
    Bytes listing;
    const auto addEntry = [&](int isDirectory, const Bytes& contents) {
        for (const std::size_t word :
             {static_cast<std::size_t>(isDirectory), archive.size(), contents.size(), std::size_t{0}}) {
            appendWord(listing, word);
        }
        archive += contents;
    };
    for (const auto& [path, bytes] : pictures) {
        if (const std::size_t slash = path.find('/'); slash != std::string::npos) {
            directories[path.substr(0, slash)][path.substr(slash + 1)] = bytes;
        } else {
            addEntry(0, bytes);
            listing += Bytes("\0\0\0\0DIP\0\0\0\0\0", 12) + path + Bytes(2, '\0');
        }
    }
    for (const auto& [name, contents] : directories) {
        addEntry(1, addDirectory(archive, contents));
        listing += name + '\0';
    }
    return listing;
}

} // namespace

Bytes pid(int width, int height, std::uint32_t flags, std::string_view data, int offsetX, int offsetY) {
    Bytes bytes;
    for (const int word : {10, static_cast<int>(flags | 0x80U), width, height, offsetX, offsetY, 0, 0}) {
        appendWord(bytes, word);
    }
    bytes += data;
    for (int index = 0; index < 256; ++index) {
        bytes += index == 8 ? Bytes("\xFF\x00\x84", 3)
                            : Bytes{static_cast<char>(index), static_cast<char>(255 - index), 0};
    }
    return bytes;
}

Bytes plainPid(int side, unsigned char index) {
    Bytes data;
    for (int pixel = 0; pixel < side * side; ++pixel) {
        data += {'\xC1', static_cast<char>(index)};
    }
    return pid(side, side, 0, data);
}

Bytes rez(const std::map<std::string, Bytes>& pictures) {
    Bytes archive = "\r\n" + Bytes("RezMgr Version 1").append(44, ' ') + "\r\n" + Bytes(60, ' ') + "\r\n\x1A";
    archive.resize(168);
    const Bytes root = addDirectory(archive, pictures);
    maze::gruntz::putWord(archive, 127, 1);
    maze::gruntz::putWord(archive, 131, archive.size());
    maze::gruntz::putWord(archive, 135, root.size());
    return archive + root;
}

} // namespace testing
