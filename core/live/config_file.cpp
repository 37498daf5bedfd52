#include "live/config_file.h"

#include "formats/json_text.h"
#include "formats/text_file.h"
#include "formats/yaml.h"
#include "model/language.h"

#include <QByteArray>

#include <algorithm>
#include <filesystem>
#include <mutex>

namespace whatif::live {
namespace {

namespace fs = std::filesystem;
using Type = JsonValue::Type;

// A pipe, as in --kubeconfig <(command), gives its text only once, and a kubeconfig is read again on reconnecting.
Result<std::string> readRepeatably(const fs::path& path) {
    std::error_code ignored;
    if (!fs::is_fifo(path, ignored)) {
        return readTextFile(path.string());
    }
    static std::mutex mutex;
    static std::map<fs::path, Result<std::string>> pipes;
    const std::scoped_lock lock(mutex);
    return pipes.contains(path) ? pipes[path] : pipes[path] = readTextFile(path.string());
}

std::string firstDocumentAsJson(std::string_view text, const std::string& path) {
    constexpr std::string_view separator = "\n---";
    const std::size_t end = text.find(separator);
    auto json = yamlToJson(text.substr(0, end));
    if (json && skipBlanks(*json).empty() && end != std::string_view::npos) {
        json = yamlToJson(text.substr(0, text.find(separator, end + 1)));
    }
    if (!json) {
        throw ConfigError{fmt::format("{}:{}: {}", path, json.error().line, json.error().cause)};
    }
    return skipBlanks(*json).empty() ? "{}" : std::move(*json);
}

} // namespace

struct ConfigNode::File {
    std::string name;
    fs::path folder;
    std::string json; // every field is on the line that it has in the file
    JsonDocument document;
};

ConfigNode ConfigNode::load(const std::string& path) {
    const fs::path absolute = fs::absolute(path);
    const auto text = readRepeatably(absolute);
    if (!text) {
        throw ConfigError{text.error()};
    }
    auto file = std::make_shared<File>();
    file->name = path;
    file->folder = absolute.parent_path();
    file->json = file->document.parse(*text) != nullptr ? *text : firstDocumentAsJson(*text, path);
    const JsonValue* root = file->document.parse(file->json);
    if (root == nullptr || root->type != Type::Map) {
        throw ConfigError{say("{}:1: this is not a kubeconfig, which has clusters, users and contexts", path)};
    }
    return {std::move(file), *root, ""};
}

ConfigNode ConfigNode::operator[](std::string_view name) const {
    expect(Type::Map, say("a map"));
    return {m_file, (*m_value)[name], fmt::format("{}{}{}", m_field, m_field.empty() ? "" : ".", name)};
}

std::vector<ConfigNode> ConfigNode::items() const {
    expect(Type::List, say("a list"));
    std::vector<ConfigNode> nodes;
    for (const JsonValue& item : *m_value) {
        nodes.push_back({m_file, item, fmt::format("{}[{}]", m_field, nodes.size())});
    }
    return nodes;
}

std::vector<std::string> ConfigNode::keys() const {
    expect(Type::Map, say("a map"));
    std::vector<std::string> names;
    for (const JsonValue& member : *m_value) {
        names.emplace_back(member.key);
    }
    return names;
}

std::string ConfigNode::text() const {
    expect(Type::String, m_value->empty() ? say("a string: quote it") : say("a string"));
    return std::string(m_value->text);
}

std::vector<std::string> ConfigNode::texts() const {
    std::vector<std::string> all;
    std::ranges::transform(items(), std::back_inserter(all), &ConfigNode::text);
    return all;
}

bool ConfigNode::flag() const {
    expect(Type::Boolean, say("true or false, without quotes"));
    return m_value->isTrue();
}

std::string ConfigNode::base64() const {
    std::string encoded = text();
    std::erase_if(encoded, [](char c) { return c == '\n' || c == '\r'; });
    const auto decoded =
        QByteArray::fromBase64Encoding(QByteArray::fromStdString(encoded), QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded || encoded.size() % 4 != 0) {
        fail(say("it is not valid base64"));
    }
    return decoded.decoded.toStdString();
}

std::string ConfigNode::path() const {
    const std::string written = text();
    return written.empty() ? written : (m_file->folder / written).lexically_normal().string();
}

std::string ConfigNode::where() const {
    const std::string_view json = m_file->json;
    const char* at = locateField(skipBlanks(json), m_field);
    return fmt::format("{}:{}", m_file->name, 1 + std::count(json.data(), at, '\n'));
}

void ConfigNode::fail(std::string_view cause) const {
    throw ConfigError{fmt::format("{}: {}: {}", where(), m_field, cause)};
}

void ConfigNode::expect(JsonValue::Type type, std::string_view wanted) const {
    if (present() && m_value->type != type) {
        fail(say("expected {}", wanted));
    }
}

} // namespace whatif::live
