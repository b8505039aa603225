from pathlib import Path

from lantern.apps import game

from systems.testing import GameContract


class TestLantern(GameContract):
    game = game
    frozen = Path(__file__).with_name("frozen.jsonl")
