"""Who may use a file: carried over to its replacement, and checked where root works for somebody else."""

import errno
import os
import stat
import sys

from linters.base.paths import ancestors

_ACL = "system.posix_acl_access"
_MOST_LINKS = 40  # as in Linux
# These describe the old content, and the kernel writes its own.
_CONTENT_SEALS = {"security.ima", "security.evm"}


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def give_to_owner(path: str | os.PathLike[str], like: os.stat_result) -> None:
    own = os.lstat(path)
    if sys.platform != "win32" and (own.st_uid, own.st_gid) != (like.st_uid, like.st_gid):
        os.chown(path, like.st_uid, like.st_gid, follow_symlinks=False)


def copy_access_rules(original: str, copy: str) -> None:
    """Its ACL and extended attributes. Without the ACL, the mode alone would open a file to its whole group."""
    if sys.platform == "win32":
        import ctypes

        security, dacl, size = ctypes.WinDLL("advapi32", use_last_error=True), 4, ctypes.c_ulong()
        descriptor = ctypes.create_string_buffer(1 << 16)  # the most that an ACL can take
        # FAT and some network drives have no ACL to read.
        has_acl = security.GetFileSecurityW(original, dacl, descriptor, len(descriptor), ctypes.byref(size))
        if has_acl:
            security.SetFileSecurityW(copy, dacl, descriptor)
    elif sys.platform == "darwin":
        import ctypes

        acl_and_attributes = 1 | 4
        ctypes.CDLL(None).copyfile(os.fsencode(original), os.fsencode(copy), None, acl_and_attributes)
    elif sys.platform == "linux":
        wanted, given = _attributes(original), _attributes(copy)
        if _ACL in given and _ACL not in wanted:  # a new file takes its folder's default
            os.removexattr(copy, _ACL)
        for name, value in wanted.items():
            if given.get(name) != value and name not in _CONTENT_SEALS:
                os.setxattr(copy, name, value)


def plain_mode(path: str | os.PathLike[str]) -> int:
    """The mode that gives nobody more than they have. With an ACL, the group's bits are only a ceiling."""
    mode = stat.S_IMODE(os.stat(path).st_mode)
    return mode & ~stat.S_IRWXG if _ACL in _attributes(os.fspath(path)) else mode


def user_may(user: int, path: str | os.PathLike[str], permission: int) -> bool:
    """Whether a user has `os.R_OK` or `os.W_OK` on a file, or on the folder in which it would be made."""
    place = next(filter(os.path.exists, ancestors(os.path.realpath(path))))
    status, mode = os.stat(place), plain_mode(place)
    if user in (0, status.st_uid):
        return True
    return bool(mode & permission << 3 if status.st_gid in _groups_of(user) else mode & permission)


def overreaching_link(path: str | os.PathLike[str]) -> str | None:
    """A user's link on this path that would have root write where that user cannot."""
    waiting, seen = [os.path.join(os.getcwd(), path)] if is_root() else [], set[str]()
    while waiting and len(seen) <= _MOST_LINKS:
        for link in filter(os.path.islink, ancestors(waiting.pop())):
            if not user_may(os.lstat(link).st_uid, path, os.W_OK):
                return link
            folder = os.path.realpath(os.path.dirname(link))
            if (place := os.path.join(folder, os.path.basename(link))) not in seen:
                seen.add(place)
                waiting.append(os.path.join(folder, os.readlink(link)).rstrip(os.sep))
    return None


def _attributes(path: str) -> dict[str, bytes]:
    if sys.platform != "linux":
        return {}
    try:
        return {name: os.getxattr(path, name) for name in os.listxattr(path)}
    except OSError as error:
        if error.errno == errno.ENOTSUP:
            return {}
        raise


def _groups_of(user: int) -> list[int]:
    if sys.platform == "win32":
        return []
    import pwd

    try:
        account = pwd.getpwuid(user)
    except KeyError:
        return []
    return os.getgrouplist(account.pw_name, account.pw_gid)
