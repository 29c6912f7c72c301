"""Why a file cannot be read or written."""

import errno

from linters.base.text import Problem, Text

MISSING = Problem(
    "{path} does not exist. Check the path. If a config was deleted, `restore-backup` can bring it back.",
    "{path} 不存在。请检查路径；如果是配置被误删，可用 `restore-backup` 找回。",
    code="file.missing",
)
NOT_A_FILE = Problem(
    "{path} is not an ordinary file. Check the path.", "{path} 不是普通文件，请检查路径。", code="file.not_a_file"
)
UNREADABLE = Problem(
    "{path} cannot be read: {reason}. Check its permissions, or run this as the user who runs OpenClaw.",
    "无法读取 {path}：{reason}。请检查权限，或改用运行 OpenClaw 的用户执行。",
    code="file.unreadable",
)
FAILED = Problem(
    "{path} could not be used: {reason}. Mend that and run this again.",
    "无法使用 {path}：{reason}。请处理后重新运行。",
    code="file.failed",
)
TOO_LARGE = Problem(
    "{path} is larger than the limit of {limit} MB. Check that it is the right file.",
    "{path} 超过了 {limit} MB 的上限，请确认文件是否正确。",
    code="file.too_large",
)
TOO_DEEP = Problem(
    "{path} is nested deeper than the limit of {limit} levels. Flatten it.",
    "{path} 的嵌套超过了 {limit} 层的上限，请减少层级。",
    code="file.too_deep",
)
NOT_UTF8 = Problem(
    "{path} is not UTF-8 text (line {line}); it may have been saved as GBK or UTF-16. Save it as UTF-8.",
    "{path} 不是 UTF-8 文本（第 {line} 行），可能被存成了 GBK 或 UTF-16。请另存为 UTF-8。",
    code="file.not_utf8",
)
EMPTY = Problem(
    "{path} is empty. If it is the config, `restore-backup` can bring an earlier one back.",
    "{path} 是空的。如果是配置文件，可用 `restore-backup` 还原。",
    code="file.empty",
)
FENCED = Problem(
    "{path} starts with a Markdown code fence. Remove the ``` lines at its top and bottom.",
    "{path} 以 Markdown 代码围栏开头。请删掉首尾带 ``` 的两行。",
    code="file.fenced",
)
SYNTAX = Problem(
    "{place}: not valid JSON5 at line {line}, column {column}. Look there for a missing comma, quote or bracket, "
    "a full-width or curly mark, or a single backslash. `restore-backup` can bring an earlier config back.",
    "{place}：第 {line} 行第 {column} 列有 JSON5 语法错误。请检查那里是否缺少逗号、引号或括号，"
    "是否用了全角标点或单个反斜杠。`restore-backup` 可还原之前的配置。",
    code="file.syntax",
)
UNSUPPORTED_VALUE = Problem(
    "{path} holds a number that is out of range, or half of a \\u surrogate pair. Correct that value.",
    "{path} 里有超出范围的数字，或不成对的 \\u 代理字符。请修正该值。",
    code="file.unsupported_value",
)

# These stand for `{reason}` in other messages.
IN_USE = Text(
    "Windows still refused after a few seconds, most likely because another program has it open "
    "(an editor, a virus scanner, or a sync tool such as OneDrive), so close that program",
    "等了几秒后 Windows 仍然拒绝，多半是另一个程序（编辑器、杀毒软件，或 OneDrive、网盘之类的同步工具）正开着它，"
    "请关闭那个程序",
)
OVERREACHING_LINK = Text(
    "{link} is another user's link to a place that they may not write, and root does not follow such a link",
    "{link} 是别的用户建的链接，指向该用户无权写入的位置；以 root 身份运行时不会顺着它写入",
)
SYSTEM_REASONS = {
    errno.EACCES: Text("Permission denied", "没有权限"),
    errno.EPERM: Text("Operation not permitted", "系统不允许这个操作"),
    errno.ENOSPC: Text("No space left on device", "磁盘已满"),
    errno.EROFS: Text("Read-only file system", "磁盘是只读的"),
    errno.ELOOP: Text("Too many levels of symbolic links", "链接绕成了一个圈"),
    errno.EBUSY: Text(
        "Device or resource busy; in a container, mount the file's folder and not the file alone",
        "文件正被占用；如果是在容器里，请挂载它所在的文件夹，而不是单独挂载这个文件",
    ),
}
