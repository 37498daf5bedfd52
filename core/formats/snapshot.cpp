#include "formats/snapshot.h"

#include "formats/anonymize.h"
#include "formats/pseudonyms.h"
#include "formats/scrub.h"
#include "formats/snapshot_record.h"
#include "formats/yaml_output.h"

namespace whatif {
namespace {

std::string eventJson(const PodEvent& event, std::size_t number) {
    return fmt::format(R"({{"apiVersion":"v1","kind":"Event","metadata":{{"name":"event-{0}","namespace":{1}}},)"
                       R"("involvedObject":{{"kind":"Pod","namespace":{1},"name":{2},"uid":"{3:08x}"}},)"
                       R"("type":"Warning","reason":{4},"message":{5},"lastTimestamp":"{6}"}})",
                       number, inQuotes(event.ns.str()), inQuotes(event.pod), event.uidRank,
                       inQuotes(event.reason.str()), inQuotes(event.message), formatTimestamp(event.time));
}

class SnapshotWriter {
public:
    SnapshotWriter(const Input& input, const SnapshotOptions& options) : m_input(input), m_options(options) {
        for (const LoadedObject& loaded : input.objects) {
            m_items.emplace_back(jsonOf(loaded.object));
        }
        for (const PodEvent& event : input.events) {
            m_items.emplace_back(m_events.emplace_back(eventJson(event, m_events.size())));
        }
    }

    // The list's kind comes last, as kubectl has it, so that a file that is cut short is noticed.
    Result<std::string> write() {
        if (m_options.anonymize) {
            learnNames();
        }
        const JsonValue* record = m_document.parse(withoutUrlPasswords(recordJson()));
        if (record == nullptr) {
            return failure("the notes on the input are too many for a snapshot");
        }
        const bool asYaml = m_options.format == SnapshotFormat::Yaml;
        JsonValue head{.type = JsonValue::Type::Map};
        head.setText("apiVersion", "v1");
        head.children.push_back(*record);
        head.children.back().key = snapshotKey;
        std::string text = asYaml ? jsonToYaml(head) : head.compact();
        if (asYaml) {
            text += m_items.empty() ? "items: []\n" : "items:\n";
        } else {
            text.replace(text.size() - 1, 1, ",\n\"items\":[");
        }
        for (const std::string_view item : m_items) {
            const JsonValue* object = prepare(item);
            if (object == nullptr) {
                return failure("an object is too large for a snapshot");
            }
            asYaml ? appendYamlItem(text, *object) : object->appendTo(text.append(text.ends_with('[') ? "\n" : ",\n"));
        }
        text += asYaml ? "kind: List\nmetadata: {}\n" : "\n],\"kind\":\"List\",\"metadata\":{}}\n";
        return text;
    }

private:
    std::string recordJson() { return snapshotRecord(m_input, m_options.anonymize ? &m_pseudonyms : nullptr); }

    const JsonValue* prepare(std::string_view json) {
        JsonValue* object = m_document.parse(withoutUrlPasswords(json));
        if (object != nullptr && m_options.anonymize) {
            anonymizeObject(*object, m_document, m_pseudonyms);
        }
        return object;
    }

    void learnNames() {
        recordJson();
        for (const std::string_view item : m_items) {
            prepare(item);
        }
        m_pseudonyms.assign();
    }

    const Input& m_input;
    SnapshotOptions m_options;
    std::deque<std::string> m_events;
    std::vector<std::string_view> m_items;

    JsonDocument m_document;
    Pseudonyms m_pseudonyms;
};

} // namespace

Result<std::string> writeSnapshot(const Input& input, const SnapshotOptions& options) {
    return SnapshotWriter(input, options).write();
}

} // namespace whatif
