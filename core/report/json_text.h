#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

namespace culprit::report {

/// The text of any JSON report. If `redact`, every string in it is redacted and the report says so.
std::string jsonText(nlohmann::ordered_json& json, bool redact);

} // namespace culprit::report
