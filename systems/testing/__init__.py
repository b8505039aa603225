"""Tests that any game can run against itself. docs/writing-a-game.md shows how."""

from systems.testing.contract import GameContract, freeze

__all__ = ["GameContract", "freeze"]
