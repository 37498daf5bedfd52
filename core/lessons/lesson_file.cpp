#include "lessons/lesson_file.h"

#include "formats/json_text.h"
#include "formats/limits.h"
#include "formats/text_file.h"
#include "formats/yaml.h"
#include "lessons/lesson_fields.h"
#include "model/label_syntax.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/shell_words.h"

#include <QDir>
#include <QFile>

#include <algorithm>

namespace whatif::lessons {
namespace {

constexpr std::string_view formatName = "kubewhatif-lesson";
constexpr std::string_view lessonSuffix = ".lesson.yaml";
constexpr int currentVersion = 1;

Result<ObjectRef> parseRef(const std::string& text, Symbol ns) {
    const std::vector<std::string> parts = split(text, '/');
    if (parts.size() < 2 || parts.size() > 3 || parts.back().empty()) {
        return failure("name an object as KIND/NAME or KIND/NAMESPACE/NAME, not \"{}\"", text);
    }
    return findKind(parts.front()).map([&](const KindName& kind) {
        const Symbol own = parts.size() == 3 ? Symbol(parts[1]) : ns;
        return ObjectRef{std::string(kind.kind), kind.namespaced ? own : Symbol(), parts.back()};
    });
}

ObjectRef readOwner(const LessonField& field, Symbol ns) {
    static constexpr std::array kinds{"Deployment", "StatefulSet",           "DaemonSet", "ReplicaSet", "Job",
                                      "CronJob",    "ReplicationController", "Pod"};
    ObjectRef ref = field.orComplain(parseRef(field.text(), ns));
    if (std::ranges::count(kinds, ref.kind) == 0) {
        field.complain(say("must name a workload, or a pod that has none"));
    }
    return ref;
}

NodeChoice readNodeChoice(const LessonField& field) {
    NodeChoice choice{.text = field.required().text()};
    if (choice.text.find_first_of("=!(") != std::string::npos) {
        choice.selector = field.orComplain(parseSelector(choice.text));
    } else if (choice.text != "all") {
        for (std::string name : split(choice.text, ',')) {
            std::erase(name, ' ');
            choice.names.emplace_back(name.starts_with("node/") ? name.substr(name.find('/') + 1) : name);
        }
    }
    return choice;
}

void readSubject(Condition& condition, const LessonField& field, Symbol ns) {
    condition.word = field.required().text();
    switch (condition.measure->subject) {
    case Measure::Subject::Pods:
        condition.object = condition.word == "all" ? ObjectRef() : readOwner(field, ns);
        break;
    case Measure::Subject::Workload:
        condition.object = readOwner(field, ns);
        break;
    case Measure::Subject::Budget:
        condition.object = field.orComplain(parseRef(condition.word, ns));
        if (condition.object.kind != Budget::kind) {
            field.complain(say("must name a budget, as pdb/NAME"));
        }
        break;
    case Measure::Subject::Nodes:
        condition.nodes = readNodeChoice(field);
        break;
    case Measure::Subject::Word:
        field.oneOf(condition.measure->words);
        break;
    }
}

std::optional<Quantity> readBound(const LessonField& field) {
    const auto bound = field.present() ? Quantity::parse(field.text()) : std::nullopt;
    if (field.present() && (!bound || *bound < Quantity())) {
        field.complain(say("must be a number from 0 up, or a quantity such as 500m or 2Gi"));
    }
    return bound;
}

void readBounds(Condition& condition, const LessonField& field) {
    const LessonField exact = field["is"];
    if (condition.measure->isFlag) {
        if (exact.present() && exact.value().type != JsonValue::Type::Boolean) {
            exact.complain(say("must be true or false"));
        }
        condition.least = condition.most = Quantity::fromUnits(!exact.present() || exact.value().isTrue() ? 1 : 0);
        return;
    }
    condition.least = readBound(exact.present() ? exact : field["atLeast"]);
    condition.most = readBound(exact.present() ? exact : field["atMost"]);
    if (exact.present() == (field["atLeast"].present() || field["atMost"].present())) {
        field.complain(say("needs either is, or one or both of atLeast and atMost"));
    }
}

Condition readCondition(const LessonField& field, Symbol ns, bool inGoal) {
    Condition condition{.line = field.line()};
    std::vector<std::string> measures;
    for (const Measure& measure : allMeasures()) {
        measures.emplace_back(measure.name);
        if (condition.measure == nullptr && field[measure.name].present()) {
            condition.measure = &measure;
        }
    }
    std::vector<std::string> keys{"is", "text"};
    if (condition.measure == nullptr) {
        keys.insert(keys.end(), {"atLeast", "atMost", "at", "beside", "image", "by", "key", "resource"});
        keys.insert(keys.begin(), measures.begin(), measures.end());
        field.allowOnly(keys);
        field.complain(say("must say what it measures, with one of: {}", join(measures, ", ")));
        return condition;
    }
    const Measure& measure = *condition.measure;
    keys.emplace_back(measure.name);
    keys.insert(keys.end(), measure.options.begin(), measure.options.end());
    if (!measure.isFlag) {
        keys.insert(keys.end(), {"atLeast", "atMost"});
    }
    field.allowOnly(keys);
    readSubject(condition, field[measure.name], ns);
    readBounds(condition, field);
    condition.nodes = field["at"].present() ? readNodeChoice(field["at"]) : condition.nodes;
    condition.beside = field["beside"].present() ? readOwner(field["beside"], ns) : ObjectRef();
    condition.image = Symbol(field["image"].text());
    condition.key = Symbol(field["key"].text());
    condition.resource = Symbol(field["resource"].text());
    if (field["by"].present()) {
        std::vector<std::string> ways;
        std::ranges::transform(removalNames(), std::back_inserter(ways), [](const auto& way) { return way.first; });
        const auto found = removalNames().find(field["by"].oneOf(ways));
        condition.removedBy = found != removalNames().end() ? found->second : Mechanism::None;
    }
    condition.text = inGoal ? field["text"].required().prose() : field["text"].prose();
    return condition;
}

std::vector<Condition> readConditions(const LessonField& list, Symbol ns, bool inGoal) {
    std::vector<Condition> conditions;
    const bool single = list.value().type == JsonValue::Type::Map;
    for (const LessonField& item : single ? std::vector{list} : list.required().items(1)) {
        conditions.push_back(readCondition(item, ns, inGoal));
    }
    return conditions;
}

StepBlock readBlock(const LessonField& field, Symbol ns) {
    if (field.value().type == JsonValue::Type::List) {
        field.complain(say("must be text, with one step a line: write | after its colon, and no dashes"));
    }
    std::string text = field.text();
    // A block starts on the line after its key. With as many lines ahead of it, its lines are those of the file.
    text.insert(0, static_cast<std::size_t>(field.line() - (text.find('\n') == std::string::npos ? 1 : 0)), '\n');
    auto steps = parseSteps(text, {.ns = ns, .readsDisk = false}, field.file());
    if (!steps) {
        field.pass(steps.error());
        return {};
    }
    StepBlock block{.steps = std::move(*steps)};
    std::ranges::transform(splitScript(text).value(), std::back_inserter(block.lines), &ShellCommand::line);
    if (field.present() && block.steps.empty()) {
        field.complain(say("holds no step"));
    }
    return block;
}

Prediction readPrediction(const LessonField& field, Symbol ns) {
    field.required().allowOnly({"question", "steps", "choices", "explanation"});
    Prediction prediction{.question = field["question"].required().prose(),
                          .reveal = readBlock(field["steps"].required(), ns),
                          .explanation = field["explanation"].required().prose(),
                          .line = field.line()};
    for (const LessonField& choice : field["choices"].items(2)) {
        choice.allowOnly({"text", "when"});
        prediction.choices.push_back({choice["text"].required().prose(), readConditions(choice["when"], ns, false)});
    }
    return prediction;
}

Liberty readLiberty(const LessonField& field, Symbol ns) {
    const std::string text = field.text();
    const std::size_t space = text.find(' ');
    Liberty liberty{.name = text.substr(0, space), .line = field.line()};
    const std::string target(space == std::string::npos ? "" : skipBlanks(std::string_view(text).substr(space)));
    if (std::ranges::count(libertyNames(), liberty.name) == 0) {
        field.complain(say("cannot be \"{}\".{} It can be one of: {}.", liberty.name,
                           didYouMean(liberty.name, libertyNames()), join(libertyNames(), ", ")));
    } else if (liberty.name == "configure") {
        liberty.component = target;
    } else if (!target.empty()) {
        liberty.object = field.orComplain(parseRef(target, ns));
    }
    return liberty;
}

Goal readGoal(const LessonField& field, Symbol ns) {
    field.required().allowOnly({"text", "before", "after", "conditions", "allow"});
    Goal goal{.text = field["text"].required().prose(),
              .before = readBlock(field["before"], ns),
              .after = readBlock(field["after"], ns),
              .conditions = readConditions(field["conditions"], ns, true),
              .line = field.line()};
    for (const LessonField& item : field["allow"].items()) {
        goal.liberties.push_back(readLiberty(item, ns));
    }
    return goal;
}

std::vector<Attempt> readAttempts(const LessonField& list, Symbol ns, std::size_t fewest) {
    std::vector<Attempt> attempts;
    for (const LessonField& item : list.items(fewest)) {
        item.allowOnly({"text", "steps"});
        attempts.push_back({item["text"].prose(), readBlock(item["steps"].required(), ns), item.line()});
    }
    return attempts;
}

void checkVersion(const LessonField& version) {
    if (version.value().type != JsonValue::Type::Integer || version.value().integer < 1) {
        version.complain(say("must be a whole number from 1 up, without quotes"));
    } else if (version.value().integer > currentVersion) {
        version.complain(say("is {}, and this kubewhatif reads lessons up to version {}: upgrade to open it",
                             version.value().integer, currentVersion));
    }
}

Lesson readRoot(const LessonField& root) {
    checkVersion(root["version"]);
    root.allowOnly({"format", "version", "title", "topic", "intro", "namespace", "seed", "prediction", "goal", "hints",
                    "solutions", "cheats"});
    Lesson lesson{.path = root.file(),
                  .title = root["title"].required().prose(),
                  .topic = root["topic"].prose(),
                  .intro = root["intro"].required().prose()};
    lesson.ns = root["namespace"].present() ? Symbol(root["namespace"].required().text()) : lesson.ns;
    if (const LessonField seed = root["seed"]; seed.present()) {
        if (seed.value().type != JsonValue::Type::Integer || seed.value().integer < 0) {
            seed.complain(say("must be a whole number, from 0 up"));
        }
        lesson.options.seed = static_cast<std::uint64_t>(seed.value().integer);
    }
    lesson.prediction = readPrediction(root["prediction"], lesson.ns);
    lesson.goal = readGoal(root["goal"], lesson.ns);
    std::ranges::transform(root["hints"].items(), std::back_inserter(lesson.hints), &LessonField::prose);
    lesson.solutions = readAttempts(root["solutions"], lesson.ns, 1);
    lesson.cheats = readAttempts(root["cheats"], lesson.ns, 0);
    return lesson;
}

// Where the first YAML document that holds something ends.
std::size_t endOfHead(std::string_view text) {
    bool begun = false;
    std::size_t start = 0;
    while (start < text.size()) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        const std::string_view line = text.substr(start, end - start);
        const std::string_view content = skipBlanks(line);
        if (!line.starts_with("---") && !line.starts_with("...")) {
            begun = begun || !(content.empty() || content.starts_with('#') || line.starts_with('%'));
        } else if (begun) {
            break;
        }
        start = end + 1;
    }
    return std::min(start, text.size());
}

std::string withUnixLineEnds(std::string_view text) {
    return QByteArray(text.data(), std::ssize(text)).replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

const Lesson* findBundled(const std::string& name) {
    const auto found = std::ranges::find(bundledLessons(), name, &Lesson::name);
    return found != bundledLessons().end() ? &*found : nullptr;
}

std::string bytesOf(const QString& path, qint64 most) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(std::min(most, file.size())).toStdString() : std::string();
}

} // namespace

