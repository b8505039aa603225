from importlib.resources import files

from systems.game import GameSystem, Look
from systems.steps import Box, Show, Step
from systems.t13 import demo, finish, forms, play, rules
from systems.t13.facets import PAIRS

game = GameSystem(
    key="t13",
    title="T13",
    blurb="Twelve opposed pairs, the number of a name, and two hexagrams. Any story, any age.",
    credit="T13 is by CJ Moseley, at cjmoseley.co.uk.",
    gm_title="Referee",
    look=Look(
        accent="#4b3a9e",
        accent_dark="#d9bd73",
        font=files("fontpkg_marcellus") / "files/Marcellus-Regular.ttf",
        font_family="Marcellus",
        ornament="t13/sigil.svg",
        stylesheet="t13/t13.css",
        trim="engraved",
    ),
    choices=forms.ChoicesForm,
    steps=[
        Step(
            "self",
            "Self",
            Box("", "age", "known_as", style="grid"),
            Show("geometry"),
            "simple_geometry",
            intro="Your age sets your Scale, and the letters of your name give your Geometry.",
        ),
        Step(
            "facets",
            "Facets",
            Box("", *(f"facets.{pair}" for pair in PAIRS), style="grid"),
            Show("iching"),
            Box(
                "Break a tied line",
                *(f"broken_lines.{pair}" for pair in PAIRS),
                help="A pair that ties draws a solid line, unless you tick it.",
                style="grid",
                folded=True,
            ),
            intro="Slide towards what you are. Its opposite falls as it rises. Even is fine too.",
        ),
        Step("personality", "Personality", "personality", intro="How do others see you?"),
        Step(
            "core",
            "Core",
            *("core", "core_choice", "second_personality", "extra_hexagram"),
            intro="What are you underneath?",
        ),
        Step(
            "handicaps",
            "Flaws",
            "handicaps",
            "proficiencies",
            intro="One of each will do. A bigger Handicap makes a stronger Personality.",
        ),
        Step(
            "advanced",
            "Advanced",
            Box("Type of character", "type", "lite", folded=True),
            Box("Incarna and Scale", "formation", "extra_scale", folded=True, key="scale"),
            Box("Annexes", "annexes", folded=True, key="annex_box"),
            Box("Alternates", "alternates", folded=True, key="alternate_box"),
            intro="A first character needs none of this. Open what your Referee asks for.",
        ),
    ],
    rules=rules.compute,
    finish=finish.finish,
    play=play.PLAY,
    house_rules=forms.HouseRulesForm,
    party_stats=("scale", "geometry", "personality_boon", "wound_slots", "sway_gain", "max_chi"),
    demo=demo.CHARACTERS,
)
