"""What is wrong with an install: refusals, drift and known errors."""
