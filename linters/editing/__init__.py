"""Repairs, adds, renames and removes skills. Changes are worked out in memory, and only `writer` makes them."""
