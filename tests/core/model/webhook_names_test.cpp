#include <QTest>

#include "core/support/clusters.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

class WebhookNamesTest : public QObject {
    Q_OBJECT

private slots:
    void aMutatingConfigurationDoesNotHideItsValidatingNamesake() {
        const std::string cluster =
            node("a") + node("b") + deployment("web", 2) + noBudgets() +
            object("ValidatingWebhookConfiguration", "operator",
                   "webhooks: [{name: guard.example.com, rules: [{operations: [CREATE], apiGroups: [''], "
                   "resources: [pods/eviction]}]}]") +
            "---\n{apiVersion: admissionregistration.k8s.io/v1, kind: MutatingWebhookConfiguration, "
            "metadata: {name: operator}}\n";
        QCOMPARE(play(cluster, "drain a").verdict, Verdict::Unknown);
        QCOMPARE(play(cluster, "delete mutatingwebhookconfiguration operator\ndrain a").verdict, Verdict::Unknown);
        QCOMPARE(play(cluster, "delete validatingwebhookconfiguration operator\ndrain a").verdict, Verdict::Safe);
    }
};

REGISTER_TEST(WebhookNamesTest)
#include "webhook_names_test.moc"
