#pragma once

#include "probes/protocol/message.h"

#include <functional>
#include <vector>

namespace culprit::probe {

/// What a worker has said so far of one run. Nothing in it is trusted, since a broken library shares the worker's
/// memory and descriptors: its order is checked, its size is bounded and its text is made printable.
class Transcript {
public:
    explicit Transcript(std::function<void(const Step&)> onStep) : m_onStep(std::move(onStep)) {}

    /// The next bytes of the protocol, cut anywhere. They are ignored once it has ended.
    void read(std::string_view bytes);
    /// The next bytes that the libraries printed.
    void readOutput(std::string_view bytes);

    /// Why it will never be done; nothing as long as it may.
    const std::optional<Broken>& broken() const { return m_broken; }
    bool hasEnded() const { return m_done || m_broken; }
    /// Ends it from outside, unless it has ended.
    void breakOff(Broken broken);

    const std::vector<Step>& steps() const { return m_steps; }
    const std::vector<Fact>& facts() const { return m_facts; }
    /// The last few thousand bytes.
    std::string output() const;

private:
    void readLine(std::string_view line);
    bool accept(const Hello& hello);
    bool accept(const Step& step);
    bool accept(const Fact& fact);
    bool accept(const Printed& printed);
    bool accept(Done);
    bool accept(const Broken& broken);
    void refuse(std::string fault);
    bool isInCall() const;

    std::function<void(const Step&)> m_onStep;
    std::string m_line;
    std::string m_output;
    std::vector<Step> m_steps;
    std::vector<Fact> m_facts;
    std::optional<Broken> m_broken;
    bool m_greeted = false;
    bool m_brief = false;
    bool m_done = false;
};

} // namespace culprit::probe
