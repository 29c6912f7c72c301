import json

import pytest

PLAN = """\
<!-- Each round:
1. Find the first [ ] item, and close it with [✓]
-->
# 迁移
需求：换掉旧接口 | 约束：不停机

## 探索发现
1. 旧接口有三处调用
2. [?] 有一处在定时任务里

## 说明
1. [未证实] 周末没有流量
- [D] 表示委托

## 执行计划
1. [ ] 列出调用
   SOP: list_sop.md
2. [D] 改写调用
   依赖：1
3. [P] 跑测试
   依赖：1, 2
4. [?] 看结果
   SOP: (无) ← 高风险
   条件：通过→4.1，否则→4.2

---

## 验证检查点
N+1. [ ] **[VERIFY] 请别人复核**
     操作：启动复核 → 读取VERDICT → 按结果处理
     ⚠ 复核之前不要标记[✓]
"""
VERIFIED = "9. [✓] [VERIFY] Check\n   VERDICT: PASS\n"


def check(workspace, text, *options):
    workspace.write("plan.md", text)
    outcome = workspace.run("plan", "plan.md", "--format", "json", *options)
    report = json.loads(outcome.out)
    assert outcome.code == any(found["severity"] == "error" for found in report["diagnostics"])
    return report


def problems(workspace, text, *options):
    found = check(workspace, text, *options)["diagnostics"]
    return [(problem["rule"].removeprefix("plan-"), problem["line"]) for problem in found]


@pytest.mark.parametrize(
    "vary",
    [
        lambda text: text,
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "  \n\n"),
        lambda text: text.replace("   ", "\t"),
        lambda text: text.replace("\n2. [D]", "\n👉 2. [D]").replace("\n3. [P]", "\n\x1b[32m3. [P]"),
        lambda text: text.replace("   ", ""),
        lambda text: text.replace("   ", "  - "),
        lambda text: text.replace("   ", "\u3000\u3000"),
        lambda text: text.replace(". [", "、[").replace("[", "【").replace("]", "】"),
        lambda text: text.replace(". [", ") [").replace("[ ]", "[]").lower(),
        lambda text: text.replace("[", "\\[").replace("]", "\\]"),
        lambda text: (
            text.replace("\n2. [D]", "\n### 2. [D]").replace("\n3. [P]", "\n- [P] 3.").replace("\n4.", "\n**4.**")
        ),
        lambda text: text.replace("\n2. [D]", "\nStep 2: [D]").replace("\n3. [P]", "\n  3. `[P]`"),
    ],
)
def test_a_plan_as_people_write_it(workspace, vary):
    report = check(workspace, vary(PLAN))
    assert report["diagnostics"] == []
    assert [(step["number"], step["state"]) for step in report["steps"]] == [(n, "open") for n in [*"1234", "N+1"]]
    failed = vary(PLAN.replace("1. [ ] 列", "1. [✗ 超时] 列"))
    assert [rule for rule, _ in problems(workspace, failed)] == ["not-skipped"] * 2


@pytest.mark.parametrize(
    ("written", "needs"),
    [
        ("\n   依赖：1、３", {1, 3}),
        ("\n   **Depends on:** step 1 and step 2", {1, 2}),
        ("\n   依赖: 步骤1，步骤3（要用它的 2 个文件）", {1, 3}),
        ("\n   deps: 1-3", {1, 2, 3}),
        ("\n   Dependencies: [#2]", {2}),
        ("\n   SOP: x | 依赖：2 完成后，约 3 分钟", {2}),
        ("\n   依赖：以上全部", {1, 2, 3}),
        (" (depends on 2)", {2}),
        ("\n   依赖：无", set()),
        ("\n   Depends on: none", set()),
        (" 安装依赖：3 个包", set()),
        ("\n   Deploy 2 copies", set()),
    ],
)
def test_dependencies(workspace, written, needs):
    def is_needed(failed):
        steps = "".join(f"{n}. [{'✗' if n == failed else '✓'}] Work\n" for n in (1, 2, 3))
        found = problems(workspace, f"{steps}4. [ ] Last{written}\n{VERIFIED}")
        assert found in ([], [("not-skipped", 4)])
        return bool(found)

    assert set(filter(is_needed, (1, 2, 3))) == needs


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ("1. [Z] a\n2. b\n3. [b](c.md)\n", [("marker", 1), ("marker", 2), ("marker", 3)]),
        (f"1. [{'d ' * 50}z] a\n", [("marker", 1)]),
        ("1. [x] a\n2. [X] b\n", [("marker", 1)]),
        ("1. [ ] a\n   1. first\n   2. second\n", []),
        ("1. [ ] a\n1. [ ] b\n", [("duplicate-step", 2)]),
        ("1. [ ] a\n   依赖：7\n2. [ ] b\n   依赖：设计\n", [("unknown-dependency", 2), ("unknown-dependency", 4)]),
        ("1. [ ] a\n   依赖：1\n", [("cycle", 1)]),
        ("1. [ ] a (依赖：3)\n2. [ ] b (依赖：1)\n3. [ ] c (依赖：2)\n", [("cycle", 1)]),
        ("1. [✗] a\n2. [SKIP] b (依赖：1)\n3. [✓] c (依赖：2)\n", [("not-skipped", 3)]),
        ("1. [✗] a\n2. [SKIP] b (依赖：1)\n   2.1. [ ] c\n", [("not-skipped", 3)]),
        ("1. [✗] a\n   1.1 [✓] b\n   1.2 [✗] c\n2. [ ] [FIX] d (依赖：1)\n3. [ ] e (依赖：2)\n", []),
        ("1. [✓] a\n   1. [SKIP] b\n   2. [✓] c\n2. [✓] d (依赖：1.1, 1.2)\n", []),
        ("1. [ ] a\n2. [✓] b (依赖：1)\n", [("out-of-order", 2)]),
        ("```\n1. [Z] a\n```\n", []),
    ],
)
def test_checks(workspace, steps, expected):
    assert problems(workspace, steps + VERIFIED) == expected


