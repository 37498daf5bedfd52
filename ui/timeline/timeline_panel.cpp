#include "timeline/timeline_panel.h"

#include "document/document.h"
#include "style/drawing.h"
#include "style/plain_text.h"
#include "timeline/event_model.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QTabWidget>
#include <QTableView>

namespace whatif::ui {

namespace {

void setUpEventTable(QTableView& table) {
    table.setObjectName("events");
    table.setAccessibleName(Tr::tr("Events"));
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setTabKeyNavigation(false);
    table.setSelectionBehavior(QAbstractItemView::SelectRows);
    table.setSelectionMode(QAbstractItemView::SingleSelection);
    table.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table.verticalHeader()->hide();
    table.verticalHeader()->setMinimumSectionSize(1);
    table.verticalHeader()->setDefaultSectionSize(lineHeight(TextStyle::Small) + 5);
    table.horizontalHeader()->hide();
    table.horizontalHeader()->setSectionResizeMode(EventModel::TextColumn, QHeaderView::Stretch);
    const auto fit = [&](EventModel::Column column, const QString& widest) {
        table.setColumnWidth(column, qRound(textWidth(widest, TextStyle::SmallStrong)) + 14);
    };
    fit(EventModel::TimeColumn, "+000:00");
    fit(EventModel::StepColumn, EventModel::tr("step %1").arg(10));
    fit(EventModel::TypeColumn, shown(eventTypeName(EventType::CreationRefused)));
}

} // namespace

void addTimelineTabs(QTabWidget& tabs, Document& document, MapPanel&) {
    auto* events = new QTableView;
    auto* model = new EventModel;
    model->setParent(events);
    events->setModel(model);
    setUpEventTable(*events);
    auto* routine = new QCheckBox(Tr::tr("Also Created, Ready and Gone"));
    routine->setObjectName("routineEvents");
    tabs.setCornerWidget(routine);
    tabs.insertTab(0, events, Tr::tr("Events"));
    const auto selectObject = [&document, model](const QModelIndex& index) {
        document.showSide(Side::After);
        document.select(model->objectAt(index.row()));
    };
    const auto showEvents = [&document, model, routine] {
        model->setOutcome(document.scene() ? document.scene()->outcome : nullptr, routine->isChecked());
    };
    QObject::connect(events, &QTableView::clicked, events, selectObject);
    QObject::connect(events, &QTableView::activated, events, selectObject);
    QObject::connect(routine, &QCheckBox::toggled, events, showEvents);
    QObject::connect(&document, &Document::sceneChanged, events, showEvents);
}

} // namespace whatif::ui
