"""The templates that draw a field, for its `control`."""

CARDS = "controls/cards.html"
DICE = "controls/dice.html"
FLAG = "controls/flag.html"
GROUP = "controls/group.html"
NUMBER = "controls/number.html"
PIPS = "controls/pips.html"
PROSE = "controls/prose.html"
ROWS = "controls/rows.html"
SELECT = "controls/select.html"
STEPPER = "controls/stepper.html"
TEXT = "controls/text.html"

# These draw nothing but their own value and hints.
PLAIN = frozenset({DICE, FLAG, NUMBER, PIPS, PROSE, SELECT, STEPPER, TEXT})
