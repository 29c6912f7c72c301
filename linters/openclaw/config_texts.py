"""Why a config cannot be read, or cannot be judged for certain."""

from linters.base.text import Problem

NOT_AN_OBJECT = Problem(
    "{path} is not a config: it must hold one {{ ... }} object.",
    "{path} 不是配置文件：内容必须是一个 {{ ... }} 对象。",
    code="config.not_an_object",
)
INCLUDE_NOT_A_PATH = Problem(
    "{path}: $include must be a path or a list of paths. Correct it.",
    "{path}：$include 必须是一个路径或路径列表，请改正。",
    code="include.not_a_path",
)
INCLUDE_SIBLINGS = Problem(
    "{path}: a file that is included beside other keys must hold an object. Correct the $include.",
    "{path}：与其他键并列引入的文件，内容必须是对象。请改正 $include。",
    code="include.siblings",
)
INCLUDE_CIRCULAR = Problem(
    "{parent} includes {path}, which makes a circular $include. Remove one.",
    "{parent} 引入了 {path}，形成了循环 $include。请去掉其中一处。",
    code="include.circular",
)
INCLUDE_TOO_DEEP = Problem(
    "{path} is past OpenClaw's $include depth limit of {limit}. Include it higher up.",
    "{path} 超过了 OpenClaw 的 $include 层数上限（{limit} 层），请在更上层引入。",
    code="include.too_deep",
)
INCLUDE_TOO_MUCH = Problem(
    "{path} with its $include files is past the limit of {limit} MB or {count} includes. Include less.",
    "{path} 加上 $include 的文件，超过了 {limit} MB 或 {count} 次引入的上限。请减少引入。",
    code="include.too_much",
)
INCLUDE_OUTSIDE = Problem(
    "The $include file {path} is outside {folder}, which OpenClaw refuses. Move it in, or set OPENCLAW_INCLUDE_ROOTS.",
    "$include 的文件 {path} 不在 {folder} 之内，OpenClaw 会拒绝。请把它移进来，或设置 OPENCLAW_INCLUDE_ROOTS。",
    code="include.outside",
)
WRONG_SKILLS_SETTING = Problem(
    "{place}: `{key}` has a value that OpenClaw does not take. `openclaw config validate` says more.",
    "{place}：`{key}` 的值不符合 OpenClaw 的要求。运行 `openclaw config validate` 可查看详情。",
    code="config.wrong_type",
)
OLDER_THAN_TRIED = Problem(
    "OpenClaw {version} is older than {oldest}, the oldest release that this tool was tried on, so what it says "
    "may be wrong there.",
    "OpenClaw {version} 比本工具试过的最旧版本 {oldest} 还旧，这里的判断在该版本上可能不准。",
    code="release.untried",
)
