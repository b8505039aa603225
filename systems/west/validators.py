"""What makes a hero illegal."""

from systems.forms import Values
from systems.validators import check_names
from systems.west import tables
from systems.worksheet import Worksheet


def check(sheet: Worksheet, choices: Values, house: Values) -> None:
    check_names(sheet, "skills", choices["skills"], "skill")
    if not sheet.advancing:
        check_starting_skills(sheet, choices)
    if house["special_edges"]:
        for edge in tables.SIZE_TRAITS:
            check_size_edge(sheet, edge, choices)
    else:
        check_no_special_edges(sheet, choices)


def check_starting_skills(sheet: Worksheet, choices: Values) -> None:
    for skill in choices["skills"]:
        if skill["level"] > tables.HIGHEST_STARTING_SKILL:
            message = f"{skill['name'] or 'A skill'} can reach level 5 in play, but not before."
            sheet.error(f"skills.{skill['id']}.level", "starting_skill_level", message)


def natural_size(edge: str, choices: Values) -> int:
    """Size or Willpower from the chosen traits alone."""
    first, second = tables.SIZE_TRAITS[edge]
    return tables.SIZE[choices["traits"][first] + choices["traits"][second]]


def check_size_edge(sheet: Worksheet, edge: str, choices: Values) -> None:
    path, name = f"special_edges.{edge}", edge.capitalize()
    natural, steps = natural_size(edge, choices), choices["special_edges"][edge]
    if steps and natural == tables.SMALLEST_SIZE:
        traits = " or ".join(trait.capitalize() for trait in tables.SIZE_TRAITS[edge])
        sheet.error(path, "edge_on_size_5", f"{name} 5 can't take an edge. Raise {traits} first.")
    elif natural + steps > tables.LARGEST_SIZE and not sheet.was_approved(path, steps):
        sheet.error(path, "edge_past_size_8", f"{name} is {natural} already, and can't pass 8.")


def check_no_special_edges(sheet: Worksheet, choices: Values) -> None:
    for edge, name in tables.SPECIAL_EDGES.items():
        path, steps = f"special_edges.{edge}", choices["special_edges"][edge]
        if steps and not sheet.was_approved(path, steps):
            message = f"The Master has turned special edges off. Take back the one on {name}."
            sheet.error(path, "special_edges_off", message)
    if not any(choices["special_edges"].values()):
        sheet.hide("special_edges")
