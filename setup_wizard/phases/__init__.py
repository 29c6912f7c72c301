"""The seven phases, and the commands that are made of them."""
