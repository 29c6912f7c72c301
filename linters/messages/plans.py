"""What `skill-lint plan` says."""

from linters.base.text import Text

ABOUT = Text(
    "Checks a plan.md: its markers, its dependencies, its failures and its [VERIFY] step.\n"
    "Exits with 0 for no errors, 1 for errors, and 2 for a file that is not a plan.",
    "检查 plan.md 的标记、依赖、失败处理和 [VERIFY] 步骤。\n退出码：0 没有错误，1 有错误，2 文件不是计划。",
)
FILE = Text("the plan, or the folder that holds plan.md", "计划文件，或 plan.md 所在的文件夹")
FINISHED = Text(
    "also require that no step is open and that there is a verdict", "还要求没有未完成的步骤，并且有验证结论"
)
SUMMARY = Text(
    "Steps: {done} done, {failed} failed, {skipped} skipped, {open} open. Verdict: {verdict}. {outcome}",
    "步骤：完成 {done}，失败 {failed}，跳过 {skipped}，待办 {open}。验证结论：{verdict}。{outcome}",
)
NONE_YET = Text("none", "无")

NO_STEPS = Text(
    "{path} has no steps.",
    "{path} 中没有步骤。",
    Text(
        "Write each as a numbered line such as `1. [ ] Do this`. Tables, code blocks and comments are not read.",
        "每个步骤写成带编号的一行，如 `1. [ ] 做某事`。表格、代码块和注释不会被读取。",
    ),
)
TOO_MANY_STEPS = Text(
    "{path} has more than {limit:,} steps.",
    "{path} 的步骤超过了 {limit:,} 个。",
    Text("Split it into several plans.", "请拆成几份计划。"),
)

_USE_A_MARKER = Text(
    "Use [ ], [D], [P] or [?] for an open step, and [✓], [✗] or [SKIP] for a closed one.",
    "待办的步骤用 [ ]、[D]、[P] 或 [?]，已结束的用 [✓]、[✗] 或 [SKIP]。",
)
NO_MARKER = Text("Step {step} has no marker", "步骤 {step} 没有标记", _USE_A_MARKER)
UNKNOWN_MARKER = Text(
    "Step {step} has the unknown marker [{marker}]", "步骤 {step} 的标记 [{marker}] 无法识别", _USE_A_MARKER
)
AMBIGUOUS_MARKER = Text(
    "The marker [x] may mean done or failed, and is read as done",
    "标记 [x] 既可能表示完成，也可能表示失败；这里按完成处理",
    Text("Write [✓] for done, and [✗] for failed.", "完成请写 [✓]，失败请写 [✗]。"),
)
DUPLICATE_STEP = Text(
    "There is an earlier step {step}",
    "前面已经有步骤 {step} 了",
    Text("Give each step a number of its own.", "请给每个步骤不同的编号。"),
)
_GIVE_NUMBERS = Text(
    "Give the numbers of steps in this plan, as in `Depends on: 1, 2`.", "请写本计划中步骤的编号，如 `依赖：1, 2`。"
)
UNKNOWN_DEPENDENCY = Text(
    "Step {step} depends on step {other}, which does not exist",
    "步骤 {step} 依赖步骤 {other}，但它不存在",
    _GIVE_NUMBERS,
)
UNREADABLE_DEPENDENCY = Text(
    "What step {step} depends on is not a step's number", "步骤 {step} 的依赖不是步骤编号", _GIVE_NUMBERS
)
CYCLE = Text(
    "The dependencies form a cycle, so none of these steps can start: {cycle}",
    "依赖形成了循环，这些步骤都无法开始：{cycle}",
    Text("Take out one of the dependencies.", "请去掉其中一个依赖。"),
)
NOT_SKIPPED = Text(
    "Step {step} depends on step {other}, which failed, and is not skipped",
    "步骤 {step} 依赖已失败的步骤 {other}，却没有跳过",
    Text("Mark it [SKIP], or mend the failed step first.", "请把它标为 [SKIP]，或先解决失败的步骤。"),
)
OUT_OF_ORDER = Text(
    "Step {step} is done, but depends on step {other}, which is still open",
    "步骤 {step} 已完成，但它依赖的步骤 {other} 还没做",
    Text("Bring the markers up to date, or correct the dependency.", "请更新标记，或改正依赖。"),
)
NO_VERIFY = Text(
    "The plan has no [VERIFY] step",
    "计划中没有 [VERIFY] 步骤",
    Text(
        "Add a last step such as `[ ] [VERIFY] Have a new agent check the results`.",
        "请在最后加一步，如 `[ ] [VERIFY] 请新的 Agent 检查成果`。",
    ),
)
VERIFY_SKIPPED = Text(
    "The [VERIFY] step is skipped",
    "[VERIFY] 步骤被跳过了",
    Text("Run it, even after a failure.", "即使前面有步骤失败，也要执行验证。"),
)
DONE_DESPITE_FAIL = Text(
    "The [VERIFY] step is marked done, but the last verdict is FAIL",
    "[VERIFY] 步骤标为完成，但最后的结论是 FAIL",
    Text("Add [FIX] steps and verify again, or mark it [✗].", "请添加 [FIX] 步骤后重新验证，或把它标为 [✗]。"),
)
STILL_OPEN = Text(
    "Step {step} is still open",
    "步骤 {step} 还没有完成",
    Text("Do it, and mark it [✓], [✗] or [SKIP].", "请执行它，并标为 [✓]、[✗] 或 [SKIP]。"),
)
NO_VERDICT = Text(
    "The [VERIFY] step has no verdict",
    "[VERIFY] 步骤没有验证结论",
    Text(
        "Put the verifier's `VERDICT:` line, with PASS, FAIL or PARTIAL, under it or in result.md beside the plan.",
        "请把验证者的 `VERDICT:` 行（PASS、FAIL 或 PARTIAL）写在它下面，或写在计划旁的 result.md 中。",
    ),
)
ENDED_IN_FAILURE = Text(
    "The plan has ended, but its verification failed",
    "计划已结束，但没有通过验证",
    Text("Do not call the job complete. Ask how to go on.", "不要宣称任务完成，请询问用户下一步怎么办。"),
)
