"""`setup-wizard demo`."""

from linters.base.text import Problem, Text

INTRO = Text(
    "Demo: a sample install in {path}. Your own install is not touched.",
    "演示：示例安装位于 {path}，不会碰你自己的安装。",
)
STARTING = Text(
    "Starting a throwaway OpenClaw {version} gateway with a scripted model...",
    "正在启动临时的 OpenClaw {version} 网关和脚本化模型……",
)
NO_GATEWAY = Problem(
    "The demo's gateway did not start: {log}\nCheck your OpenClaw install, or run `setup-wizard demo --no-gateway`.",
    "演示用的网关没能启动：{log}\n请检查 OpenClaw 的安装，或运行 `setup-wizard demo --no-gateway`。",
    code="demo.no_gateway",
)
UNPROVED = Text(
    "The demo ends after Phase 4. The sample's files were changed, but delegation was not proved: no gateway ran,\n"
    "no session was created, and Phases 5 and 6 did not run. With `openclaw` on PATH, the demo runs all seven.",
    "演示到阶段 4 为止。示例文件已修改，但委派未经验证：没有运行网关，没有创建会话，阶段 5 和 6 也没有执行。\n"
    "PATH 里有 `openclaw` 时，演示会走完全部七个阶段。",
)
DONE = Text(
    "End of the demo; the sample is removed. Run `setup-wizard` for your own install.",
    "演示结束，示例已清理。运行 `setup-wizard` 即可配置你自己的安装。",
)
