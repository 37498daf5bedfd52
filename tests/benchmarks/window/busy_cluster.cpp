#include "busy_cluster.h"

#include "threads/loopback_cluster.h"

#include <QElapsedTimer>
#include <QFile>
#include <QTimer>

namespace whatif::benchmarks {
namespace {

QString firstValueOf(const QByteArray& key, const QByteArray& object) {
    const qsizetype start = object.indexOf('"' + key + "\":\"") + key.size() + 4;
    return QString::fromUtf8(object.mid(start, object.indexOf('"', start) - start));
}

} // namespace

BusyCluster::~BusyCluster() {
    quit();
    wait();
}

void BusyCluster::run() {
    testing::LoopbackCluster cluster;
    QByteArrayList pods;
    QFile file(m_path);
    // Each object has a line, and every kind there has a regular plural.
    for (bool more = file.open(QIODevice::ReadOnly); more; more = !file.atEnd()) {
        if (QByteArray line = file.readLine(); line.contains("\"metadata\"")) {
            line.truncate(line.lastIndexOf('}') + 1);
            const QString plural = firstValueOf("kind", line).toLower() + 's';
            cluster.stock(plural, firstValueOf("name", line), line);
            if (plural == "pods") {
                pods << line;
            }
        }
    }
    m_port = cluster.port();

    QTimer ticker;
    QElapsedTimer sinceTick;
    qsizetype restarted = 0;
    double due = 0;
    connect(&ticker, &QTimer::timeout, &ticker, [&] {
        due += m_rate * static_cast<double>(sinceTick.restart()) / 1000;
        const int events = static_cast<int>(due);
        due -= events;
        for (int event = 0; event < events && !pods.empty(); ++event) {
            QByteArray pod = pods[++restarted * 31 % pods.size()];
            cluster.put("pods", pod.replace("\"restartCount\":0", "\"restartCount\":" + QByteArray::number(restarted)));
        }
    });
    sinceTick.start();
    ticker.start(20);
    exec();
}

} // namespace whatif::benchmarks
