import subprocess
import sys

# Of Rich, only its measure of width is needed, and only for text that is not ASCII.
SLOW_TO_IMPORT = {"yaml", "pyjson5", "click", "rich.console", "hashlib", "concurrent.futures", "send2trash"}
SLOW_TO_IMPORT |= {"linters.brief", "linters.editing", "setup_wizard", "snowballstemmer"}
SLOW_TO_IMPORT |= {"dataclasses", "inspect", "tomllib", "decimal"}


def test_the_plain_check_imports_nothing_slow(workspace):
    workspace.copy_fixture("faulty")
    (workspace.path / "skill-lint.toml").unlink()
    program = (
        "import sys; before = set(sys.modules); from linters.cli import main; main([]); "
        "print(*set(sys.modules) - before, file=sys.stderr)"
    )
    imported = set(subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr.split())
    assert "linters.model.router" in imported
    assert imported & SLOW_TO_IMPORT == set()
