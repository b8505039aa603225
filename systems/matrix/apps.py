from importlib.resources import files

from systems.game import GameSystem, Look
from systems.matrix import demo, finish, forms, play, rules, tables, validators
from systems.steps import Box, Step

ATTRIBUTE_CARDS = [Box("", f"attributes.{key}", style="card") for key in tables.ATTRIBUTES]

game = GameSystem(
    key="matrix",
    title="Matrix: Revelations",
    blurb="Rebels with two bodies, one real and one made of code. Played with cards.",
    credit="Matrix: Revelations is a fan-made game by its author at 3rdagealminack.tripod.com.",
    look=Look(
        accent="#0b6b2f",
        accent_dark="#4ee483",
        font=files("fontpkg_share_tech") / "files/ShareTech-Regular.ttf",
        font_family="Share Tech",
        ornament="matrix/prompt.svg",
        stylesheet="matrix/matrix.css",
        trim="terminal",
    ),
    choices=forms.ChoicesForm,
    steps=[
        Step(
            "attributes",
            "Attributes",
            Box("", *ATTRIBUTE_CARDS, style="grid"),
            intro="Everything starts at 3. Lower one attribute to get points for another.",
        ),
        Step(
            "origin",
            "Origin",
            "origin",
            "patron_suit",
            "player",
            intro="Were you born, or grown? Most Freeminds go by their old hacker alias.",
        ),
        Step("skills", "Skills", "skills", intro="What you know without an upload."),
        Step(
            "hacking",
            "Hacking",
            "hacking",
            intro="The rules that you can bend in the Matrix. Your Willpower pays for them.",
        ),
        Step(
            "looks",
            "Looks",
            Box(
                "In the real world",
                *("sex", "age", "age_freed", "height_cm", "weight_kg"),
                *("eyes", "hair", "complexion", "build"),
            ),
            Box("In the Matrix", "persona", key="persona"),
            intro="All of this is optional. Height and weight have to suit your Size.",
        ),
    ],
    rules=rules.compute,
    finish=finish.finish,
    play=play.PLAY,
    house_rules=forms.HouseRulesForm,
    check_house_rules=validators.check_house_rules,
    party_stats=("speed", "persona_speed", "initiative_cards", "size", "willpower", "flash_levels"),
    demo=demo.CHARACTERS,
)
