#pragma once

#include "formats/input.h"

#include <QTest>

#include <stdexcept>

// A test includes <QTest> first: moc cannot parse <compare> unless another standard header came before it.
namespace whatif::testing {

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text));
}

inline std::string dataFile(std::string_view name) {
    return fmt::format("{}/tests/core/formats/data/{}", PROJECT_ROOT, name);
}

// Qt Test reports the exception as the test's failure.
template <class T>
T valueOf(Result<T> result) {
    if (!result) {
        qWarning("%s", result.error().c_str());
        throw std::runtime_error(result.error());
    }
    return std::move(*result);
}

template <class T>
QString errorOf(const Result<T>& result) {
    return result ? QString() : qt(result.error());
}

inline Input load(std::string_view text) {
    return valueOf(loadText(text, "in.yaml"));
}

// The first object in the text, which must hold no rejected manifest and no unknown field.
template <class T>
T loadOne(std::string_view text) {
    const Input input = load(text);
    if (!input.rejected.empty()) {
        return valueOf<T>(tl::unexpected(input.rejected.front().message));
    }
    if (!input.unknownFields.empty()) {
        return valueOf<T>(failure("unknown field {}", input.unknownFields.begin()->first));
    }
    return std::get<T>(input.objects.at(0).object);
}

} // namespace whatif::testing

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))