@pytest.mark.parametrize(
    ("ending", "always", "when_finished"),
    [
        ("2. [✓] Prepare for the [VERIFY] step\n", ["verify"], []),
        ("2. [SKIP] [VERIFY] b\n", ["verify"], []),
        ("2. [VERIFY] b\n", [], ["open-step"]),
        ("2. [✓] [VERIFY] b\n", [], ["verdict"]),
        ("2. [✓] [VERIFY] b\n   Done when: VERDICT: PASS\n   VERDICT: PASS / FAIL / PARTIAL\n", [], ["verdict"]),
        ("2. [✓ VERDICT: PASS] **[VERIFY] b**\n", [], []),
        ("2. [✓ PASS] b [VERIFY]\n", [], []),
        ("2. [✓] [VERIFY] b\n\n## End\n**Verdict：** partial\n", [], []),
        ("2. [✓] [VERIFY] b\n   VERDICT: PASS\n   VERDICT: FAIL\n", ["verdict"], []),
        ("2. [✓] [VERIFY] b\n   结果：VERDICT: PASS\n3. [✓] [FIX] c\n   for VERDICT: FAIL\n", [], []),
        ("2. [✓] [VERIFY] b\n   VERDICT: PASS\n3. [FIX] c\n- [ ] d\n", [], ["open-step", "open-step"]),
        ("2. [✓] [VERIFY] b\n   VERDICT: PASS\n3. [D] [✓] c\n4. [✓ rows[0]] d\n", [], []),
    ],
)
def test_verification_and_the_end(workspace, ending, always, when_finished):
    text = "1. [✓] a\n" + ending
    assert [rule for rule, _ in problems(workspace, text)] == always
    assert [rule for rule, _ in problems(workspace, text, "--finished")] == always + when_finished


def test_a_plan_that_ended_in_failure_is_finished_with_a_warning(workspace):
    assert problems(workspace, "1. [✗] [VERIFY] a\n   VERDICT: FAIL\n", "--finished") == [("verdict", 1)]
    assert [workspace.run("plan", ".", "--finished", *more).code for more in ([], ["--strict"])] == [0, 1]


def test_the_verdict_may_be_in_the_verifiers_file(workspace):
    workspace.write("result.md", "All checks ran.\nVERDICT: PASS\n")
    assert check(workspace, "1. [✓] [VERIFY] a\n", "--finished")["verdict"] == "PASS"


def test_the_text_report(workspace):
    workspace.write("plan.md", "1. [ ] 写\n   依赖：7\n" + VERIFIED)
    lines = workspace.run("plan", "plan.md").out.split("\n")
    assert lines[0] == "plan.md:2:7: error[plan-unknown-dependency] Step 1 depends on step 7, which does not exist"
    assert lines[2:4] == ["2 |    依赖：7", "  |          ^"]
    assert lines[-2] == "Steps: 1 done, 0 failed, 0 skipped, 1 open. Verdict: PASS. Found 1 error and 0 warnings."


def test_a_chain_as_long_as_the_limit(workspace):
    steps = "".join(f"{n}. [ ] a (依赖：{n % 999 + 1})\n" for n in range(1, 1000))
    assert problems(workspace, steps + "1000. [VERIFY] b") == [("cycle", 1)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [("# Notes\n1. one\n", "no steps"), ("- [ ] a\n" * 1001, "more than 1,000"), (PLAN.encode("gb18030"), "not UTF-8")],
    ids=range(3),
)
def test_what_is_not_a_plan_is_refused(workspace, content, cause):
    workspace.write("plan.md", content)
    outcome = workspace.run("plan", "plan.md")
    assert outcome.code == 2
    assert cause in outcome.err
