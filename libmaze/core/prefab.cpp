#include "libmaze/core/prefab.h"

#include "libmaze/core/json.h"

namespace maze {
namespace {

constexpr std::string_view prefabFormat = "mazewright-prefab";
constexpr std::int64_t prefabVersion = 1;

Result<Prefab> prefabFromJson(const Json& json) {
    const Json* const piece = memberOf(json, "piece");
    if (stringMember(json, "format").value_or("") != prefabFormat || piece == nullptr) {
        return fail(
            Text::tr("not a prefab: the JSON needs \"format\": \"%1\" and a \"piece\"").arg(prefabFormat));
    }
    if (!integerMember(json, "version", 1, prefabVersion)) {
        return fail(Text::tr("this Mazewright reads only prefabs whose \"version\" is the number %1")
                        .arg(prefabVersion));
    }
    const auto name = stringMember(json, "name");
    const auto about = stringMember(json, "about", "");
    if (!name || !about) {
        return fail(name ? about.error() : name.error());
    }
    return fragmentFromJson(*piece).map(
        [&](Fragment fragment) { return Prefab{*name, *about, std::move(fragment)}; });
}

} // namespace

Bytes jsonFormOf(const Prefab& prefab) {
    return formatJson({{"format", prefabFormat},
                       {"version", prefabVersion},
                       {"name", prefab.name},
                       {"about", prefab.about},
                       {"piece", toJson(prefab.piece)}});
}

Result<Prefab> readPrefab(std::string_view jsonForm) {
    if (jsonForm.size() > largestPrefab) {
        return fail(Text::tr("it is larger than %1 MB").arg(largestPrefab >> 20U));
    }
    return parseJson(jsonForm).and_then(prefabFromJson);
}

} // namespace maze
