#include "core/report/json_text.h"

#include "core/report/json_values.h"
#include "core/report/redaction.h"

#include <unordered_map>

namespace culprit::report {
namespace {

/// Frames repeat their names and paths, so each distinct string is redacted once.
void collectStrings(Json& json, std::unordered_map<std::string, std::vector<Json*>>& places) {
    if (json.is_string()) {
        places[json.get_ref<const std::string&>()].push_back(&json);
    } else if (json.is_structured()) {
        for (Json& child : json)
            collectStrings(child, places);
    }
}

} // namespace

std::string jsonText(Json& json, bool redact) {
    if (redact) {
        std::unordered_map<std::string, std::vector<Json*>> places;
        collectStrings(json, places);
        Redactor redactor;
        for (const auto& [text, uses] : places)
            redactor.learn(text);
        for (const auto& [text, uses] : places)
            std::ranges::for_each(uses, [shown = redactor(text)](Json* use) { *use = shown; });
        json["redacted"] = true;
    }
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

} // namespace culprit::report
