#include "live/follower.h"

#include "formats/json.h"
#include "formats/json_text.h"
#include "formats/limits.h"
#include "model/language.h"

namespace whatif::live {
namespace {

using namespace std::chrono_literals;
using Cause = Fault::Cause;
using Role = Resource::Role;

// An API server that has just started forbids everything until it has read its roles.
constexpr int setbacksDoubted = 2;

// How much is known of the kind. That it is not served is more than a refusal tells.
int reachOf(const Source& source) {
    if (source.readable()) {
        return source.fault ? 2 : 3;
    }
    return source.fault->cause == Cause::NotServed ? 1 : 0;
}

} // namespace

bool Follower::adopt(KindListing& listing) {
    if (m_last.source.resource != nullptr && reachOf(listing.source) < reachOf(m_last.source)) {
        // Old objects, marked stale, are worth more than none; but what the user may no longer see has to go.
        const Fault& fault = *listing.source.fault;
        const bool essential = m_resource.role == Role::State;
        if (++m_setbacks <= setbacksDoubted || (essential && fault.cause != Cause::Forbidden)) {
            if (essential) {
                m_store.noteStale(m_resource, say("cannot list {}: {}", m_resource.plural, fault.message));
            }
            return false;
        }
    }
    m_setbacks = 0;
    m_last = {listing.source, {}, listing.resourceVersion, std::move(listing.decoder), listing.took};
    return true;
}

Answer<void> Follower::follow(const Connection& connection, const std::stop_token& stop) {
    ApiClient client(connection, stop);
    Backoff backoff(connection.timing);
    while (true) {
        Answer<Delay> delay = pollInterval(connection.timing);
        if (m_setbacks > 0) {
            delay = backoff.next();
        } else if (m_last.source.readable() && !m_last.resourceVersion.empty() && m_resource.role != Role::Metrics) {
            delay = watchUntilFault(client, backoff, stop);
        }
        auto listing = delay.and_then([&](Delay wait) -> Answer<KindListing> {
            return pause(wait, stop) ? listKind(client, m_resource) : cancelled();
        });
        if (!listing) {
            return tl::unexpected(listing.error());
        }
        if (adopt(*listing)) {
            m_store.replaceKind(*listing);
        }
    }
}

Delay Follower::pollInterval(const LiveTiming& timing) const {
    if (m_last.source.readable()) {
        return std::max(timing.poll, 10 * m_last.took); // a large cluster is not kept busy with our lists
    }
    // Each refusal is a line in somebody's audit log.
    return m_last.source.fault->isRefusal() ? 10 * timing.poll : timing.poll;
}

Answer<Delay> Follower::watchUntilFault(ApiClient& client, Backoff& backoff, const std::stop_token& stop) {
    const LiveTiming& timing = client.connection().timing;
    while (true) {
        const Clock::time_point started = Clock::now();
        const std::string from = m_last.resourceVersion;
        const auto ended = watchOnce(client);
        const bool lasted = Clock::now() - started > 10 * timing.firstRetry;
        if (lasted || (ended && m_last.resourceVersion != from)) {
            backoff.reset();
        }
        if (!ended) {
            const Fault& fault = ended.error();
            if (losesConnection(fault, m_resource)) {
                return tl::unexpected(fault);
            }
            return fault.isRefusal() ? pollInterval(timing) : backoff.next();
        }
        if (!lasted && !pause(backoff.next(), stop)) {
            return cancelled();
        }
    }
}

Answer<void> Follower::watchOnce(ApiClient& client) {
    const auto timeout = std::chrono::ceil<std::chrono::seconds>(withJitter(5min));
    const std::string path =
        fmt::format("{}watch=1&resourceVersion={}&allowWatchBookmarks=true&timeoutSeconds={}", m_last.source.address(),
                    percentEncoded(m_last.resourceVersion), timeout.count());
    JsonDocument document;
    Answer<void> applied;
    const auto readLines = [&](std::string& received) {
        std::size_t start = 0;
        for (std::size_t end = 0; applied && (end = received.find('\n', start)) != std::string::npos; start = end + 1) {
            if (const auto line = skipBlanks(std::string_view(received).substr(start, end - start)); !line.empty()) {
                applied = applyEvent(document.parse(line), client);
            }
        }
        received.erase(0, start);
        if (received.size() > limits::objectBytes) {
            applied = applyEvent(nullptr, client); // a line that long could never be parsed
        }
        return applied.has_value();
    };
    return client.stream(path, timeout + 30s, readLines).and_then([&] { return applied; });
}

Answer<void> Follower::applyEvent(const JsonValue* event, const ApiClient& client) {
    static const JsonValue unreadable;
    const std::string_view type = (event != nullptr ? *event : unreadable)["type"].text;
    const JsonValue& object = (event != nullptr ? *event : unreadable)["object"];
    if (type == "ERROR") {
        return tl::unexpected(client.faultIn(object));
    }
    const std::string_view version = object["metadata"]["resourceVersion"].text;
    if (version.empty()) {
        return faultOf(Cause::Failed, say("the watch sent something that is not an event"));
    }
    if (type == "BOOKMARK") {
        m_store.noteContact();
    } else {
        auto records = type == "DELETED" ? Records() : m_last.decoder->decodeChange(object);
        if (!records) {
            return faultOf(Cause::Failed, records.error());
        }
        m_store.change(m_resource, keyOf(object), std::move(*records));
    }
    m_last.resourceVersion = version;
    return {};
}

} // namespace whatif::live
