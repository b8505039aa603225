"""The kit that games are written with, and a folder for each game that ships with Chargen."""
