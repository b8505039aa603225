"""The one place that decides who learns a character's secrets, for every page and file."""

from django.core.exceptions import ValidationError
from msgspec.structs import replace

from campaigns.characters.access import Access
from campaigns.characters.models import Character, Dossier, Finding
from campaigns.characters.saving import record, save
from campaigns.players.models import Player
from systems.dice import Dice
from systems.sheet import Section


def dossier_on(character: Character) -> Dossier:
    return Dossier.objects.get_or_create(character=character, campaign=character.campaign)[0]


def roll_secrets(character: Character) -> None:
    """Roll those that this campaign hasn't yet. Nothing on the character shows that it did."""
    if not (character.campaign and character.game.secrets):
        return
    dossier = dossier_on(character)
    for secret in character.game.secrets:
        dice = Dice()
        if secret.key not in dossier.secrets and (text := secret.roll(character.house_rules, dice)):
            dossier.secrets[secret.key] = Finding(secret.label, text, tuple(dice.rolls))
    dossier.save()


def told(dossier: Dossier | None, *, to_gm: bool) -> list[Section]:
    """What has been revealed or, `to_gm`, what hasn't."""
    if not dossier:
        return []
    sections = [
        Section(f"secret_{key}", found.label, text=found.text)
        for key, found in dossier.secrets.items()
        if found.revealed != to_gm
    ]
    if to_gm and dossier.notes:
        sections.append(Section("gm_notes", "Notes", text=dossier.notes))
    return sections


def revealed_to(access: Access) -> list[Section]:
    character = access.character
    if not (character.game.secrets and character.campaign_id and access.is_keeper):
        return []
    dossiers = Dossier.objects.filter(character=character, campaign=character.campaign_id)
    return told(dossiers.first(), to_gm=False)


def reveal(character: Character, key: str, gm: Player) -> None:
    dossier, found = _finding(character, key)
    if not found.revealed:
        dossier.secrets[key] = replace(found, revealed=True)
        dossier.save()
        save(character)
        record(character, gm, f"revealed “{found.label}”")


def rewrite(character: Character, key: str, text: str) -> None:
    """The GM may decide a secret instead of leaving it to the dice."""
    dossier, found = _finding(character, key)
    dossier.secrets[key] = replace(found, text=text)
    dossier.save()


def write_notes(character: Character, notes: str, was: str) -> None:
    """If another GM has written since the page was loaded, both texts are kept."""
    dossier = dossier_on(character)
    clash = dossier.notes not in ("", was, notes)
    dossier.notes = (
        f"{notes}\n\nWritten at the same time elsewhere:\n{dossier.notes}" if clash else notes
    )
    dossier.save()


def _finding(character: Character, key: str) -> tuple[Dossier, Finding]:
    dossier = dossier_on(character)
    if key not in dossier.secrets:
        raise ValidationError("This character has no such secret.")
    return dossier, dossier.secrets[key]
