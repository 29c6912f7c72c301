"""A pure model of who can reach whom: the roster, the gates and the tool policy."""
