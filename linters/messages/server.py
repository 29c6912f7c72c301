"""The language server."""

from linters.base.text import Text

ABOUT = Text(
    "Shows findings in an editor, as you type.\n\nA language server on standard input and output, for an editor.",
    "在编辑器里边写边检查。\n\n这是一个使用标准输入和输出的语言服务器，由编辑器负责启动。",
)
STARTED_BY_HAND = Text(
    "This command is for an editor to start, and would wait here for ever.",
    "这个命令应由编辑器启动，直接运行只会一直等待。",
    Text(
        "Give `skill-lint server` to your editor as a language server. For a folder named so, write `./server`.",
        "请在编辑器里把 `skill-lint server` 设为语言服务器。如果要检查名为 server 的文件夹，请写 `./server`。",
    ),
)
STDIO = Text("changes nothing; some editors pass it", "没有任何作用；有些编辑器会自动加上它")
REPAIR = Text("Make the safe repair for {rule}", "自动修复 {rule}")
