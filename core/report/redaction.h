#pragma once

#include <set>
#include <string>
#include <string_view>

namespace culprit::report {

/// Takes out of a report's texts what should not be posted; docs/sharing.md lists it. Give it each text whole, before
/// it is shortened or escaped: half a token is no longer recognised.
class Redactor {
public:
    /// Notes the user names in the home paths of `text`, so that they also go from other paths and from prompts.
    void learn(std::string_view text);

    std::string operator()(std::string_view text) const;

private:
    std::set<std::string, std::less<>> m_users;
};

} // namespace culprit::report
