#pragma once

#include <QObject>

#include <memory>

namespace whatif::testing {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTestFile(const char* path, TestFactory factory);

// Runs the class of the file named by the first argument (quantity_test); the rest go to Qt Test.
int runRegisteredTest(int argc, char** argv);

template <class Test>
bool registerTest(const char* path) {
    return registerTestFile(path, []() -> std::unique_ptr<QObject> { return std::make_unique<Test>(); });
}

} // namespace whatif::testing

#define REGISTER_TEST(Class) static const bool registered##Class = whatif::testing::registerTest<Class>(__FILE__);
