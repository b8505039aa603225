"""A character's pages, partials and files, new and veteran."""

import itertools
from dataclasses import replace
from typing import NamedTuple

from campaigns.characters import approval, portraits, saving
from systems import registry
from systems.dice import Dice
from systems.forms import new_id
from systems.undo import Trail
from tests.benchmarks.bench import PAGE, POLL, SHEET, SPEND, forget
from tests.benchmarks.scenes import GAMES
from tests.campaigns.characters.test_editing import picture
from tests.conftest import address
from tests.veterans import seat_draft


class Spend(NamedTuple):
    step: str
    # "*" stands for the last row of a list.
    path: str
    values: tuple[str, ...] | str


# One that moves derived stats, and one on the game's longest list.
SPENDS = {
    "west": [Spend("traits", "traits.fortitude", "23"), Spend("skills", "skills.*.level", "12")],
    "matrix": [
        Spend("attributes", "attributes.size", "34"),
        Spend("skills", "skills.*.level", "12"),
    ],
    "cyberfantasy": [
        Spend("stats", "stats.agility", "45"),
        Spend("skills", "skills.*.ranks", "12"),
    ],
    "t13": [
        Spend("facets", "facets.awe_jeer", "12"),
        Spend("handicaps", "proficiencies.*.facet", ("awe", "key")),
    ],
    "lifepath": [
        Spend("life", "plan.until", ("85", "86")),
        Spend("life", "plan.study.*.skill", ("Cooking", "Climbing")),
    ],
}
MOVES = {
    "west": ("damage", "amount=1&kind=physical"),
    "matrix": ("damage", "amount=1&who=body"),
    "cyberfantasy": ("damage", "amount=30&kind=meat"),
    "t13": ("mark", "track=distract&amount=1"),
    "lifepath": ("test", "skill=skill:climbing"),
}


def run(bench):
    for game, age in itertools.product(GAMES, ("new", "veteran")):
        tag = f"{game.key}, {age}"
        bench.report.heading(f"{game.title}, {age}")
        played = bench.scenes.character(game, age)
        drafted = played if age == "veteran" else bench.scenes.character(game, age, approved=False)
        spends(bench, tag, drafted)
        play(bench, tag, played)
        sheets(bench, tag, played, drafted)
        other_pages(bench, tag, played)
    a_year_at_80(bench)


def edit(bench, name, character, where, fields, prepare=lambda: None, **targets):
    def catch_up():
        prepare()
        character.refresh_from_db(fields=["version"])

    def post():
        return bench.scenes.as_player(where, fields() | {"seen": character.version})

    bench.time(name, post, catch_up, **targets)


def spends(bench, tag, character):
    def spend(name, step, path, values, prepare=lambda: None, **targets):
        if "*" in path:
            path = path.replace("*", character.draft.get(path.partition(".*")[0])[-1]["id"])
        edits = itertools.cycle({"verb": "set", "path": path, "value": value} for value in values)
        where = address("spend", character, step)
        edit(bench, f"{name}: {tag}", character, where, edits.__next__, prepare, **targets)

    on_stats, on_list = SPENDS[character.system]
    spend("spend", *on_stats, **SPEND)
    spend("spend on a list", *on_list, **SPEND)
    spend("typing", "story", "description", ["Tall, and", "Tall, and quiet."], **SPEND)
    spend("first spend", *on_stats, forget)


def play(bench, tag, character):
    move, answers = MOVES[character.system]

    def fields():
        return {"verb": "move", "path": move, "value": answers, "row": new_id()}

    def heal():
        type(character).objects.filter(pk=character.pk).update(marks={})

    edit(bench, f"play action: {tag}", character, address("move", character), fields, heal, **SPEND)


def sheets(bench, tag, played, drafted):
    player = bench.scenes.as_player
    bench.get(f"sheet: {tag}", player, address("sheet", played), **SHEET)
    bench.get(f"draft sheet: {tag}", player, address("sheet", drafted) + "?of=draft", **SHEET)
    bench.first_view(f"sheet: {tag}", player, address("sheet", played), **SHEET)
    played.refresh_from_db()
    for poll, *args in [("builder_news", "story"), ("play_news",), ("character_news",)]:
        where = f"{address(poll, played, *args)}?seen={played.version}"
        bench.get(f"{poll} poll: {tag}", player, where, **POLL)
    why = f"{address('explain', played)}?stat={played.game.party_stats[0]}"
    bench.get(f"explanation: {tag}", player, why, **PAGE)
    bench.get(f"build: {tag}", player, address("build", played), **PAGE)
    for step in [*played.game.builder_steps, "review"]:
        bench.get(f"builder, {step}: {tag}", player, address("builder", played, step), **PAGE)
    longest = SPENDS[played.system][1].step
    bench.first_view(
        f"builder, {longest}: {tag}", player, address("builder", played, longest), **PAGE
    )


def other_pages(bench, tag, character):
    scenes = bench.scenes
    portraits.hang(character, portraits.develop(picture()))
    saving.save_draft(character, replace(character.approved.draft).put("history", "New."), Trail())
    number = approval.submit(character, scenes.player).number
    bench.get(f"review: {tag}", scenes.as_gm, address("review", character, number), **PAGE)
    for page in ("play", "history", "compare", "more", "desk", "rolls", "portrait"):
        bench.get(f"{page}: {tag}", scenes.as_gm, address(page, character), **PAGE)
    for file in ("export_character", "character_pdf"):
        bench.time(f"{file}: {tag}", lambda f=file: scenes.as_player(address(f, character)), runs=5)


def a_year_at_80(bench):
    game, scenes = registry.game("lifepath"), bench.scenes
    draft = game.finish(game.draft({"plan": {"until": 80}}), Dice(scenes.seed))
    skill = draft.choices["years"][-1]["lessons"][0]["skill"]
    draft = draft.put("plan", {"training": [{"skill": skill}], "study": [{"skill": "Cooking"}]})
    character = seat_draft(draft, scenes.campaign(game), scenes.player)

    def back_to_80():
        character.refresh_from_db()
        saving.save_draft(character, replace(draft), Trail())
        scenes.as_player(address("builder", character, "life"))

    where, live = address("spend", character, "life"), {"verb": "do", "path": "live"}
    edit(bench, "live a year at 80: lifepath", character, where, live.copy, back_to_80, ratio=3)
