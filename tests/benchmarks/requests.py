"""Every page, partial and file, against the floor."""

import itertools
from dataclasses import replace

from django.urls import reverse

from campaigns import house_rules
from campaigns.characters import approval, saving
from campaigns.files import exporting, reading
from systems import registry
from systems.dice import Dice
from systems.forms import new_id
from systems.undo import Trail
from tests.benchmarks.measuring import measure
from tests.veterans import seat_draft

# For each game: the step, the choice that a spend flips, a move in play, and a house rule.
SPENDS = {
    "west": ("traits", "traits.fortitude", "23", "damage", "amount=1&kind=physical", "points"),
    "matrix": (
        "attributes",
        "attributes.size",
        "34",
        "damage",
        "amount=1&who=body",
        "skill_points",
    ),
    "cyberfantasy": (
        "stats",
        "stats.agility",
        "45",
        "damage",
        "amount=30&kind=meat",
        "stat_points",
    ),
    "t13": ("facets", "facets.awe_jeer", "12", "mark", "track=distract&amount=1", "chi"),
    "lifepath": ("life", "plan.study.r1.months", "56", "test", "skill=skill:climbing", "oldest"),
}
SPEND = {"ratio": 2, "ratio_95": 4, "queries": 6, "kb": 3}
CHARACTER_PAGES = ("play", "history", "compare", "more", "review", "desk", "rolls")
CAMPAIGN_PAGES = (
    "numbers",
    "people",
    "award",
    "print_options",
    "rules",
    "campaign_settings",
    "add_character",
    "table",
)


