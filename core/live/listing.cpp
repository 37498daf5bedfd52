#include "live/listing.h"

#include "formats/json.h"
#include "formats/json_text.h"
#include "model/language.h"

#include <future>

namespace whatif::live {
namespace {

using Cause = Fault::Cause;
using Role = Resource::Role;

constexpr int pageSize = 500;
constexpr int kindsAtOnce = 6;
constexpr int mostRestarts = 3;

struct Page {
    std::unique_ptr<const std::string> body;
    std::vector<std::string_view> items; // within the body
    std::string resourceVersion;
    std::string next;
    std::int64_t remaining = 0;
};

Answer<Page> fetchPage(ApiClient& client, const Source& source, const std::string& token) {
    // A metrics server that hangs should not hold up the rest for long.
    const Delay silence = client.connection().timing.silence / (source.resource->role == Role::Metrics ? 4 : 1);
    auto body = client.get(fmt::format("{}limit={}{}{}", source.address(), pageSize,
                                       token.empty() ? "" : "&continue=", percentEncoded(token)),
                           silence);
    if (!body) {
        return tl::unexpected(body.error());
    }
    Page page{.body = std::make_unique<const std::string>(std::move(*body))};
    auto outline = outlineJson(*page.body);
    JsonDocument document;
    const JsonValue* envelope = outline ? document.parse(outline->envelope()) : nullptr;
    if (envelope == nullptr || (*envelope)["kind"].text != fmt::format("{}List", source.resource->kind) ||
        ((*envelope)["items"].present() && outline->itemArray.empty())) {
        return tl::unexpected(client.unexpectedBody(*page.body));
    }
    const JsonValue& metadata = (*envelope)["metadata"];
    page.items = std::move(outline->items);
    page.resourceVersion = metadata["resourceVersion"].text;
    page.next = metadata["continue"].text;
    page.remaining = std::clamp<std::int64_t>(metadata["remainingItemCount"].integer, 0, INT32_MAX);
    return page;
}

Answer<KindListing> listPages(ApiClient& client, const Source& source, const PageCounter& counter) {
    KindListing listing{.source = source, .decoder = Decoder(*source.resource, source.apiVersion)};
    std::set<std::string> tokens;
    std::int64_t received = 0;
    for (auto page = fetchPage(client, source, ""); true;) {
        if (!page) {
            return tl::unexpected(page.error());
        }
        if (!tokens.insert(page->next).second) {
            return faultOf(Cause::Failed, say("the server's pages go round in a circle"));
        }
        received += std::ssize(page->items);
        if (counter) {
            counter(received, page->remaining);
        }
        // The next page travels while this one is decoded.
        auto next = std::async(page->next.empty() ? std::launch::deferred : std::launch::async,
                               [&] { return fetchPage(client, source, page->next); });
        if (const auto added = listing.decoder->addPage(page->items, listing.records); !added) {
            return faultOf(Cause::Failed, added.error());
        }
        if (page->next.empty()) {
            listing.resourceVersion = page->resourceVersion;
            return listing;
        }
        page = next.get();
    }
}

Answer<KindListing> listNewestServed(ApiClient& client, Source source, const PageCounter& counter) {
    Answer<KindListing> listing;
    for (const std::string_view version : source.resource->apiVersions) {
        source.apiVersion = version;
        // Pages are one snapshot, so when it expires part-way they are all read again.
        int restarts = 0;
        do {
            listing = listPages(client, source, counter);
        } while (!listing && listing.error().cause == Cause::Expired && ++restarts <= mostRestarts);
        if (listing || listing.error().cause != Cause::NotServed) {
            break;
        }
    }
    return listing;
}

// Sums the counts of the kinds that are being listed side by side.
class Tally {
public:
    Tally(const Progress& progress, std::string activity) : m_progress(progress), m_activity(std::move(activity)) {}

