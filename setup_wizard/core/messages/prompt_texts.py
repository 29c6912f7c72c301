"""How to answer at a prompt."""

from linters.base.text import Text

HINTS = Text("({hints})", "（{hints}）")
ARROWS = Text("arrow keys move, Enter chooses", "上下键移动，回车选定")
SPACE_TICKS = Text("Space ticks each one that you want, Enter goes on", "想要哪个就按空格勾上，回车继续")
SPACE_TOGGLES = Text("those with ● are in, Space changes that, Enter goes on", "带 ● 的已选中，空格可改，回车继续")
ENTER_KEEPS = Text("Enter keeps: {default}", "直接回车就是：{default}")
ESCAPE_GOES_BACK = Text("Esc goes back", "Esc 返回")
FLAGS = {True: Text("Yes", "是"), False: Text("No", "否")}
ANSWERED = Text("? {question} {answer}", "? {question} {answer}")
MORE = Text("Press Enter for more.", "按回车继续看。")
TAB_SHOWS_DETAILS = Text("Tab shows every detail", "Tab 键看全部细节")
BETWEEN_HINTS = Text("; ", "；")
