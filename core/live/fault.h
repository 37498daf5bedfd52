#pragma once

#include "model/result.h"

#include <cstdint>

namespace whatif::live {

// Why a request gave nothing.
struct Fault {
    enum class Cause : std::uint8_t {
        Cancelled,
        Unreachable,  // no address, no connection, or no trust
        Silent,       // it timed out
        Interrupted,  // the connection broke part-way
        Unauthorized, // 401, or no credential could be had
        Forbidden,    // 403
        NotServed,    // 404 or 405
        Expired,      // 410
        Failed        // any other answer
    };

    Cause cause = Cause::Failed;
    std::string message;

    // It would befall a request for any other kind too.
    bool ofConnection() const { return cause <= Cause::Unauthorized; }
    // Asking again soon would get the same answer.
    bool isRefusal() const { return cause == Cause::Forbidden || cause == Cause::NotServed; }
};

template <class T>
using Answer = tl::expected<T, Fault>;

inline tl::unexpected<Fault> faultOf(Fault::Cause cause, std::string message) {
    return tl::unexpected(Fault{cause, std::move(message)});
}

inline tl::unexpected<Fault> cancelled() {
    return faultOf(Fault::Cause::Cancelled, "cancelled");
}

} // namespace whatif::live
