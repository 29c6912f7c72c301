"""From paths and settings to loaded collections of skills."""
