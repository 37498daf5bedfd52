#include "map/map_picture.h"

#include "map/map_legend.h"
#include "map/map_painter.h"
#include "model/language.h"
#include "style/plain_text.h"

#include <QBuffer>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include <cmath>

namespace whatif::ui {
namespace {

constexpr int margin = 14;

class Picture {
public:
    Picture(const MapFrame& frame, QString title)
        : m_frame(frame), m_title(std::move(title)),
          m_layout(frame.places.shape(), roomFor(frame), metricsFor(frame, textScale())),
          m_geometry(frame, m_layout, {},
                     {std::max(roomFor(frame).width(), m_layout.contentSize().width()),
                      m_layout.contentSize().height() + trayHeight(textScale())}),
          m_legend(frame, m_geometry.parts().detail, MapPen::isTiny(m_layout.cardSize(), textScale()), m_lettering,
                   m_geometry.area().width(), 8) {}

    QSize size() const {
        return {m_geometry.area().width() + 2 * margin,
                m_head + m_geometry.tray().bottom() + m_legend.height() + 2 * margin};
    }

    void paint(QPaintDevice& device, MapPen::Quality quality) {
        QPainter painter(&device);
        MapPen pen(painter, m_lettering, quality);
        painter.fillRect(QRect({}, size()), pen.colours().canvas);
        painter.translate(margin, margin);
        QRectF line(2, 0, m_geometry.area().width() - 2, m_head - 10);
        line.setLeft(12 + pen.text(line, m_title, TextStyle::Title, pen.colours().ink(Tone::Plain)));
        pen.text(line, subtitle(), TextStyle::Small, pen.colours().ink(Tone::Muted));
        painter.translate(0, m_head);
        paintMap(pen, m_geometry);
        painter.translate(0, m_geometry.tray().bottom() + 6);
        m_legend.paint(pen);
    }

private:
    static QSize roomFor(const MapFrame& frame) {
        constexpr std::size_t mostCards = 600;
        const std::size_t cells = frame.places.cardByCell.size();
        const double area = static_cast<double>(cells) * (cells <= 60 ? 250 * 175 : 150 * 110);
        const double width = cells <= mostCards ? std::max(std::sqrt(area * 1.7), 1100.0) : 2000;
        return (QSizeF(width, std::clamp(area / width, 320.0, width / 1.7)) * textScale()).toSize();
    }

    QString subtitle() const {
        const Outcome& outcome = *m_frame.scene->outcome;
        if (outcome.steps.empty()) {
            return {};
        }
        if (m_frame.scene->side == Side::Before || m_frame.settings.playhead) {
            return m_frame.settings.playhead ? Tr::tr("during the steps") : Tr::tr("before the steps");
        }
        return Tr::tr("after %1, %2: %3")
            .arg(countOf(std::ssize(outcome.steps), Tr::tr("1 step"), Tr::tr("%1 steps")),
                 shown(translated(verdictName(outcome.verdict))), shown(outcome.headline));
    }

    const MapFrame& m_frame;
    QString m_title;
    int m_head = scaled(34);
    Lettering m_lettering;
    MapLayout m_layout;
    MapGeometry m_geometry;
    Legend m_legend;
};

} // namespace

QImage drawMapImage(const MapFrame& frame, const QString& title) {
    Picture picture(frame, title);
    const int sharpness = picture.size().width() <= 1600 ? 2 : 1;
    QImage image(picture.size() * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    picture.paint(image, sharpness > 1 ? MapPen::Quality::Fine : MapPen::Quality::Quick);
    return image;
}

QByteArray drawMapSvg(const MapFrame& frame, const QString& title) {
    Picture picture(frame, title);
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(picture.size());
    generator.setViewBox(QRect({}, picture.size()));
    // Qt does not escape these two, so they hold nothing from the cluster.
    generator.setTitle(Tr::tr("Map of a Kubernetes cluster"));
    generator.setDescription(QStringLiteral("kubewhatif"));
    picture.paint(generator, MapPen::Quality::Fine);
    // Qt names one font, which whoever opens the file may not have.
    const QRegularExpression font(QStringLiteral("font-family=\"([^\"]*)\""));
    return QString::fromUtf8(buffer.data()).replace(font, QStringLiteral("font-family=\"\\1, sans-serif\"")).toUtf8();
}

} // namespace whatif::ui
