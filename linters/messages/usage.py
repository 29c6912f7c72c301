"""Bad usage, and bad input other than skills."""

from linters.messages import Text

BAD_VERSION = Text(
    "`{version}` is not an OpenClaw version.",
    "`{version}` 不是 OpenClaw 的版本号。",
    Text("Write it like {newest} or {oldest}.", "请写成 {newest} 或 {oldest} 这样的形式。"),
)
