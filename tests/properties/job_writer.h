#pragma once

#include <random>
#include <string>
#include <vector>

namespace culprit::test {

/// Writes the log of a job. What is printed is up to the caller; the times, addresses and process ids follow from
/// `circumstances` alone.
class JobWriter {
public:
    static constexpr int kindsOfCrash = 6;

    JobWriter(int ranks, unsigned circumstances) : m_ranks(ranks), m_random(circumstances) {}

    /// Each rank reports that many steps. Every `handledEvery` lines, if not 0, one logs an exception and goes on.
    void progress(int steps, int handledEvery = 0);
    void crash(int kind, int rank);
    /// Every rank but `culprit` prints that it lost its peer, with their lines interleaved.
    void timeouts(int culprit);

    /// Each rank crashes that many times in any of several ways, and their lines are shuffled.
    void storm(int waves);

    const std::string& text() const { return m_text; }

private:
    std::string stamp();
    std::string address();
    std::vector<std::string> linesOfCrash(int kind);
    void print(int rank, const std::string& line);

    int m_ranks;
    std::mt19937 m_random;
    unsigned m_millisecond = m_random() % 36'000'000;
    int m_lines = 0;
    std::string m_text;
};

} // namespace culprit::test
