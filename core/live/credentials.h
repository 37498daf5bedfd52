#pragma once

#include "live/exec_plugin.h"
#include "live/fault.h"

#include <mutex>

namespace whatif::live {

Result<std::string> readTokenFile(const std::string& path);

// The credential of one login, kept fresh and in memory only. Any thread may use it.
class Credentials {
public:
    Credentials(Login login, LiveTarget target) : m_login(std::move(login)), m_target(std::move(target)) {}

    const Login& login() const { return m_login; }

    // May run the plugin, one run at a time. A failed run is remembered, so that many requests do not open as many
    // browser windows.
    Answer<Credential> current(const std::stop_token& stop);
    // After a 401. Gives whether asking again may give another credential.
    bool reject(const Credential& credential);
    void forgetFailure();

    // What to tell the user when the server will not take the credential.
    std::string describeRejection() const;

private:
    const Login m_login;
    const LiveTarget m_target;
    std::mutex m_mutex;
    std::string m_fileToken; // the last that could be read
    std::optional<Result<IssuedCredential>> m_lastRun;
};

} // namespace whatif::live
