#pragma once

namespace culprit::gui {

class JobPage;

/// Has the page tell the user what happens while its job is followed.
void installFollowNotices(JobPage& page);

} // namespace culprit::gui