class Bench:
    def __init__(self, scenes, report, runs):
        self.scenes, self.report, self.runs, self.timings = scenes, report, runs, {}

    def time(self, name, call, prepare=lambda: None, **targets):
        if self.report.wants(name):
            self.timings[name] = measure(call, self.scenes.floor, self.runs, prepare)
            self.report.request(name, self.timings[name], **targets)

    def get(self, name, caller, address, **targets):
        self.time(name, lambda: caller(address), **targets)

    def edit(self, name, character, address, fields, prepare=lambda: None, **targets):
        def catch_up():
            prepare()
            character.refresh_from_db(fields=["version"])

        def post():
            return self.scenes.as_player(address, fields() | {"seen": character.version})

        self.time(name, post, catch_up, **targets)

    def character(self, game, age):
        scenes, tag = self.scenes, f"{game.key}, {age}"
        step, path, values, move, answers, _ = SPENDS[game.key]
        played = scenes.character(game, age)
        drafted = played if age == "veteran" else scenes.character(game, age, approved=False)
        flips, pk = itertools.cycle(values), played.pk

        def spend():
            return {"verb": "set", "path": path, "value": next(flips)}

        def make_move():
            return {"verb": "move", "path": move, "value": answers, "row": new_id()}

        def heal():
            type(played).objects.filter(pk=pk).update(marks={})

        self.edit(
            f"spend: {tag}", drafted, reverse("spend", args=[drafted.pk, step]), spend, **SPEND
        )
        self.edit(
            f"play action: {tag}", played, reverse("move", args=[pk]), make_move, heal, **SPEND
        )
        self.get(
            f"sheet: {tag}", scenes.as_player, reverse("sheet", args=[pk]), ratio=3, queries=10
        )
        self.get(
            f"draft sheet: {tag}",
            scenes.as_player,
            reverse("sheet", args=[drafted.pk]) + "?of=draft",
            ratio=3,
            queries=10,
        )
        played.refresh_from_db()
        seen = f"?seen={played.version}"
        self.get(
            f"builder poll: {tag}",
            scenes.as_player,
            reverse("builder_news", args=[pk, step]) + seen,
            ratio=1,
        )
        self.get(
            f"sheet poll: {tag}",
            scenes.as_player,
            reverse("character_news", args=[pk]) + seen,
            ratio=1,
        )
        why = f"{reverse('explain', args=[pk])}?stat={game.party_stats[0]}"
        self.get(f"explanation: {tag}", scenes.as_player, why, ratio=6)
        for key in [*game.builder_steps, "review"]:
            self.get(
                f"builder, {key}: {tag}",
                scenes.as_player,
                reverse("builder", args=[pk, key]),
                ratio=6,
            )
        saving.save_draft(played, played.draft.put("description", "Changed."), Trail())
        number = approval.submit(played, scenes.player).number if played.draft.sheet.legal else None
        for page in CHARACTER_PAGES:
            args = [pk, number] if page == "review" and number else [pk]
            self.get(f"{page}: {tag}", scenes.as_gm, reverse(page, args=args), ratio=6)
        for file in ("export_character", "character_pdf"):
            self.get(f"{file}: {tag}", scenes.as_player, reverse(file, args=[pk]))

    def a_year_at_80(self):
        game, scenes = registry.game("lifepath"), self.scenes
        draft = game.finish(game.draft({"plan": {"until": 80}}), Dice(scenes.seed))
        plan = {
            "training": [{"skill": draft.choices["years"][-1]["lessons"][0]["skill"]}],
            "study": [{"skill": "Cooking"}],
        }
        draft = draft.put("plan", plan)
        character = seat_draft(draft, scenes.campaign(game), scenes.player)
        address = reverse("builder", args=[character.pk, "life"])

        def back_to_80():
            character.refresh_from_db()
            saving.save_draft(character, replace(draft), Trail())
            scenes.as_player(address)

        fields = {"verb": "do", "path": "live"}
        self.edit(
            "live a year at 80: lifepath",
            character,
            f"{address}edit/",
            lambda: fields,
            back_to_80,
            ratio=3,
        )

    def campaign(self, game, size):
        scenes, tag = self.scenes, f"{game.key}, {size}"
        campaign = scenes.party(game, size)
        pk, small = campaign.pk, size <= 30
        self.get(
            f"campaign: {tag}",
            scenes.as_gm,
            reverse("campaign", args=[pk]),
            ratio=4 if small else 6,
            queries=10,
        )
        campaign.refresh_from_db()
        self.get(
            f"campaign poll: {tag}",
            scenes.as_gm,
            f"{reverse('campaign_news', args=[pk])}?seen={campaign.news}",
            ratio=1,
        )
        rule = SPENDS[game.key][-1]
        house_rules.propose(campaign, campaign.house_rules | {rule: campaign.house_rules[rule] + 1})
        for page in (*CAMPAIGN_PAGES, "preview_rules", "apply_rules"):
            self.get(f"{page}: {tag}", scenes.as_gm, reverse(page, args=[pk]), ratio=6)
        self.get(f"export_party: {tag}", scenes.as_gm, reverse("export_party", args=[pk, "xlsx"]))
        self.get(f"export_campaign: {tag}", scenes.as_gm, reverse("export_campaign", args=[pk]))
        for key in game.house_steps if size == 6 else ():
            self.get(
                f"rules editor, {key}: {game.key}",
                scenes.as_gm,
                reverse("rules_editor", args=[pk, key]),
                ratio=6,
            )

    def site(self):
        """Before any campaign of 300 crowds the home page."""
        scenes, game = self.scenes, registry.game("cyberfantasy")
        campaign = scenes.party(game, 6)
        for page in ("home", "account", "new_campaign", "new_character", "import"):
            self.get(page, scenes.as_player, reverse(page), ratio=6)
        seen = scenes.as_gm(address := reverse("table_news", args=[campaign.pk]))["X-Version"]
        self.get("table poll", scenes.as_gm, f"{address}?seen={seen}", ratio=1)
        end_scene, edit = (
            reverse("table_move", args=[campaign.pk]),
            reverse("edit_rules", args=[campaign.pk, "races"]),
        )
        self.time(
            "end a scene for six",
            lambda: scenes.as_gm(end_scene, {"path": "end_scene", "row": new_id()}),
        )
        sizes = itertools.cycle("12")
        self.time(
            "edit a house rule",
            lambda: scenes.as_gm(
                edit, {"verb": "set", "path": "races.r1.size", "value": next(sizes)}
            ),
            ratio=6,
        )
        self.get(
            "export_table",
            scenes.as_gm,
            reverse("export_table", args=[campaign.pk, "catalogue", "xlsx"]),
        )
        file = exporting.of_campaign(campaign.seats.get(player=scenes.gm))
        self.time("check a campaign file of six", lambda: reading.campaign(file))

    def growth(self):
        """Ten times the data may take twelve times the time, and a page no more queries."""
        for name, large in self.timings.items():
            if name.endswith(", 300") and (small := self.timings.get(name.removesuffix("0"))):
                self.report.figure(f"growth of {name}", large.ratio / small.ratio, 12, "×")
            smaller = name.replace(", 300", ", 6").replace(", veteran", ", new")
            more = large.queries - self.timings.get(smaller, large).queries
            if more > 1 and not name.startswith("export"):
                self.report.figure(f"more queries in {name}", more, 1, "")