Result<Lesson> parseLesson(std::string_view text, const std::string& path) {
    if (text.size() > limits::objectBytes) {
        return failure("{}: a lesson may hold {} MiB at most", path, limits::objectBytes / limits::mebibyte);
    }
    const std::string whole = withUnixLineEnds(text);
    const std::string_view head = std::string_view(whole).substr(0, endOfHead(whole));
    auto json = yamlToJson(head);
    if (!json) {
        return failure("{}:{}: {}", path, json.error().line, json.error().cause);
    }
    FieldSource source{path, std::move(*json)};
    JsonDocument document;
    const JsonValue* root = document.parse(source.json);
    if (root == nullptr || (*root)["format"].text != formatName) {
        return failure("{}:1: it is not a lesson, whose first YAML document holds \"format: {}\"", path, formatName);
    }
    Lesson lesson = readRoot({*root, "", source});
    lesson.manifests = std::string(std::ranges::count(head, '\n'), '\n') + whole.substr(head.size());
    if (source.mistake.empty() && head.size() == whole.size()) {
        return failure("{}:{}: the lesson has no cluster. Its manifests follow a line of ---", path,
                       lesson.manifests.size());
    }
    return source.mistake.empty() ? Result<Lesson>(std::move(lesson)) : tl::unexpected(source.mistake);
}

