"""Every installed game keeps the kit's contract."""

from pathlib import Path

from systems import registry
from systems.testing import GameContract

for key, game in registry.games().items():
    settings = {"game": game, "frozen": Path(__file__).parent / key / "frozen.jsonl"}
    globals()[f"Test{key.title()}"] = type(f"Test{key.title()}", (GameContract,), settings)
