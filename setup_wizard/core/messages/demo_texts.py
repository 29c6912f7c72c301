"""`setup-wizard demo`."""

from linters.base.text import Problem, Text

INTRO = Text(
    "Demo: a sample install in {path}. Your own install is not touched.",
    "演示：示例安装位于 {path}，不会碰你自己的安装。",
)
FETCH_HELP = Text(
    "Where OpenClaw is not installed, download one for the demo into a cache (about 850 MB; needs Node.js).",
    "没有安装 OpenClaw 时，下载一份放进缓存供演示使用（约 850 MB，需要 Node.js）。",
)
ASK_FETCH = Text(
    "The last three phases need OpenClaw, which is not installed. "
    "Download {version} and a Node.js for it (about 850 MB) into {path}?",
    "后三个阶段需要 OpenClaw，但本机没有安装。要把 {version} 和配套的 Node.js（约 850 MB）下载到 {path} 吗？",
)
FETCHING = Text(
    "Downloading OpenClaw {version} into {path}. You may delete that folder after the demo...",
    "正在把 OpenClaw {version} 下载到 {path}，演示结束后可以删除这个文件夹……",
)
NO_NPM = Problem(
    "Downloading OpenClaw needs npm, which comes with Node.js. Install Node.js from nodejs.org, and try again.",
    "下载 OpenClaw 需要 npm，它随 Node.js 一起安装。请先从 nodejs.org 安装 Node.js，再试一次。",
    code="demo.no_npm",
)
FETCH_FAILED = Problem(
    "OpenClaw could not be downloaded: {reason}\n"
    "Check the network and the free disk space, or run `setup-wizard demo --no-gateway`.",
    "没能下载 OpenClaw：{reason}\n请检查网络和磁盘空间，或运行 `setup-wizard demo --no-gateway`。",
    code="demo.fetch_failed",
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
    "no session was created, and Phases 5 and 6 did not run. To see all seven, run\n"
    "`setup-wizard demo --fetch-openclaw`, which needs Node.js.",
    "演示到阶段 4 为止。示例文件已修改，但委派未经验证：没有运行网关，没有创建会话，阶段 5 和 6 也没有执行。\n"
    "想看完全部七个阶段，请运行 `setup-wizard demo --fetch-openclaw`（需要先装好 Node.js）。",
)
DONE = Text(
    "End of the demo; the sample is removed. Run `setup-wizard` for your own install.",
    "演示结束，示例已清理。运行 `setup-wizard` 即可配置你自己的安装。",
)
