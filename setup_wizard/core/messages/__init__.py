"""What the wizard says to people. Each module is the catalog of one topic, in both languages."""
