"""The main job, from a new campaign to its printed party. `seen` is told of each sight."""


def sit_down(gm, player, owner_link, game, seen=lambda tab, sight: None):
    """From a new site to the builder, which is the player's third screen."""
    gm.goto(owner_link)
    gm.type("User name", "Morgan")
    gm.type("Password", "a long phrase")
    gm.send("Make my account")
    gm.follow("Start a campaign")
    gm.type("Campaign name", "The Dry Fork Affair")
    gm.pick("system", game)
    gm.send("Start the campaign")
    gm.send("Make an invitation")
    seen(gm, "invitation")

    player.goto(gm.get_by_label("The link").input_value())
    player.type("User name", "Sam")
    player.type("Password", "another long phrase")
    seen(player, "joining")
    player.send("Join the campaign")
    player.send("Build my character")


def gunslinger(gm, player, owner_link, name="Ada Quill", seen=lambda tab, sight: None):
    sit_down(gm, player, owner_link, "west", seen)
    build(player, name, seen)
    player.step("Review")
    player.sees("Everything is within the rules")
    player.send("Submit to the Master")

    gm.follow("Party")
    seen(gm, "queue")
    gm.follow("Review")
    gm.type("Note to the player", "Tell me who she is running from.")
    gm.send("Send back")
    player.sees("Tell me who she is running from.")
    seen(player, "sent-back")
    player.step("Traits")
    player.pick("traits.fortitude", 2)
    player.pick("traits.presence", 3)
    player.step("Story")
    player.type("History", "She printed the truth about the railroad.")
    player.step("Review")
    player.send("Submit to the Master")
    gm.follow("Review")
    gm.sees("Changed since you sent it back")
    seen(gm, "review")
    gm.send("Approve")
    player.sees("Approved", "#next-move")
    player.follow("Sheet")
    seen(player, "sheet")
    return gm.pdf_behind("Print the party")


def build(player, name, seen):
    player.type("Character's name", name)
    ranks = {"dexterity": 5, "reflexes": 4, "acuity": 3, "essence": 3, "fortitude": 3}
    for trait, rank in (ranks | {"strength": 2, "presence": 2, "knowledge": 2}).items():
        player.pick(f"traits.{trait}", rank)
    player.pick("training.dexterity", 2)
    player.sees("45 left", "#budgets")
    seen(player, "traits")
    player.step("Skills")
    for skill, level in [("Pistol", 4), ("Fast Draw", 4), ("Riding", 3), ("Bravery", 2)]:
        player.tick(player.add("skill", skill).get_by_role("radio", name=str(level)))
    player.type("Specializations", "Duels")
    seen(player, "skills")
    player.step("Edges")
    edge = player.add("sharp edge", "Dead eye")
    for scale, level in [("Magnitude", "3"), ("Uses", "2")]:
        player.tick(edge.get_by_role("radiogroup", name=scale).get_by_role("radio", name=level))
    player.press("Raise Uses", player.add("rough edge", "Hot-headed"))
    player.pick("special_edges.dodge", 1)
    player.sees("Points 0 left", "#budgets")
    with player.live_sheet():
        player.sees("2d12", "#panel")
        seen(player, "live-sheet")
