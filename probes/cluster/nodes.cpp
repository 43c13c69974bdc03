#include "probes/cluster/nodes.h"

#include "core/base/text.h"
#include "core/input/folder.h"
#include "core/input/job_files.h"
#include "core/input/log_name.h"
#include "core/triage/host_list.h"
#include "probes/cluster/connection.h"

#include <ranges>
#include <set>

namespace culprit::cluster {
namespace {

struct NodeReply {
    bool hasReplied = false;
    Message problem; ///< why its logs are missing
    std::string job;
    std::vector<Excerpt> logs;
    std::vector<Message> warnings;
};

struct NaturalOrder {
    bool operator()(const std::string& one, const std::string& other) const {
        return input::precedesNaturally(one, other);
    }
};
using NodeReplies = std::map<std::string, NodeReply, NaturalOrder>;

NodeReply replyIn(const Packet& packet) {
    if (packet.is_null())
        return {true, say("its answer was damaged on the way")};
    if (packet.contains("problem"))
        return {true, unpackMessage(packet.at("problem"))};
    NodeReply reply{true,
                    {},
                    printable(packet.at("job").get<std::string>()),
                    unpackEach(packet.at("logs"), unpackExcerpt),
                    unpackEach(packet.at("warnings"), unpackMessage)};
    if (!packet.at("faithful").get<bool>())
        reply.warnings.push_back(
            say("the verdict is drawn from parts of the logs, and the whole logs may give another"));
    return reply;
}

/// The first node to greet names all the others, and starts the time that they have.
NodeReplies collect(Connection& connection, const Route& route, const std::stop_token& stop) {
    NodeReplies nodes;
    auto deadline = Connection::Clock::now() + route.patience;
    while (const auto received = connection.receive(deadline, stop)) {
        if (!received->packet.contains("hello")) {
            nodes[received->sender] = replyIn(received->packet);
            continue;
        }
        if (nodes.empty()) {
            deadline = Connection::Clock::now() + route.patience;
            for (const std::string& node : triage::hostsIn(printable(received->packet.value("nodes", ""))))
                nodes[node];
        }
        nodes[received->sender];
    }
    if (nodes.empty() || stop.stop_requested())
        throw silenceOf(route, connection);
    for (auto& [name, node] : nodes) {
        const std::string said = node.hasReplied ? "" : connection.complaints(name);
        if (!node.hasReplied)
            node.problem = !said.empty()           ? verbatim(said)
                           : connection.hasEnded() ? say("it ended without an answer")
                                                   : say("it did not answer within {} seconds", route.patience.count());
    }
    return nodes;
}

/// A node whose latest job is an earlier one did not take part in this.
std::string keepLatestJob(NodeReplies& nodes) {
    std::string latest;
    for (const auto& [name, node] : nodes) {
        if (isSlurmId(node.job) && input::precedesNaturally(latest, node.job))
            latest = node.job;
    }
    for (auto& [name, node] : nodes) {
        if (isSlurmId(node.job) && node.job != latest)
            node = {true, say("it holds job {}, and not job {}", node.job, latest)};
    }
    return latest;
}

struct HeldLog {
    Excerpt excerpt;
    std::vector<std::string> nodes;
};

/// A file that several nodes see is taken once. Different files of one name are told apart by their nodes' names.
std::vector<HeldLog> distinctLogs(NodeReplies& nodes) {
    std::map<std::string, std::map<std::uint64_t, HeldLog>> byName;
    for (auto& [name, node] : nodes) {
        for (Excerpt& excerpt : node.logs) {
            HeldLog& held = byName[excerpt.name][excerpt.identity];
            if (held.nodes.empty() || excerpt.text.size() > held.excerpt.text.size())
                held.excerpt = std::move(excerpt);
            held.nodes.push_back(name);
        }
    }
    std::vector<HeldLog> logs;
    for (auto& [name, versions] : byName) {
        for (auto& [identity, held] : versions) {
            if (versions.size() > 1)
                held.excerpt.name = held.nodes[0] + (name.starts_with('/') ? "" : "/") + name;
            logs.push_back(std::move(held));
        }
    }
    std::ranges::sort(logs, input::precedesNaturally, [](const HeldLog& held) -> auto& { return held.excerpt.name; });
    std::vector<std::string_view> names;
    std::ranges::transform(logs, std::back_inserter(names),
                           [](const HeldLog& held) -> auto& { return held.excerpt.name; });
    std::vector<HeldLog> ordered;
    for (const std::size_t index : rotationOrder(names))
        ordered.push_back(std::move(logs[index]));
    return ordered;
}

/// Nodes that say the same are named together.
std::vector<Message> notesOn(const NodeReplies& nodes) {
    constexpr std::size_t mostNotes = 20;
    std::map<std::string, std::pair<Message, std::vector<std::string>>> problems;
    std::map<std::string, std::pair<Message, std::vector<std::string>>> warnings;
    for (const auto& [name, node] : nodes) {
        if (!node.problem.empty())
            problems.try_emplace(node.problem.english(), node.problem, 0).first->second.second.push_back(name);
        for (const Message& warning : node.warnings)
            warnings.try_emplace(warning.english(), warning, 0).first->second.second.push_back(name);
    }
    std::vector<Message> notes;
    for (const auto& [problem, names] : problems | std::views::values | std::views::take(mostNotes))
        notes.push_back(say("the logs of {} are missing: {}", input::someOf(names), problem));
    for (const auto& [warning, names] : warnings | std::views::values | std::views::take(mostNotes))
        notes.push_back(say("on {}: {}", input::someOf(names), warning));
    return notes;
}

} // namespace

Answer answerFromNodes(const Route& route, const Query& query, const Catalogue& catalogue,
                       const std::stop_token& stop) {
    if (query.paths.empty())
        throw InputError(say("name the folder or the files that each node is to read"));
    Connection connection(route);
    connection.send(requestFor("excerpts", query, route));
    connection.sendNoMore();
    NodeReplies nodes = collect(connection, route, stop);
    NamedJob job{keepLatestJob(nodes)};
    std::vector<std::string> lacking;
    for (const auto& [name, node] : nodes) {
        job.hosts.push_back(name);
        if (!node.problem.empty())
            lacking.push_back(name);
    }
    std::vector<Message> notes = notesOn(nodes);
    if (lacking.size() == nodes.size())
        throw InputError(joined(notes, "; "));

    std::vector<HeldLog> logs = distinctLogs(nodes);
    std::vector<Excerpt> excerpts;
    std::uint64_t size = 0;
    for (HeldLog& held : logs)
        size += excerpts.emplace_back(std::move(held.excerpt)).logSize;
    notes.push_back(say("{} of {} nodes read {} bytes of logs, and sent {}", nodes.size() - lacking.size(),
                        nodes.size(), size, connection.bytesReceived()));
    const std::shared_ptr<Analysis> analysis =
        analyzeExcerpts(excerpts, Gaps::closed, std::move(notes), catalogue, stop);
    if (!analysis)
        throw InputError(say("{}: the analysis was stopped", route.name()));
    if (std::optional<RootCause>& cause = analysis->rootCause) {
        const std::size_t file = std::to_underlying(analysis->failures[cause->failure].location.file);
        if (logs[file].nodes.size() == 1 && nodes.size() > 1)
            analysis->warnings.push_back(say("{} lies on {}", excerpts[file].name, logs[file].nodes[0]));
        if (!lacking.empty()) {
            cause->confidence = std::min(cause->confidence, Confidence::medium);
            cause->explanation =
                sentences({say("This verdict lacks the logs of {}, where the cause may lie.", input::someOf(lacking)),
                           cause->explanation});
        }
    } else if (!lacking.empty()) {
        analysis->outcome = JobOutcome::unfinished;
    }
    Answer answer = answerOn(job, analysis, query);
    answer.isIncomplete = !lacking.empty() && !analysis->rootCause;
    return answer;
}

} // namespace culprit::cluster
