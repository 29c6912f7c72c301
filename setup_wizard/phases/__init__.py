"""The seven phases of a run."""