    void count(const Resource* resource, std::int64_t received, std::int64_t remaining) {
        const std::scoped_lock lock(m_mutex);
        auto& [hadReceived, hadRemaining] = m_counts[resource];
        m_received += received - std::exchange(hadReceived, received);
        m_remaining += remaining - std::exchange(hadRemaining, remaining);
        m_progress.report(m_activity, m_received, m_remaining > 0 ? m_received + m_remaining : 0);
    }

private:
    const Progress& m_progress;
    const std::string m_activity;
    std::mutex m_mutex;
    std::map<const Resource*, std::pair<std::int64_t, std::int64_t>> m_counts;
    std::int64_t m_received = 0;
    std::int64_t m_remaining = 0;
};

Answer<void> listSideBySide(const Connection& connection, std::vector<KindListing>& kinds, Tally& tally,
                            const std::stop_token& parent) {
    std::atomic<std::size_t> next = 0;
    TaskGroup group(parent);
    for (int worker = 0; worker < kindsAtOnce; ++worker) {
        group.add([&](const std::stop_token& stop) -> Answer<void> {
            ApiClient client(connection, stop);
            for (std::size_t index = next++; index < kinds.size(); index = next++) {
                const Resource& resource = allResources()[index];
                auto listing = listKind(client, resource, std::bind_front(&Tally::count, &tally, &resource));
                if (!listing) {
                    return tl::unexpected(listing.error());
                }
                kinds[index] = std::move(*listing);
            }
            return {};
        });
    }
    return group.wait();
}

} // namespace

void Source::describeIn(Input& input) const {
    const std::string kind(resource->holds.empty() ? resource->kind : resource->holds);
    const bool optional = resource->role == Role::Metrics || resource->role == Role::Addon;
    if (kind == Pod::kind) {
        input.origin.allNamespaces = !fault;
    }
    if (!fault) {
        if (resource->role != Role::Events && resource->onlyNamed.empty()) { // of these only some are asked for
            input.listedKinds.insert(kind);
        }
    } else if ((fault->cause != Cause::NotServed || !optional) && !input.origin.denies(kind)) {
        input.origin.denied.push_back(
            {kind, fault->cause == Cause::Forbidden ? std::string(DeniedKind::forbidden) : fault->message,
             onlyIn.empty() ? std::vector<std::string>() : std::vector{onlyIn}});
    }
}

bool losesConnection(const Fault& fault, const Resource& resource) {
    // Events may have a store of their own, and metrics come from another server, with its own idea of who may log in.
    return resource.role == Role::State ? fault.ofConnection() : fault.cause <= Cause::Unreachable;
}

Answer<KindListing> listKind(ApiClient& client, const Resource& resource, const PageCounter& counter) {
    const Clock::time_point started = Clock::now();
    auto listing = listNewestServed(client, {.resource = &resource}, counter);
    if (!listing && listing.error().cause == Cause::Forbidden && resource.scope == Resource::Scope::Namespaced) {
        listing = listNewestServed(
            client, {.resource = &resource, .onlyIn = client.connection().access.ns, .fault = listing.error()},
            counter);
    }
    if (listing) {
        listing->took = std::chrono::ceil<Delay>(Clock::now() - started);
    } else if (!losesConnection(listing.error(), resource)) {
        return KindListing{.source = {.resource = &resource, .fault = listing.error()}};
    }
    return listing;
}

Answer<ClusterListing> listCluster(const Connection& connection, const Progress& progress,
                                   const std::stop_token& stop) {
    const std::string& context = connection.access.context;
    progress.report(say("Connecting to {}", context));
    const auto minorVersion = ApiClient(connection, stop).minorVersion();
    if (!minorVersion) {
        return tl::unexpected(minorVersion.error());
    }
    ClusterListing cluster{context, *minorVersion, std::vector<KindListing>(allResources().size())};
    Tally tally(progress, say("Reading {}", context));
    if (const auto listed = listSideBySide(connection, cluster.kinds, tally, stop); !listed) {
        return tl::unexpected(listed.error());
    }
    const auto holdsState = [](const KindListing& kind) {
        return kind.source.readable() && kind.source.resource->role == Role::State;
    };
    if (std::ranges::none_of(cluster.kinds, holdsState)) {
        const Fault& fault = *cluster.kinds.front().source.fault;
        return faultOf(fault.cause,
                       say("nothing can be read: {}{}", fault.message,
                           fault.cause == Cause::Forbidden ? say(". Name a namespace that you may read with -n, or "
                                                                 "ask for the ClusterRole kubewhatif-reader")
                                                           : ""));
    }
    return cluster;
}

} // namespace whatif::live
