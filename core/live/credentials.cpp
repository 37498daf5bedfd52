#include "live/credentials.h"

#include "formats/text_file.h"
#include "live/waiting.h"
#include "model/language.h"

#include <QByteArray>

namespace whatif::live {

Result<std::string> readTokenFile(const std::string& path) {
    return readTextFile(path).and_then([&](const std::string& text) -> Result<std::string> {
        std::string token = QByteArray::fromStdString(text).trimmed().toStdString();
        if (token.empty() || !fitsInHeader(token)) {
            return failure("{}: expected one line, with a token", path);
        }
        return token;
    });
}

Answer<Credential> Credentials::current(const std::stop_token& stop) {
    const std::scoped_lock lock(m_mutex);
    if (!m_login.plugin) {
        if (!m_login.tokenFile.empty()) {
            m_fileToken = readTokenFile(m_login.tokenFile).value_or(m_fileToken);
        }
        Credential credential = m_login.fixed;
        credential.token = m_fileToken.empty() ? credential.token : m_fileToken;
        return credential;
    }
    const bool expired = m_lastRun && *m_lastRun && (*m_lastRun)->expires.value_or(INT64_MAX) <= wallClock();
    if (!stop.stop_requested() && (!m_lastRun || expired)) {
        m_lastRun = runPlugin(*m_login.plugin, m_target, stop);
    }
    if (stop.stop_requested()) {
        return cancelled();
    }
    if (!*m_lastRun) {
        return faultOf(Fault::Cause::Unauthorized, m_lastRun->error());
    }
    return (*m_lastRun)->credential;
}

bool Credentials::reject(const Credential& credential) {
    const std::scoped_lock lock(m_mutex);
    if (m_lastRun && *m_lastRun && (*m_lastRun)->credential == credential) {
        m_lastRun.reset();
    }
    return m_login.plugin || !m_login.tokenFile.empty();
}

void Credentials::forgetFailure() {
    const std::scoped_lock lock(m_mutex);
    if (m_lastRun && !*m_lastRun) {
        m_lastRun.reset();
    }
}

std::string Credentials::describeRejection() const {
    if (m_login.plugin) {
        return say("it refused what the credential plugin {} gave for the user \"{}\": log in again",
                   m_login.plugin->command, m_login.user);
    }
    if (m_login.oidc) {
        return say("it refused the OIDC token of the user \"{}\": run any kubectl command to renew it", m_login.user);
    }
    const bool hasToken = !m_login.fixed.token.empty() || !m_login.tokenFile.empty();
    if (!hasToken && m_login.fixed == Credential{}) {
        return say("no credentials were sent: the context has none, or its server is not https://");
    }
    const std::string_view other = m_login.fixed.basic.empty() ? say("client certificate") : say("password");
    return say("it refused the {} of the user \"{}\", which may have expired", hasToken ? say("token") : other,
               m_login.user);
}

} // namespace whatif::live
