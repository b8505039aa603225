"""Lantern: lamplighters keep the dark out of a drowned city. Invented for the tutorial."""
