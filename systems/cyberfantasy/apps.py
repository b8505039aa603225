from importlib.resources import files

from systems.cyberfantasy import demo, finish, forms, play, rules, tables, validators
from systems.game import GameSystem, Look
from systems.steps import Box, Step

game = GameSystem(
    key="cyberfantasy",
    title="Cyber-fantasy",
    blurb="Trolls, chrome and street magic: nine stats, and gear that changes everything.",
    credit="The ratings are from their author's wiki page, which names no game. The title, "
    "budgets and starting tables are ours.",
    look=Look(
        accent="#b5127e",
        accent_dark="#ff7ad9",
        font=files("fontpkg_chakra_petch") / "files/ChakraPetch-SemiBold.ttf",
        font_family="Chakra Petch",
        ornament="cyberfantasy/chip.svg",
        stylesheet="cyberfantasy/cyberfantasy.css",
        trim="circuit",
    ),
    choices=forms.ChoicesForm,
    steps=[
        Step(
            "stats",
            "Stats",
            Box(
                "", *(Box("", f"stats.{stat}", style="card") for stat in tables.STATS), style="grid"
            ),
            intro="A level costs a point. Every rating on your sheet grows from these nine.",
        ),
        Step("origin", "Origin", "race", "job", intro="Who you are, and what you do."),
        Step(
            "skills", "Skills", "skills", intro="Name what you are good at. Smarts caps each one."
        ),
        Step(
            "gear",
            "Gear",
            "gear",
            intro="Pick from the catalogue, or type in your own. Only cyberware uses Hardpoints.",
        ),
    ],
    rules=rules.compute,
    finish=finish.finish,
    play=play.PLAY,
    house_rules=forms.HouseRulesForm,
    house_rule_steps=[
        Step(
            "rules",
            "Points and rulings",
            Box("Points", "stat_points", "skill_points", style="grid"),
            Box("Stats", "lowest_stat", "highest_stat", "highest_advanced_stat", style="grid"),
            Box("Rulings", "health_stat", "same_names_stack", "ram_needs_neuracore"),
            "skills",
        ),
        Step("races", "Races", "races", intro="A character whose race you remove is flagged."),
        Step("jobs", "Jobs", "jobs", intro="A character whose job you remove is flagged."),
        Step(
            "catalogue",
            "Gear",
            "catalogue",
            intro="Gear picked from here follows your edits. If you remove a row, its owners keep "
            "their copy and are flagged.",
        ),
    ],
    check_house_rules=validators.check_house_rules,
    party_stats=("initiative", "reaction", "health", "defence", "ego", "armour", "ward", "swagger"),
    demo=demo.CHARACTERS,
)
