from systems.fields import Text, Whole
from systems.forms import CharacterForm, Form, Group, Rows

VIRTUES = {"nerve": "Standing your ground.", "wit": "Seeing the trick.", "heart": "Being trusted."}
KNACKS = ["Climbing", "Ferrying", "Ghost lore", "Haggling", "Locks", "Singing"]


class KnackForm(Form):
    name = Text(suggest=KNACKS)
    level = Whole(1, 3, control="controls/pips.html")


class ChoicesForm(CharacterForm):
    virtues = Group({virtue: Whole(1, 4, help=help) for virtue, help in VIRTUES.items()})
    knacks = Rows(KnackForm, noun="knack")


class HouseRulesForm(Form):
    sparks = Whole(3, 100, initial=20, help="What each lamplighter is built on.")
