"""Why OpenClaw does not reach, open or keep a skill file."""

from linters.base.text import Text

_SAVE_AS_UTF8 = Text(
    "Save it as UTF-8. In Notepad, choose Save As, then Encoding.", "请另存为 UTF-8。记事本中：另存为 → 编码 → UTF-8。"
)
_USE_A_COPY = Text("Replace the link with a copy of the file.", "用文件的副本替换这个链接。")

NOT_LOADED = Text("OpenClaw does not load this skill: {cause}", "OpenClaw 不会加载这个技能：{cause}")
NOT_LOADED_WITH_OTHERS = Text(
    "OpenClaw does not load {count} skills ({names}): {cause}", "OpenClaw 不会加载 {count} 个技能（{names}）：{cause}"
)

WRONG_FILE_NAME = Text(
    "the file is named `{name}`, and OpenClaw opens only `SKILL.md`",
    "文件名是 `{name}`，而 OpenClaw 只打开 `SKILL.md`",
    Text(
        "Rename it to `SKILL.md`. Windows may hide a second extension such as `.txt`.",
        "把它改名为 `SKILL.md`。Windows 可能隐藏了 `.txt` 之类的扩展名。",
    ),
)
NAME_NEEDS_LENIENT_DISK = Text(
    "`{name}` loads on this disk, which ignores letter case, but not on Linux",
    "`{name}` 在不区分大小写的本机磁盘上能加载，在 Linux 上则不能",
    WRONG_FILE_NAME.advice,
)
NESTED = Text(
    "it is nested inside `{outer}`, which has a SKILL.md of its own",
    "它嵌套在 `{outer}` 里，而该文件夹已有自己的 SKILL.md",
    Text(
        "Move it out beside `{outer}`. If it is only a sample, rename or exclude it.",
        "把它移到 `{outer}` 旁边。如果它只是示例，请改名或在设置中排除。",
    ),
)
HIDDEN = Text(
    "it is in the hidden folder `{folder}`",
    "它位于隐藏文件夹 `{folder}` 中",
    Text(
        "Take the dot off the folder's name. If it is hidden on purpose, exclude it.",
        "去掉文件夹名开头的点。如果是有意隐藏，请在设置中排除。",
    ),
)
TOO_DEEP = Text(
    "it is {depth} folders deep, and the depth limit is {limit}",
    "它位于第 {depth} 层文件夹，而深度上限是 {limit} 层",
    Text("Move it nearer to the skills root.", "把它移到离技能根目录更近的位置。"),
)
BESIDE_INNER_ROOT = Text(
    "the root has an inner `skills` folder, and this release reads only that",
    "根目录里还有一个 `skills` 文件夹，这个版本只读取该文件夹",
    Text("Keep all skills on one side of that folder.", "把所有技能都移入或都移出该文件夹。"),
)
TOO_MANY_SKILLS = Text(
    "it loads at most {limit} skills from one root",
    "每个根目录最多加载 {limit} 个技能",
    Text(
        "Remove some, move some to another root, or raise `skills.limits.maxSkillsLoadedPerSource` in OpenClaw.",
        "删减技能、把一部分移到别的根目录，或调高 OpenClaw 的 `skills.limits.maxSkillsLoadedPerSource`。",
    ),
)
TOO_MANY_FOLDERS = Text(
    "it looks at only the first {limit} folders inside any one folder",
    "每个文件夹下只查看前 {limit} 个子文件夹",
    Text(
        "Group the folders, or raise `skills.limits.maxCandidatesPerRoot` in OpenClaw.",
        "给文件夹分组，或调高 OpenClaw 的 `skills.limits.maxCandidatesPerRoot`。",
    ),
)
TOO_LARGE = Text(
    "the file's size is {size:,} bytes, and the limit is {limit:,}",
    "文件大小为 {size:,} 字节，上限是 {limit:,}",
    Text(
        "Move the detail to files in `references/`, and link to them.",
        "把细节移到 `references/` 下的文件里，再加上链接。",
    ),
)
SHADOWED = Text(
    "`{name}` is a duplicate name, and {other} takes its place",
    "名称 `{name}` 重复，{other} 会取代它",
    Text("Give one of the two another name, or remove it.", "给其中一个改名，或删除它。"),
)