bool isLessonFile(const std::string& path) {
    constexpr qint64 glance = 4096;
    const QString name = QFile::decodeName(path.c_str());
    if (path.ends_with(lessonSuffix) || !QFileInfo(name).isFile()) {
        return path.ends_with(lessonSuffix);
    }
    const std::string start = withUnixLineEnds(toUtf8(bytesOf(name, glance)));
    return std::ranges::any_of(split(start, '\n'), [](const std::string& line) {
        return line.starts_with("format:") && line.find(formatName) != std::string::npos;
    });
}

const std::vector<Lesson>& bundledLessons() {
    static const std::vector<Lesson> all = [] {
        std::vector<Lesson> lessons;
        for (const QFileInfo& entry : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
            // 07-spread.lesson.yaml is named spread, so that it can change places.
            lessons.push_back(
                parseLesson(bytesOf(entry.filePath(), entry.size()), entry.fileName().toStdString()).value());
            lessons.back().name = entry.baseName().section('-', 1).toStdString();
        }
        return lessons;
    }();
    return all;
}

Result<std::string> lessonText(const std::string& nameOrPath) {
    if (const Lesson* bundled = findBundled(nameOrPath)) {
        return bytesOf(":/lessons/" + QString::fromStdString(bundled->path), limits::objectBytes);
    }
    if (nameOrPath.find_first_of("./\\") != std::string::npos || nameOrPath == "-" ||
        QFile::exists(QFile::decodeName(nameOrPath.c_str()))) {
        return readTextFile(nameOrPath);
    }
    std::vector<std::string> names;
    std::ranges::transform(bundledLessons(), std::back_inserter(names), &Lesson::name);
    return failure("\"{}\" is neither a file nor a bundled lesson.{}", nameOrPath, didYouMean(nameOrPath, names));
}

Result<Lesson> readLesson(const std::string& nameOrPath) {
    if (const Lesson* bundled = findBundled(nameOrPath)) {
        return *bundled;
    }
    return lessonText(nameOrPath).and_then([&](const std::string& text) { return parseLesson(text, nameOrPath); });
}

} // namespace whatif::lessons
