#include <QTest>

#include "live/follower.h"
#include "support/registry.h"

class FollowerTest : public QObject {
    Q_OBJECT

private slots:
    // An API server that has just started forbids everything, also what it does not serve.
    void doubtsARefusalOfWhatWasNotServed() {
        using namespace whatif::live;
        const Resource& metrics = *std::ranges::find(allResources(), "PodMetrics", &Resource::kind);
        Store store;
        Follower follower(metrics, store);
        const auto adopts = [&](Fault::Cause cause) {
            KindListing listing{.source = {.resource = &metrics, .fault = Fault{cause, "no"}}};
            return follower.adopt(listing);
        };
        QVERIFY(adopts(Fault::Cause::NotServed));
        QVERIFY(!adopts(Fault::Cause::Forbidden));
        QVERIFY(adopts(Fault::Cause::NotServed));
        QVERIFY(!adopts(Fault::Cause::Forbidden));
        QVERIFY(!adopts(Fault::Cause::Forbidden));
        QVERIFY(adopts(Fault::Cause::Forbidden));
    }
};

REGISTER_TEST(FollowerTest)
#include "follower_test.moc"
