#include "welcome/welcome_page.h"

#include "document/document.h"
#include "lessons/lesson_views.h"
#include "model/language.h"
#include "model/text.h"
#include "sharing/scenario_keeper.h"
#include "sharing/settings.h"
#include "style/plain_text.h"
#include "welcome/choice_button.h"

#include <QBoxLayout>
#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>
#include <QPushButton>
#include <QToolButton>

namespace whatif::ui {
namespace {

constexpr std::size_t contextsWithoutFilter = 5;

QLabel* sentence(const QString& text, const char* role = "muted") {
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QBoxLayout* makeCard(const QString& title, const QString& text) {
    auto* card = new QFrame;
    setRole(card, "card");
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(18, 14, 18, 14);
    layout->addWidget(plainLabel(title, "title"));
    layout->addWidget(sentence(text));
    return layout;
}

QScrollArea* makeList() {
    auto* list = new QScrollArea;
    setRole(list, "choices");
    list->setWidgetResizable(true);
    list->setFocusPolicy(Qt::NoFocus);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    list->setMinimumHeight(140);
    return list;
}

// `before` is the widget that comes before the list, for the Tab key.
void fill(QScrollArea& list, QWidget* before, const QList<QWidget*>& widgets) {
    auto* content = new QWidget;
    content->setObjectName("choices");
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(1);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget);
    }
    layout->addStretch();
    if (QWidget* earlier = list.takeWidget()) {
        earlier->deleteLater();
    }
    list.setWidget(content);
    for (QAbstractButton* button : content->findChildren<QAbstractButton*>()) {
        QWidget::setTabOrder(std::exchange(before, button), button);
    }
}

std::vector<Scenario> examplesNamed(const QStringList& patterns) {
    std::vector<Scenario> examples;
    for (const QFileInfo& entry : QDir(":/examples").entryInfoList(patterns)) {
        QFile file(entry.filePath());
        file.open(QIODevice::ReadOnly);
        examples.push_back(parseScenario(file.readAll().toStdString(), entry.fileName().toStdString()).value());
    }
    return examples;
}

} // namespace

std::vector<Scenario> bundledExamples() {
    return examplesNamed({"cluster-*.whatif"});
}

std::vector<Scenario> addonExamples() {
    return examplesNamed({"addon-*.whatif"});
}

void addExampleActions(QMenu& menu, const std::vector<Scenario>& examples, ScenarioKeeper& keeper) {
    menu.setToolTipsVisible(true);
    for (const Scenario& example : examples) {
        menu.addAction(plainMenuText(shown(translated(example.title))), &keeper,
                       [&keeper, example] { keeper.openExample(example); })
            ->setToolTip(plainToolTip(shown(translated(example.description))));
    }
}

WelcomePage::WelcomePage(Document& document, ScenarioKeeper& keeper, LessonSession& session, Settings& settings)
    : m_document(document), m_keeper(keeper), m_session(session), m_settings(settings),
      m_back(new QPushButton(tr("Back to the map"))), m_filter(new QLineEdit), m_contextList(makeList()),
      m_recentList(makeList()), m_lessonList(makeList()), m_lessonProgress(plainLabel({}, "muted")) {
    setObjectName("welcome");
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(8);
    layout->addLayout(makeHero());
    layout->addSpacing(10);
    auto* cards = new QHBoxLayout;
    cards->setSpacing(12);
    layout->addLayout(cards, 1);
    cards->addWidget(makeConnectCard(), 1);
    cards->addWidget(makeFilesCard(), 1);
    cards->addWidget(makeLessonsCard(), 1);
    addExamples(*layout);

    auto* content = new QWidget;
    content->setObjectName("welcomeContent");
    auto* centre = new QGridLayout(content);
    centre->setContentsMargins(24, 20, 24, 20);
    centre->addWidget(column, 1, 1);
    for (const auto& [index, stretch] : {std::pair(0, 1), std::pair(1, 1000), std::pair(2, 1)}) {
        centre->setColumnStretch(index, stretch);
        centre->setRowStretch(index, stretch);
    }
    const auto limit = [column] { column->setMaximumSize(scaled(1140), scaled(670)); };
    limit();
    onStyleChange(column, limit);
    setWidget(content);
}

