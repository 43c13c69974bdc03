#pragma once

namespace culprit::gui {

class MainWindow;

/// Has the window tell the user what happens in a job that it follows.
void installFollowNotices(MainWindow& window);

} // namespace culprit::gui
