import statistics
from collections import Counter, defaultdict

import pytest

from systems import paths
from systems.dice import Dice, Throw
from systems.lifepath.apps import game
from systems.lifepath.life import Life
from systems.lifepath.tables import PERIODS
from systems.lifepath.world import World, referral

HOUSE = game.default_house_rules
LIVES = 10_000


def test_each_of_fourteen_professions_has_ten_skills_of_its_own_and_a_referral():
    assert len(HOUSE["professions"]) == 14
    for row in HOUSE["professions"]:
        kinds = Counter(bool(referral(entry)) for entry in set(row["entries"]))
        assert kinds[False] >= 10
        assert kinds[True] >= 1


def test_training_beats_study_and_gains_shrink_as_a_skill_grows():
    def average(way, percent, months):
        throw = Throw.parse(World(HOUSE).experience(way, percent, months) or "0")
        return throw.lowest + throw.highest

    for months in PERIODS:
        trained, studied = (
            [average(way, p, months) for p in range(101)] for way in ("training", "study")
        )
        assert trained == sorted(trained, reverse=True)
        assert studied == sorted(studied, reverse=True)
        assert all(t > s or t == s == 0 for t, s in zip(trained, studied, strict=True))


def test_ten_thousand_lives_to_thirty():
    blank, found = game.draft({"name": "A life"}), defaultdict(list)
    for seed in range(LIVES):
        draft = game.finish(blank, Dice(seed))
        working = [year for year in draft.choices["years"] if year["profession"]]
        skills = [stat for key, stat in draft.sheet.stats.items() if key.startswith("skill:")]
        found["qualified"].append(working[3]["rank"] >= 1)
        found["rank"].append(Life(draft.choices, HOUSE).rank)
        # Before the sheet's own ceiling of 100.
        found["best"].append(
            max(sum(t.amount for t in s.terms if t.operation == "+") for s in skills)
        )
    assert statistics.mean(found["qualified"]) > 0.95
    assert 3 <= statistics.median(found["rank"]) <= 5
    assert 60 <= statistics.median(found["best"]) <= 85
    assert max(found["best"]) <= 100


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("talents.r2.low", 81, "gap before “Handyman”, at 80"),
        ("talents.r2.low", 79, "“Handyman” overlaps “None” at 79"),
        ("training.r6.high", 99, "gap after “from 90”"),
        ("skin.r6.modifier", 9, "Eyes: there is a gap after “Dark brown”"),
        ("general_tables.r5.entries", ["(Everyday)"], "make a loop: "),
        (
            "general_tables.r1.entries",
            ["Jousting"],
            "Combat, entry 1: “Jousting” is an unknown skill",
        ),
        ("general_tables.r1.entries", ["(Navy)"], "“(Navy)” is an unknown table"),
        ("professions.r1.entries", ["Research"], "Academic: there is a gap"),
        ("families.r1.name", "Pirate", "“Pirate” isn't a profession"),
        ("leaving_home", "2d6", "between 15 and 89"),
    ],
)
def test_a_broken_table_is_refused_with_its_row_named(path, value, cause):
    errors = game.judge_house_rules(paths.put(HOUSE, path, value)).errors
    assert cause in errors[0].message
