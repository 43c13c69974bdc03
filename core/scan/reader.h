#pragma once

#include "core/scan/streams.h"
#include "core/scan/survey.h"

namespace culprit::scan {

class LineSink {
public:
    virtual ~LineSink() = default;

    virtual void onLine(const Line& line) = 0;
    /// That many lines without a cue were passed over, or none at the end of a file.
    virtual void onGap(FileId file, StreamId untagged, std::int64_t lines) = 0;
    /// Whether the next line of the file is needed even if it holds no cue.
    virtual bool wantsMore(FileId file) = 0;

    /// Where cues are dense, the lines between them are passed over one by one, and only those of a stream that has
    /// been seen at work since anything else happened in it.
    virtual bool isSettled(StreamId) const { return false; }
    virtual void onPassed(FileId, StreamId) {}
};

/// A short job is read whole, and may be a paste.
bool isShort(std::span<const DocumentPtr> documents);

/// How far the files are read.
enum class Reach : std::uint8_t {
    end,      ///< they are complete
    lastLine, ///< they may grow, and a line without an end is still being written
};

/// Gives a sink the lines of each file that are worth parsing.
class Reader {
public:
    Reader(const Survey& survey, Streams& streams);
    ~Reader();

    /// Every line, mended as a paste needs it. Both return false if they were stopped.
    bool readWhole(LineSink& sink, const Pace& pace);
    /// The start, the end and what surrounds the cues. A further call goes on with what the survey has gained since.
    bool readAroundCues(LineSink& sink, Reach reach, const Pace& pace);

private:
    class File;

    const Survey& m_survey;
    Streams& m_streams;
    std::vector<std::unique_ptr<File>> m_files;
};

} // namespace culprit::scan
