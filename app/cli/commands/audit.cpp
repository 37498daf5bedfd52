#include "analysis/audit/audit.h"

#include "cli/analyses_json.h"
#include "cli/command_flags.h"
#include "cli/commands.h"
#include "cli/loading.h"
#include "cli/progress_line.h"
#include "scenario/run.h"

namespace whatif::cli {

Result<Reply> runAudit(const Arguments& arguments) {
    const auto command = parseCommand(arguments, {{"checklist"}, {"all-namespaces", false, 'A'}});
    if (command && !command->operands.empty()) {
        return failure("audit does not take \"{}\"; it looks at the whole cluster", command->operands.front());
    }
    return command.and_then([&](const Step&) { return loadStart(arguments); }).map([&](const Outcome& start) {
        AuditRequest request;
        request.risksToFix = arguments.fixes ? std::numeric_limits<std::size_t>::max() : request.risksToFix;
        const Audit audited = audit(baselineAfter(start), arguments.options, request, terminalProgress());
        Page page(arguments.format);
        writeAudit(page, audited, command->isOn("checklist") || arguments.format == Format::Markdown);
        return Reply{arguments.format == Format::Json ? auditJson(audited, *start.baseline) : page.text(),
                     exitFor(audited.verdict), warningsAbout(start)};
    });
}

} // namespace whatif::cli
