"""Files of another user, and access lists, for tests of who may do what."""

import errno
import os
import struct
import sys

import pytest

from linters.base.permissions import is_root

USER, ACL = 54321, "system.posix_acl_access"

needs_root = pytest.mark.skipif(not is_root(), reason="only root can give a file to another user")
needs_links = pytest.mark.skipif(sys.platform == "win32", reason="Wine makes no symbolic links")


def give_away(folder):
    for path in (folder, *folder.rglob("*")):
        os.chown(path, USER, USER, follow_symlinks=False)


def share_with_user(path, attribute=ACL):
    """As `setfacl -m u:USER:rw` does to a private file: the group's bits turn on, and its group still has nothing."""
    nobody = 0xFFFFFFFF
    entries = [(0x01, 6, nobody), (0x02, 6, USER), (0x04, 0, nobody), (0x10, 6, nobody), (0x20, 0, nobody)]
    set_attribute(path, attribute, struct.pack("<I", 2) + b"".join(struct.pack("<HHI", *entry) for entry in entries))


def set_attribute(path, name, value):
    if not hasattr(os, "setxattr"):
        pytest.skip("extended attributes are set this way only on Linux")
    try:
        os.setxattr(path, name, value)
    except OSError as error:
        if error.errno != errno.ENOTSUP:
            raise
        pytest.skip("this file system has no extended attributes")


def attributes(path):
    return {name: os.getxattr(path, name) for name in os.listxattr(path)}