QLayout* WelcomePage::makeHero() {
    QLabel* logo = plainLabel();
    logo->setPixmap(QIcon(":/style/logo.svg").pixmap(60, 60));
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(plainLabel(QStringLiteral("kubewhatif"), "hero"));
    words->addWidget(
        sentence(tr("See what a drain, a taint or a rollout would do to a Kubernetes cluster, before you do it."), ""));
    auto* hero = new QHBoxLayout;
    hero->setSpacing(16);
    hero->addWidget(logo);
    hero->addLayout(words, 1);
    hero->addWidget(m_back);
    connect(m_back, &QPushButton::clicked, this, &WelcomePage::backRequested);
    return hero;
}

QWidget* WelcomePage::makeConnectCard() {
    QBoxLayout* layout =
        makeCard(tr("Connect to a cluster"), tr("It is only ever read, and its Secrets are never asked for."));
    m_filter->setObjectName("contextFilter");
    m_filter->setAccessibleName(tr("Find a context"));
    m_filter->setPlaceholderText(m_filter->accessibleName());
    m_filter->hide();
    connect(m_filter, &QLineEdit::textChanged, this, &WelcomePage::showContexts);
    auto* other = new QToolButton;
    other->setText(tr("Use another kubeconfig…"));
    connect(other, &QToolButton::clicked, this, [this] {
        chooseFiles(this, tr("Choose a kubeconfig"), {}, [this](const QStringList& paths) {
            m_keeper.setKubeconfig(paths.front().toStdString());
            listContexts();
        });
    });
    layout->addWidget(m_filter);
    layout->addWidget(m_contextList, 1);
    layout->addWidget(other, 0, Qt::AlignLeft);
    return layout->parentWidget();
}

QWidget* WelcomePage::makeFilesCard() {
    QBoxLayout* layout =
        makeCard(tr("Open files"), tr("A dump, manifests, a support bundle or a saved scenario. You can "
                                      "also drop a file, a folder or an archive on this window."));
    auto* files = new QPushButton(tr("Open a file…"));
    auto* folder = new QPushButton(tr("Open a folder…"));
    folder->setObjectName("openFolder");
    setRole(files, "primary");
    connect(files, &QPushButton::clicked, this, &WelcomePage::filesRequested);
    connect(folder, &QPushButton::clicked, this, &WelcomePage::folderRequested);
    auto* buttons = new QHBoxLayout;
    layout->addSpacing(4);
    layout->addLayout(buttons);
    buttons->addWidget(files);
    buttons->addWidget(folder);
    buttons->addStretch();
    layout->addSpacing(4);
    layout->addWidget(m_recentList, 1);
    return layout->parentWidget();
}

QWidget* WelcomePage::makeLessonsCard() {
    QBoxLayout* layout = makeCard(
        tr("Learn"), tr("Predict what Kubernetes will do, see it happen, and put it right. No cluster is needed."));
    auto* other = new QPushButton(tr("Open a lesson…"));
    other->setObjectName("openLesson");
    connect(other, &QPushButton::clicked, this, [this] { chooseLessonFile(m_session, this); });
    m_lessonProgress->setObjectName("lessonProgress");
    auto* row = new QHBoxLayout;
    layout->addSpacing(4);
    layout->addLayout(row);
    row->addWidget(other);
    row->addStretch();
    row->addWidget(m_lessonProgress);
    layout->addSpacing(4);
    layout->addWidget(m_lessonList, 1);
    return layout->parentWidget();
}

void WelcomePage::showLessons() {
    m_lessonProgress->setText(describeProgress(m_session));
    fill(*m_lessonList, findChild<QPushButton*>("openLesson"), lessonButtons(m_session));
}

