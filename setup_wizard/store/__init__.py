"""The disk: the only code that writes to it, and the reading that feeds the other layers."""
