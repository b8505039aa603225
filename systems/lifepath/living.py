"""Living a year, or a stretch of downtime, by the player's plan."""

from dataclasses import replace

from django.core.exceptions import ValidationError

from systems import paths
from systems.dice import Dice
from systems.forms import Values
from systems.game import Draft
from systems.lifepath import tables
from systems.lifepath.learning import Learner, percentage
from systems.lifepath.life import Life
from systems.lifepath.tables import YEAR, stat_key

Periods = list[tuple[str, int]]


class ChoiceNeeded(ValidationError):
    """The life can't go on until the player decides something. Raised before any die falls."""


class Living:
    def __init__(self, draft: Draft, dice: Dice) -> None:
        self.start, self.dice, self.house = draft, dice, draft.house_rules
        self.life = Life(draft.choices | {"years": list(draft.choices["years"])}, self.house)
        if self.life.stage in ("statistics", "origins"):
            raise ValidationError("Roll your birth and your family first.")
        for error in draft.sheet.errors:
            if error.field.startswith("plan.") and error.rule != "unfinished_life":
                raise ValidationError(error.message)
        self.learner = Learner(self.life, draft.sheet, dice)

    @property
    def draft(self) -> Draft:
        return replace(self.start, choices=self.life.choices)

    def put(self, path: str, value: object) -> None:
        self.life.choices = paths.put(self.life.choices, path, value)

    def live(self, months: int = YEAR, *, downtime: bool = False) -> None:
        life = self.life
        if life.stage == "crossroads":
            raise ChoiceNeeded("Choose a branch first.")
        if len(life.years) >= tables.MOST_YEARS:
            raise ValidationError(f"A life holds at most {tables.MOST_YEARS} entries.")
        year = {
            "id": self.fresh_id(), "age": life.age, "months": months, "downtime": downtime,
            "profession": "", "career": "", "rank": 0, "lessons": [], "leave": "",
            "promotion": None, "chance": None, "promoted": False,
        }  # fmt: skip
        if life.stage == "childhood":
            self.childhood(year)
        else:
            self.work(year)

    def fresh_id(self) -> str:
        taken = {year["id"] for year in self.life.years}
        return next(
            f"y{n}" for n in range(len(taken) + 1, 2 * len(taken) + 2) if f"y{n}" not in taken
        )

    def childhood(self, year: Values) -> None:
        life = self.life
        skill = self.known(life.plan["childhood"], "Choose what to spend this year on.")
        way = (
            "training"
            if skill in life.world.own_skills(life.choices["origins"]["family"])
            else "study"
        )
        year["lessons"].append(self.learner.lesson(year, skill, way, year["months"]))
        life.years.append(year)

    def work(self, year: Values) -> None:
        profession = self.take_post(year)
        self.study_periods(year)
        training = self.planned_training(year, profession)
        for key in ("change", "outside"):
            self.put(f"plan.{key}", self.start.game.default_choices["plan"][key])
        self.life.years.append(year)
        if not training:
            dice = self.house["rank_dice"][f"rank_{year['rank']}"]
            entry = self.learner.roll_entry(
                profession["name"], dice, f"years.{year['id']}.lessons.l1"
            )
            branches = self.life.world.cascades.get(entry.casefold())
            if branches and self.house["branches"] == "picked":
                self.put("crossroads", {"name": entry, "branches": branches})
                self.put("plan.branch", "")
                return
            training = [(self.learner.roll_branch(entry), year["months"])]
        self.complete(training)

    def take_post(self, year: Values) -> Values:
        """Fill in the year's profession, career and rank, and give the profession's row."""
        life, change = self.life, self.life.plan["change"]
        changing = life.profession and change["profession"].casefold() not in (
            "",
            life.profession.casefold(),
        )
        chosen = change if changing else life.years[-1] if life.profession else life.plan
        if not (profession := life.world.professions.get(chosen["profession"].casefold())):
            raise ChoiceNeeded("Choose a profession that this campaign has.")
        qualified = self.learner.percent(profession["initial_skill"]) >= tables.QUALIFIED
        rank = max(int(qualified), change["rank"]) if changing else life.rank
        year |= {"profession": profession["name"], "career": chosen["career"], "rank": rank}
        if changing:
            year["leave"] = (
                f"changed from {life.profession} to {profession['name']}, at Rank {rank}."
            )
        return profession

    def planned_training(self, year: Values, profession: Values) -> Periods:
        """Empty where the skill is to be rolled."""
        life, outside = self.life, self.life.plan["outside"]
        if outside["skill"] and life.profession:
            skill = self.known(outside["skill"], "")
            teacher = (
                f", taught by {self.teacher(outside['teacher'], skill)}"
                if outside["teacher"] and year["downtime"]
                else ""
            )
            year["leave"] = (
                f"{year['leave']} trained {skill} outside the profession{teacher}.".strip()[:400]
            )
            return [(skill, year["months"])]
        if not year["rank"]:
            return [(profession["initial_skill"], year["months"])]
        if year["rank"] < tables.CHOOSING_RANK:
            return []
        if not (periods := self.periods(life.plan["training"], year)):
            if year["leave"]:
                return [(profession["initial_skill"], year["months"])]
            raise ChoiceNeeded("At this rank you choose what to train.")
        trainable = life.trainable(profession["name"])
        for skill, _ in periods:
            if skill not in trainable:
                raise ChoiceNeeded(f"{profession['name']} doesn't reach {skill}. Choose another.")
        return periods

    def study_periods(self, year: Values) -> Periods:
        return self.periods(self.life.plan["study"], year) if self.house["use"]["study"] else []

    def periods(self, rows: list[Values], year: Values) -> Periods:
        chosen = [(self.known(row["skill"], ""), row["months"]) for row in rows if row["skill"]]
        if len(chosen) == 1:
            return [(chosen[0][0], min(chosen[0][1], year["months"]))]
        if sum(months for _, months in chosen) > year["months"]:
            raise ChoiceNeeded(f"Your plan splits more than the {year['months']} months at hand.")
        return chosen

    def known(self, skill: str, if_blank: str) -> str:
        if not self.life.can_learn(skill):
            raise ChoiceNeeded(f"{skill} can't be learnt in this campaign." if skill else if_blank)
        return skill

    def teacher(self, name: str, skill: str) -> str:
        for sheet in self.start.party():
            stat = sheet.stats.get(stat_key(skill))
            if sheet.name.casefold() == name.casefold() and stat and stat.value >= tables.CAN_TEACH:
                return sheet.name
        raise ChoiceNeeded(f"Nobody called {name} has an approved {tables.CAN_TEACH}% in {skill}.")

    def take_branch(self, branch: str) -> None:
        if self.life.stage != "crossroads":
            raise ValidationError("There is no branch to choose.")
        if branch not in self.life.choices["crossroads"]["branches"]:
            raise ChoiceNeeded("Choose a branch first.")
        self.put("crossroads", {"name": "", "branches": []})
        self.complete([(branch, self.life.years[-1]["months"])])

    def complete(self, training: Periods) -> None:
        """The rest of the year that has been begun: training, study, then promotion."""
        year = self.life.years[-1] = self.life.years[-1] | {"lessons": []}
        for way, periods in (("training", training), ("study", self.study_periods(year))):
            for skill, months in periods:
                year["lessons"].append(self.learner.lesson(year, skill, way, months))
        profession = self.life.world.professions.get(year["profession"].casefold())
        year_ends = not year["downtime"] or self.life.downtime % YEAR < year["months"]
        if not year["rank"]:
            year["promoted"] = bool(
                profession and self.learner.percent(profession["initial_skill"]) >= tables.QUALIFIED
            )
        elif year_ends and year["rank"] < tables.TOP_RANK and self.life.plan["promotion"]:
            self.try_for_promotion(year)

    def try_for_promotion(self, year: Values) -> None:
        rule = self.house["promotion"]
        chance = percentage(self.learner.level[rule["statistic"]] + rule[f"rank_{year['rank']}"])
        roll = self.dice.roll("1d100", f"Promotion, {chance}%", f"years.{year['id']}.promotion")
        year |= {"promotion": roll.total, "chance": chance, "promoted": roll.total <= chance}
        self.dice.means(f"Rank {year['rank'] + 1}" if year["promoted"] else "Passed over")
