"""What a character costs, and the ratings that follow from the choices."""

from systems.cyberfantasy import gear, layout, tables, validators
from systems.forms import Values
from systems.names import by_name, row_named
from systems.numbers import Number
from systems.sheet import Stat
from systems.sums import ROUND_DOWN, Term, at_least, divided_by, minus, note, plus, times
from systems.worksheet import Worksheet


def compute(sheet: Worksheet, choices: Values, house: Values) -> None:
    race = row_named(house["races"], choices["race"])
    job = row_named(house["jobs"], choices["job"])
    catalogue = sheet.memory.recall("catalogue", by_name, house["catalogue"])
    owned = sheet.memory.recall("owned", gear.owned, choices["gear"], catalogue)
    neuracore = gear.has_neuracore(owned)

    buy_stats(sheet, choices, house)
    buy_skills(sheet, choices, house)
    sources = [race, *owned] if race else owned
    for stat, bonus in sheet.memory.recall("bonuses", gear.stacked, sources, house, neuracore):
        sheet.bonus(stat, bonus)

    stats(sheet, choices, race)
    pools(sheet, job, house, neuracore)
    actions(sheet)
    defences(sheet)
    saves(sheet)
    bearing(sheet)
    hardpoints(sheet, in_use=sum(sheet.each("gear", owned, gear.install)))

    validators.check(sheet, choices, house)
    validators.check_gear(sheet, owned, catalogue)
    layout.lay_out(sheet, choices, race, job, owned)


def buy_stats(sheet: Worksheet, choices: Values, house: Values) -> None:
    points = plus(house["stat_points"], "Starting points")
    sheet.budget("stats", "Stat points", points, unspent="stat points")
    for stat, name in tables.STAT_NAMES.items():
        sheet.buy("stats", f"stats.{stat}", name, choices["stats"][stat], tables.STAT_PRICE.get)


def buy_skills(sheet: Worksheet, choices: Values, house: Values) -> None:
    ranks = plus(house["skill_points"], "Starting ranks")
    sheet.budget("skills", "Skill ranks", ranks, unspent="skill ranks")
    sheet.buy_each("skills", "skills", choices["skills"], "ranks", tables.SKILL_PRICE.get)


def rating(sheet: Worksheet, key: str, *parts: Term | Stat | None) -> Stat:
    """The parts in order, then bonuses from race and gear, then the GM's adjustments."""
    return sheet.stat(key, tables.NAMES[key], *parts)


def stats(sheet: Worksheet, choices: Values, race: Values | None) -> None:
    for stat in tables.STATS:
        rating(sheet, stat, plus(choices["stats"][stat], "Bought"))
    rating(sheet, "size", plus(race["size"], race["name"]) if race else note("Set by your race"))
    rating(sheet, "skill_rank_maximum", sheet.stats["smarts"])


def pools(sheet: Worksheet, job: Values | None, house: Values, neuracore: bool) -> None:
    stat = sheet.stats
    rating(sheet, "health", stat[house["health_stat"]], job_bonus(job, "health"))
    rating(sheet, "mana", stat["hokum"], job_bonus(job, "mana"))
    rating(sheet, "strain", stat["panache"], job_bonus(job, "strain"))
    rating(sheet, "barrier", note("A shield that is damaged before Health. Starts at 0"))
    if neuracore:
        rating(sheet, "ram", note("A NeuraCore is installed"), stat["smarts"])
    else:
        rating(sheet, "ram", note("Install a NeuraCore for R.A.M. equal to your Smarts"))
    rating(sheet, "grit_points", stat["grit"])
    rating(sheet, "wyrd_points", stat["wyrd"])


def job_bonus(job: Values | None, pool: str) -> Term:
    return plus(job[pool], job["name"]) if job else note("Your job adds to this")


def actions(sheet: Worksheet) -> None:
    stat = sheet.stats
    one_for_every_five = (divided_by(5, "One for every 5"), ROUND_DOWN)
    initiative = rating(sheet, "initiative", stat["agility"], stat["smarts"])
    rating(sheet, "action_points", initiative, *one_for_every_five, plus(1, "Everyone gets one"))
    reaction = rating(sheet, "reaction", stat["intuition"], stat["wits"])
    rating(sheet, "quick_action_points", reaction, *one_for_every_five, at_least(1))
    rating(sheet, "speed", stat["brawn"], stat["agility"], minus(stat["size"].value, "Size"))


def defences(sheet: Worksheet) -> None:
    stat = sheet.stats
    evasion = rating(sheet, "evasion", stat["agility"], stat["intuition"])
    rating(sheet, "defence", plus(15, "Base"), evasion, minus(stat["size"].value, "Size"))
    rating(sheet, "ego", plus(10, "Base"), stat["panache"], stat["wits"])
    rating(sheet, "armour", note("Comes off Meat damage. Starts at 0"))
    rating(sheet, "ward", note("Comes off Magic damage"), stat["smarts"], stat["panache"])


def saves(sheet: Worksheet) -> None:
    stat = sheet.stats
    rating(sheet, "fortitude_save", stat["brawn"], times(2, "Doubled"))
    rating(sheet, "reflex_save", stat["agility"], stat["wits"])
    rating(sheet, "will_save", stat["smarts"], stat["panache"])
    rating(sheet, "insight_save", stat["wits"], stat["intuition"])


def bearing(sheet: Worksheet) -> None:
    stat = sheet.stats
    presence = rating(sheet, "presence", stat["panache"], stat["intuition"])
    rating(sheet, "swagger", presence)


def hardpoints(sheet: Worksheet, in_use: Number) -> None:
    stat = sheet.stats
    available = rating(sheet, "hardpoints", stat["brawn"], stat["panache"])
    sheet.budget("hardpoints", "Hardpoints", available, at_least(0))
    sheet.word(
        "physiology",
        "Physiology",
        "technological" if in_use >= tables.TECHNOLOGICAL_AT else "biological",
        f"Hardpoints in use: {in_use}. At {tables.TECHNOLOGICAL_AT} the body is Technological",
    )
