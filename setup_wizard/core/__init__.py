"""Types and text handling that every other layer shares. Nothing here touches a disk or a socket."""
