"""Cyber-fantasy: nine stats, gear, and the many ratings that follow from them."""
