#pragma once

#include "live/resources.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>
#include <QPointer>
#include <QtNetwork/QTcpServer>
#include <QtNetwork/QTcpSocket>

namespace whatif::testing {

// As much of an API server as the window needs: lists and watches, served from the test's own event loop.
class LoopbackCluster {
public:
    LoopbackCluster() {
        m_server.listen(QHostAddress::LocalHost);
        QObject::connect(&m_server, &QTcpServer::newConnection, [this] {
            while (QTcpSocket* socket = m_server.nextPendingConnection()) {
                QObject::connect(socket, &QTcpSocket::readyRead, [this, socket] { answer(*socket); });
            }
        });
    }

    quint16 port() const { return m_server.serverPort(); }

    // Before anyone watches.
    void stock(const QString& plural, const QString& name, const QByteArray& json) { m_objects[plural][name] = json; }
    void put(const QString& plural, const QString& json) {
        const QJsonObject object = QJsonDocument::fromJson(json.toUtf8()).object();
        stock(plural, object["metadata"]["name"].toString(), json.toUtf8());
        announce(plural, "MODIFIED", object);
    }
    void remove(const QString& plural, const QString& name) {
        announce(plural, "DELETED", QJsonDocument::fromJson(m_objects[plural].take(name)).object());
    }

    // While it is down, it hangs up on everyone.
    void setDown(bool down) {
        m_down = down;
        for (QTcpSocket* socket : down ? m_server.findChildren<QTcpSocket*>() : QList<QTcpSocket*>()) {
            socket->abort();
        }
    }

    QStringList forbidden;
    int requests = 0;

private:
    struct Change {
        QString plural;
        QByteArray line;
    };

    static QByteArray compact(const QJsonObject& object) {
        return QJsonDocument(object).toJson(QJsonDocument::Compact);
    }

    static QString listKindOf(const QString& plural) {
        const auto found = std::ranges::find(live::allResources(), plural.toStdString(), &live::Resource::plural);
        return QString::fromStdString(std::string(found->kind) + "List");
    }

    // Versions count the changes.
    void announce(const QString& plural, const char* type, QJsonObject object) {
        QJsonObject metadata = object["metadata"].toObject();
        metadata["resourceVersion"] = QString::number(m_changes.size() + 1);
        object["metadata"] = metadata;
        m_changes << Change{plural, compact({{"type", type}, {"object", object}}) + '\n'};
        for (const QPointer<QTcpSocket>& watcher : m_watchers.values(plural)) {
            if (watcher && watcher->isOpen()) {
                watcher->write(m_changes.back().line);
            }
        }
    }

    void answer(QTcpSocket& socket) {
        if (!socket.peek(socket.bytesAvailable()).endsWith("\r\n\r\n")) {
            return;
        }
        ++requests;
        const QString address = QString::fromUtf8(socket.readAll()).section(' ', 1, 1);
        const QString plural = address.section('?', 0, 0).section('/', -1);
        if (m_down) {
            socket.abort();
        } else if (address.contains("metrics.k8s.io")) {
            reply(socket, "404 Not Found", {{"kind", "Status"}, {"code", 404}, {"reason", "NotFound"}});
        } else if (address == "/version") {
            reply(socket, "200 OK", {{"minor", "34"}});
        } else if (forbidden.contains(plural)) {
            reply(socket, "403 Forbidden", {{"kind", "Status"}, {"code", 403}, {"reason", "Forbidden"}});
        } else if (address.contains("watch=1")) {
            watch(socket, plural, address.section("resourceVersion=", 1).section('&', 0, 0).toInt());
        } else {
            list(socket, plural, address.section("continue=", 1).section('&', 0, 0));
        }
    }

    // A page goes on after the name that ended the one before.
    void list(QTcpSocket& socket, const QString& plural, const QString& after) {
        constexpr int pageSize = 500;
        const QMap<QString, QByteArray>& objects = m_objects[plural];
        QByteArrayList items;
        auto next = objects.upperBound(after);
        for (; next != objects.end() && items.size() < pageSize; ++next) {
            items << *next;
        }
        const QJsonObject metadata{{"resourceVersion", QString::number(m_changes.size())},
                                   {"continue", next != objects.end() ? std::prev(next).key() : QString()}};
        const QByteArray head = compact({{"kind", listKindOf(plural)}, {"metadata", metadata}}).chopped(1);
        send(socket, "200 OK", head + ",\"items\":[" + items.join(',') + "]}");
    }

    void watch(QTcpSocket& socket, const QString& plural, int since) {
        socket.write("HTTP/1.1 200 OK\r\nContent-Type: application/json\r\n\r\n");
        for (const Change& change : m_changes.mid(since)) {
            socket.write(change.plural == plural ? change.line : "");
        }
        m_watchers.insert(plural, &socket);
    }

    static void reply(QTcpSocket& socket, const QByteArray& status, const QJsonObject& body) {
        send(socket, status, compact(body));
    }
    static void send(QTcpSocket& socket, const QByteArray& status, const QByteArray& body) {
        socket.write("HTTP/1.1 " + status + "\r\nContent-Type: application/json\r\nContent-Length: " +
                     QByteArray::number(body.size()) + "\r\n\r\n" + body);
    }

    QMap<QString, QMap<QString, QByteArray>> m_objects;
    QList<Change> m_changes;
    QMultiMap<QString, QPointer<QTcpSocket>> m_watchers;
    bool m_down = false;
    QTcpServer m_server;
};

} // namespace whatif::testing
