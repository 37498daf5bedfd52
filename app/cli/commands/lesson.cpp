#include "cli/command_flags.h"
#include "cli/commands.h"
#include "cli/json.h"
#include "cli/loading.h"
#include "cli/page.h"
#include "lessons/lesson_file.h"
#include "lessons/marking.h"
#include "lessons/rehearsal.h"
#include "scenario/simulate.h"

namespace whatif::cli {
namespace {

constexpr std::string_view lessonLanguage = "en";

Cell tickOrCross(bool good) {
    return good ? Cell{"ok  ", Tone::Good} : Cell{"FAIL", Tone::Bad};
}

Json markJson(const lessons::Mark& mark) {
    return {{"text", mark.text.in(lessonLanguage)}, {"met", mark.met}, {"detail", textOrNull(mark.detail)}};
}

Reply listLessons(Format format) {
    std::vector<std::vector<Cell>> rows;
    Json listed = Json::array();
    for (const lessons::Lesson& lesson : lessons::bundledLessons()) {
        const std::string title = lesson.title.in(lessonLanguage);
        const std::string topic = lesson.topic.in(lessonLanguage);
        rows.push_back({{lesson.name}, {title}, {topic}});
        listed.push_back({{"name", lesson.name}, {"title", title}, {"topic", topic}});
    }
    Page page(format);
    page.table({"NAME", "TITLE", "TOPIC"}, rows);
    return {format == Format::Json ? dump({{"lessons", listed}}) : page.text()};
}

Reply reportRehearsal(const lessons::Lesson& lesson, const lessons::Rehearsal& rehearsal, Format format) {
    static constexpr std::array kinds{"prediction", "start", "solution", "cheat"};
    const bool sound = rehearsal.sound();
    Page page(format);
    page.lead(sound ? Cell{"SOUND", Tone::Good} : Cell{"FAULTY", Tone::Bad}, lesson.title.in(lessonLanguage));
    Json checks = Json::array();
    for (const lessons::Trial& trial : rehearsal.trials) {
        page.item(tickOrCross(trial.passed),
                  trial.passed ? trial.words : fmt::format("{}:{}: {}", lesson.path, trial.line, trial.words));
        for (const lessons::Mark& mark : trial.unmet) {
            page.detail(mark.detail);
        }
        checks.push_back({{"kind", kinds[static_cast<std::size_t>(trial.kind)]},
                          {"line", trial.line},
                          {"passed", trial.passed},
                          {"message", trial.words},
                          {"unmet", arrayOf(trial.unmet, markJson)}});
    }
    return {format == Format::Json ? dump({{"sound", sound}, {"checks", checks}}) : page.text(),
            sound ? Exit::Clear : Exit::Found};
}

Reply reportMarks(const lessons::Lesson& lesson, const Outcome& outcome, Format format) {
    const std::vector<lessons::Mark> marks = lessons::markGoal(lesson, outcome);
    const bool solved = lessons::allMet(marks);
    Page page(format);
    page.lead(solved ? Cell{"SOLVED", Tone::Good} : Cell{"NOT SOLVED", Tone::Bad}, lesson.title.in(lessonLanguage));
    for (const lessons::Mark& mark : marks) {
        page.item(tickOrCross(mark.met), mark.text.in(lessonLanguage));
        if (!mark.met) {
            page.detail(mark.detail);
        }
    }
    page.heading("Steps");
    std::vector<std::vector<Cell>> rows;
    Json steps = Json::array();
    for (const StepOutcome& ran : outcome.steps) {
        rows.push_back(
            {{std::to_string(rows.size() + 1)},
             {std::string(stepResultName(ran.result)), ran.result == StepResult::Ok ? Tone::Good : Tone::Bad},
             {fmt::format("{}: {}", ran.step.command(), ran.brief)}});
        steps.push_back({{"command", ran.step.command()}, {"result", stepResultName(ran.result)}});
    }
    page.table({"STEP", "RESULT", "COMMAND"}, rows, false);
    return {format == Format::Json ? dump({{"solved", solved}, {"goal", arrayOf(marks, markJson)}, {"steps", steps}})
                                   : page.text(),
            solved ? Exit::Clear : Exit::Found};
}

Result<Reply> checkOrMark(const lessons::Lesson& lesson, const Arguments& arguments) {
    return lessons::rehearse(lesson).and_then([&](const lessons::Rehearsal& rehearsal) -> Result<Reply> {
        if (!arguments.listsSteps()) {
            return reportRehearsal(lesson, rehearsal, arguments.format);
        }
        return loadListedSteps(arguments, lesson.ns).map([&](const std::vector<Step>& steps) {
            const Outcome outcome =
                simulate(rehearsal.baseline, lessons::withLessonSteps(lesson, steps), lesson.options);
            return reportMarks(lesson, outcome, arguments.format);
        });
    });
}

} // namespace

Result<Reply> runLesson(const Arguments& arguments) {
    return parseCommand(arguments, {{"print"}}).and_then([&](const Step& command) -> Result<Reply> {
        if (!arguments.from.empty() || !arguments.context.empty() || !arguments.ns.empty() ||
            arguments.options != Options() || arguments.minorVersion) {
            return failure("a lesson brings its own cluster and options, so it takes only --steps, --do and -o");
        }
        if (command.operands.empty() && !arguments.listsSteps() && !command.isOn("print")) {
            return listLessons(arguments.format);
        }
        if (command.operands.size() != 1) {
            return failure("lesson takes one file, or the name of a bundled lesson");
        }
        const std::string& named = command.operands.front();
        if (command.isOn("print")) {
            return lessons::lessonText(named).map([](std::string text) { return Reply{std::move(text)}; });
        }
        return lessons::readLesson(named).and_then(
            [&](const lessons::Lesson& lesson) { return checkOrMark(lesson, arguments); });
    });
}

} // namespace whatif::cli
