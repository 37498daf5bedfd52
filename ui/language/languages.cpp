#include "language/languages.h"

#include "model/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>
#include <QXmlStreamReader>

namespace whatif::ui {
namespace {

// By the name of the context: "window" for tr(), and "engine" for say().
using Catalogues = std::map<QString, Catalogue>;

// The Linguist file is read as it is, since the engine needs every entry and a compiled one cannot be listed.
Catalogues readCatalogues(const QString& code) {
    Catalogues catalogues;
    QFile file(":/translations/" + code + ".ts");
    if (!file.open(QIODevice::ReadOnly)) {
        return catalogues;
    }
    QXmlStreamReader xml(&file);
    QString context;
    std::string source;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"source") {
            source = xml.readElementText().toStdString();
        } else if (xml.name() == u"translation" && !xml.attributes().hasAttribute("type")) {
            catalogues[context][source] = xml.readElementText().toStdString();
        }
    }
    return catalogues;
}

// Never freed, since a worker that was cancelled may still be reading it.
Catalogues& cataloguesOf(const QString& code) {
    static auto& loaded = *new std::map<QString, Catalogues>;
    const auto found = loaded.find(code);
    return found != loaded.end() ? found->second : loaded[code] = readCatalogues(code);
}

// The same English has the same translation in every class, so that moving code about changes no catalogue.
class CatalogueTranslator : public QTranslator {
public:
    CatalogueTranslator(const Catalogue& catalogue, QObject* parent) : QTranslator(parent), m_catalogue(catalogue) {}

    bool isEmpty() const override { return m_catalogue.empty(); }
    QString translate(const char* /*context*/, const char* source, const char* /*disambiguation*/,
                      int /*count*/) const override {
        const auto found = m_catalogue.find(std::string_view(source));
        return found == m_catalogue.end() ? QString() : QString::fromStdString(found->second);
    }

private:
    const Catalogue& m_catalogue;
};

} // namespace

QStringList offeredLanguages() {
    QStringList codes{"en"};
    for (const QFileInfo& file : QDir(":/translations").entryInfoList({"*.ts"})) {
        codes << file.baseName();
    }
    return codes;
}

QString languageName(const QString& code) {
    // Qt's own name for it is "American English".
    return code == "en" ? QStringLiteral("English") : QLocale(code).nativeLanguageName();
}

QString languageAmong(const QStringList& locales) {
    for (const QString& name : locales) {
        // Qt reads an empty name as the default locale.
        const QLocale wanted = name.isEmpty() ? QLocale::c() : QLocale(name);
        for (const QString& code : offeredLanguages()) {
            if (const QLocale offered(code);
                offered.language() == wanted.language() && offered.script() == wanted.script()) {
                return code;
            }
        }
    }
    return {};
}

void applyLanguage(const QString& code) {
    const QLocale system = QLocale::system();
    const QString chosen = languageAmong(QStringList(code) + system.uiLanguages() + QStringList("en"));
    const bool english = chosen == "en";
    // An English system keeps its own way of writing dates and numbers.
    const bool systemIsEnglish = system.language() == QLocale::English || system.language() == QLocale::C;
    QLocale::setDefault(english && systemIsEnglish ? system : QLocale(chosen));

    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    if (english) {
        installCatalogue(nullptr);
        return;
    }
    Catalogues& catalogues = cataloguesOf(chosen);
    installCatalogue(&catalogues["engine"]);
    QCoreApplication::installTranslator(new CatalogueTranslator(catalogues["window"], qApp));
    // Installed last, so asked first: a word of its dialogs may mean something else in ours.
    auto* ofQt = new QTranslator(qApp);
    if (ofQt->load(QLocale(), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(ofQt);
    }
}

} // namespace whatif::ui