void WelcomePage::addExamples(QBoxLayout& layout) {
    layout.addSpacing(8);
    layout.addWidget(plainLabel(tr("Examples").toUpper(), "heading"));
    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    layout.addLayout(row);
    for (const Scenario& example : bundledExamples()) {
        // The rest of the description is shown once it is open.
        const QString gist = shown(firstSentenceOf(translated(example.description)));
        auto* button = new ChoiceButton(ChoiceButton::Look::Card, shown(translated(example.title)), gist);
        connect(button, &ChoiceButton::clicked, this, [this, example] { m_keeper.openExample(example); });
        row->addWidget(button);
    }
    auto* more = new ChoiceButton(ChoiceButton::Look::Card, tr("Autoscalers and more ▾"),
                                  tr("HPA, Karpenter, the descheduler, zonal shift and other add-ons."));
    auto* menu = new QMenu(more);
    addExampleActions(*menu, addonExamples(), m_keeper);
    connect(more, &ChoiceButton::clicked, menu,
            [more, menu] { menu->popup(more->mapToGlobal(more->rect().bottomLeft())); });
    row->addWidget(more);
}

void WelcomePage::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    m_back->setVisible(m_document.snapshot() != nullptr);
    showRecent();
    showLessons();
    listContexts();
}

void WelcomePage::focusContexts() {
    QWidget* first =
        m_filter->isVisible() ? m_filter : static_cast<QWidget*>(m_contextList->findChild<ChoiceButton*>());
    if (first != nullptr) {
        first->setFocus(Qt::ShortcutFocusReason);
    }
}

void WelcomePage::listContexts() {
    m_document.jobs().start(
        "contexts",
        [kubeconfig = m_keeper.kubeconfig()](const CancelFlag&) { return whatif::listContexts(kubeconfig); },
        [page = QPointer(this)](Result<std::vector<ContextInfo>> contexts) {
            if (page) {
                page->m_contexts = std::move(contexts);
                page->showContexts();
            }
        });
}

void WelcomePage::showContexts() {
    std::vector<ContextInfo> contexts = m_contexts.value_or(std::vector<ContextInfo>());
    std::ranges::stable_partition(contexts, &ContextInfo::current);
    m_filter->setVisible(contexts.size() > contextsWithoutFilter || !m_filter->text().isEmpty());
    QList<QWidget*> widgets;
    for (const ContextInfo& context : contexts) {
        if (shown(context.name).contains(m_filter->text().trimmed(), Qt::CaseInsensitive)) {
            auto* button = new ChoiceButton(ChoiceButton::Look::Line, shown(context.name),
                                            dotted({shown(context.server), shown(context.ns)}),
                                            context.current ? tr("current") : QString());
            connect(button, &ChoiceButton::clicked, this,
                    [this, name = context.name] { m_keeper.openCluster({.context = name}); });
            widgets << button;
        }
    }
    if (!m_contexts) {
        widgets << sentence(marked(Tone::Bad, shownLines(m_contexts.error())), "problem");
    } else if (widgets.empty()) {
        widgets << sentence(contexts.empty() ? tr("No context was found, in KUBECONFIG or in ~/.kube/config.")
                                             : tr("No context has that in its name."),
                            "code");
    }
    fill(*m_contextList, m_filter, widgets);
}

void WelcomePage::showRecent() {
    QList<QWidget*> widgets;
    for (const QStringList& paths : m_settings.recent()) {
        const QFileInfo first(paths.front());
        auto* button = new ChoiceButton(ChoiceButton::Look::Line, shown(first.fileName().toStdString()),
                                        shown(QDir::toNativeSeparators(first.path()).toStdString()),
                                        paths.size() > 1 ? tr("and %1 more").arg(paths.size() - 1) : QString());
        connect(button, &ChoiceButton::clicked, this, [this, paths] { m_keeper.openPaths(paths); });
        widgets << button;
    }
    if (widgets.empty()) {
        QLabel* command = sentence(QStringLiteral("kubectl whatif snapshot > cluster.json"), "code");
        useCodeFont(command);
        widgets << sentence(tr("To make a dump where the cluster can be reached:")) << command;
    } else {
        widgets.prepend(plainLabel(tr("Recent").toUpper(), "heading"));
    }
    fill(*m_recentList, findChild<QPushButton*>("openFolder"), widgets);
}

} // namespace whatif::ui
