"""A life in words."""

from itertools import groupby

from systems.forms import Values
from systems.lifepath.life import counted, rank_after


def lesson_in_words(lesson: Values) -> str:
    if not counted(lesson):
        return f"gave up on {lesson['skill']}"
    verb = "trained" if lesson["way"] == "training" else "studied"
    return f"{verb} {lesson['skill']} " + (
        f"+{lesson['gain']}" if lesson["dice"] else "(time banked)"
    )


def deeds(year: Values) -> str:
    parts = [lesson_in_words(lesson) for lesson in year["lessons"]]
    if year["promoted"]:
        parts.append(f"rose to Rank {rank_after(year)}")
    text = ", ".join(parts)
    return f"{text[0].upper()}{text[1:]}." if text else "At a crossroads."


def post(year: Values) -> str:
    """What the character was that year."""
    if not year["profession"]:
        return "Childhood"
    downtime = f", {year['months']} months of downtime" if year["downtime"] else ""
    return f"{year['career'] or year['profession']}, Rank {year['rank']}{downtime}"


def year_in_words(year: Values) -> str:
    return f"Age {year['age']}, {post(year)}. {deeds(year)}"


def life_story(choices: Values, best_skill: str) -> str:
    origins, name = choices["origins"], choices["name"] or "This character"
    if origins["left_home"] is None:
        return ""
    family = " ".join(filter(None, [origins["status"].lower(), origins["family"]]))
    born = f"was born to {article(family)} family, and " if family else ""
    lines = [f"{name} {born}left home at {origins['left_home']}."]
    working = (year for year in choices["years"] if year["profession"])
    for place, (profession, run) in enumerate(groupby(working, lambda year: year["profession"])):
        years = list(run)
        work = (
            f"work as {article(years[-1]['career'])}"
            if years[-1]["career"]
            else f"{profession} work"
        )
        opening = f"At {years[0]['age']} they turned to" if place else "They took up"
        lines.append(f"{opening} {work}, and reached Rank {rank_after(years[-1])}.")
    if best_skill and len(lines) > 1:
        lines.append(f"Today they are known for {best_skill}.")
    return " ".join(lines)


def article(noun: str) -> str:
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"
