"""A throwaway install, gateway and model, on which the real phases run at no cost."""