UTF16 = Text(
    "it is saved as UTF-16 (“Unicode”), not UTF-8", "文件编码是 UTF-16（“Unicode”），不是 UTF-8", _SAVE_AS_UTF8
)
BINARY = Text("it is a binary file, not UTF-8 text", "这是二进制文件，不是 UTF-8 文本", _SAVE_AS_UTF8)
NOT_UTF8 = Text(
    "The file is not UTF-8 (GBK or “ANSI”, perhaps), so OpenClaw reads garbled text from here on",
    "文件不是 UTF-8 编码（可能是 GBK 或“ANSI”），OpenClaw 从这里起读到的是乱码",
    _SAVE_AS_UTF8,
)

NOT_A_FILE = Text(
    "it is not a regular file, but a folder, a pipe or a device",
    "它不是普通文件，而是文件夹、管道或设备",
    Text("Replace it with a text file.", "用文本文件替换它。"),
)
FILE_UNREADABLE = Text(
    "the file cannot be read ({reason})",
    "无法读取文件（{reason}）",
    Text("Check its permissions, and where it leads if it is a link.", "检查它的权限；如果是链接，检查它指向哪里。"),
)
HARD_LINK = Text("the file is a hard link", "文件是硬链接", _USE_A_COPY)
FILE_IS_LINK = Text("the file is a symbolic link", "文件是符号链接", _USE_A_COPY)
FILE_LINKS_OUTSIDE = Text(
    "the file is a symbolic link that leads out of its folder", "文件是指向其文件夹之外的符号链接", _USE_A_COPY
)
FOLDER_LINKS_OUTSIDE = Text(
    "`{folder}` is a symbolic link that leads out of the skills root",
    "`{folder}` 是指向技能根目录之外的符号链接",
    Text(
        "Copy the folder in, or add its real place to `skills.load.extraDirs` in OpenClaw.",
        "把文件夹复制进来，或把它的真实位置加入 OpenClaw 的 `skills.load.extraDirs`。",
    ),
)

FOLDER_UNREADABLE = Text(
    "This folder cannot be read ({reason}), so skills in it are not checked",
    "无法读取这个文件夹（{reason}），其中的技能未被检查",
    Text("Check its permissions, or exclude it.", "检查它的权限，或在设置中排除它。"),
)
FOLDER_TOO_DEEP = Text(
    "This folder is more than {limit} levels deep, so nothing in it is checked",
    "这个文件夹的深度超过 {limit} 层，其中的内容未被检查",
    Text("Move it up, or exclude it.", "把它移到较浅的位置，或在设置中排除它。"),
)
LINK_LOOP = Text(
    "This symbolic link leads back to itself in a loop, so it is not followed",
    "这个符号链接构成循环，因此没有跟随它",
    Text("Remove the link.", "删除这个链接。"),
)
NESTED_ON_PURPOSE = Text(
    "OpenClaw does not load this as a skill of its own; only the skill around it, which names it, leads to it",
    "OpenClaw 不会把它当作独立的技能加载；只有写到它的外层技能会读取它",
    Text(
        "If it is only a page of that skill, give it another name, such as `guide.md`. If not, move its folder out.",
        "如果它只是外层技能的一个页面，请换个文件名，如 `guide.md`；否则请把它的文件夹移出来。",
    ),
)
RENAME_OR_PART_ROOTS = Text(
    "Give one of the two another name. If their folders belong to different agents, list each under `roots` in "
    "skill-lint.toml.",
    "给其中一个改名。如果两个文件夹属于不同的 Agent，请在 skill-lint.toml 的 `roots` 中分别列出。",
)
MAY_BE_SHADOWED = Text(
    "`{name}` is a duplicate name: if one agent gets both folders, {other} takes this skill's place",
    "名称 `{name}` 重复：如果两个文件夹给同一个 Agent 使用，{other} 会取代这个技能",
    RENAME_OR_PART_ROOTS,
)
