#include "map/quick_box.h"
#include "style/drawing.h"
#include "support/registry.h"

#include <QPainter>
#include <QTest>

using namespace whatif::ui;

class QuickBoxTest : public QObject {
    Q_OBJECT

    template <class Draw>
    static QImage drawn(double pixelRatio, const Draw& draw) {
        QImage image(100, 100, QImage::Format_RGB32);
        image.setDevicePixelRatio(pixelRatio);
        image.fill(Qt::white);
        QPainter painter(&image);
        draw(painter);
        return image;
    }

    static int largestDifference(const QImage& one, const QImage& other) {
        int largest = 0;
        for (int y = 0; y < one.height(); ++y) {
            for (int x = 0; x < one.width(); ++x) {
                largest = std::max(largest, std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))));
            }
        }
        return largest;
    }

private slots:
    void looksLikeAPlainBox() {
        for (const double ratio : {1.0, 1.5, 2.0}) {
            for (const QSize size : {QSize(40, 30), QSize(12, 12), QSize(14, 15), QSize(5, 20)}) {
                for (const QColor& edge : {QColor(), QColor(Qt::black)}) {
                    const QRect rect({3, 4}, size);
                    const QColor fill(0, 0, 200, edge.isValid() ? 255 : 120);
                    const QImage quick = drawn(ratio, [&](QPainter& to) { drawQuickBox(to, rect, 6, fill, edge); });
                    const QImage plain = drawn(ratio, [&](QPainter& to) { drawBox(to, rect, 6, fill, edge); });
                    QCOMPARE_LE(largestDifference(quick, plain), 32);
                }
            }
        }
    }
};

REGISTER_TEST(QuickBoxTest)
#include "quick_box_test.moc"
