#pragma once

#include "formats/json.h"

namespace whatif::live {

// Thrown while a kubeconfig is read. The message names the file and the line, and never quotes a credential.
struct ConfigError {
    std::string message;
};

// A place in one kubeconfig file. What is absent reads as empty, and a value of the wrong type throws ConfigError.
class ConfigNode {
public:
    // The first document of the file.
    static ConfigNode load(const std::string& path);

    ConfigNode operator[](std::string_view name) const;
    std::vector<ConfigNode> items() const;
    std::vector<std::string> keys() const;

    bool present() const { return m_value->present(); }
    std::string text() const;
    std::vector<std::string> texts() const;
    bool flag() const;
    std::string base64() const;
    // Absolute: a relative one starts at the folder of this file.
    std::string path() const;
    std::string json() const { return m_value->compact(); }

    // file:line
    std::string where() const;
    [[noreturn]] void fail(std::string_view cause) const;

private:
    struct File;

    ConfigNode(std::shared_ptr<const File> file, const JsonValue& value, std::string field)
        : m_file(std::move(file)), m_value(&value), m_field(std::move(field)) {}

    void expect(JsonValue::Type type, std::string_view wanted) const;

    std::shared_ptr<const File> m_file;
    const JsonValue* m_value;
    std::string m_field; // users[0].user.token
};

} // namespace whatif::live
