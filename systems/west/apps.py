from importlib.resources import files

from systems.game import GameSystem, Look
from systems.steps import Box, Step
from systems.west import demo, finish, forms, play, rules, tables


def trait_cards(title: str, traits: dict[str, str]) -> Box:
    cards = (Box("", f"traits.{trait}", f"training.{trait}", style="card") for trait in traits)
    return Box(title, *cards, style="grid")


game = GameSystem(
    key="west",
    title="The West That Wasn't",
    blurb="Gunslingers and stranger things, built on 100 points.",
    credit="The West That Wasn't (Past Participle) is by its authors at benscondo.wiki-rpg.com.",
    gm_title="Master",
    look=Look(
        accent="#9a3412",
        accent_dark="#f0a868",
        font=files("fontpkg_alfa_slab_one") / "files/AlfaSlabOne-Regular.ttf",
        font_family="Alfa Slab One",
        ornament="west/star.svg",
        stylesheet="west/west.css",
        trim="handbill",
    ),
    choices=forms.ChoicesForm,
    steps=[
        Step(
            "traits",
            "Traits",
            trait_cards("Corporeal", tables.CORPOREAL),
            trait_cards("Intangible", tables.INTANGIBLE),
            intro="Pick a die for each trait. Training is how many you get without a skill.",
        ),
        Step(
            "skills",
            "Skills",
            "skills",
            intro="Name anything your hero is good at. The Master picks the trait at each check.",
        ),
        Step(
            "edges",
            "Edges",
            "sharp_edges",
            "rough_edges",
            "special_edges",
            intro="What people say about your hero, good and bad.",
        ),
    ],
    rules=rules.compute,
    finish=finish.finish,
    play=play.PLAY,
    house_rules=forms.HouseRulesForm,
    party_stats=("concussion_threshold", "stress", "size", "willpower", "dodge", "rate"),
    demo=demo.CHARACTERS,
)
