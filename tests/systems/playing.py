from systems.dice import Dice
from systems.play import Piece


def piece_of(game, marks=None, **choices):
    draft = game.draft(choices)
    return Piece(draft, draft.sheet, marks or {})


class Loaded(Dice):
    """Dice whose faces fall in the order given."""

    def __init__(self, *faces):
        super().__init__(0)
        self.faces = list(faces)

    def fall(self, throw, purpose):
        return tuple(self.faces.pop(0) for _ in range(throw.count))
