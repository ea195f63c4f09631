"""Ways for the monkey to the screens that no tour shows, and that random presses seldom find."""

from starkeeper.ui import shape
from tests.tours.dice import more, save_preset


def lists_of_a_sheet(user):
    user.choose("Scorepad", "New pad")
    user.type("Ale")
    user.choose("Kind", "a sheet", "Bonuses", "Add one", "Points", "Points")
    user.press("ok", 2)
    user.choose("10 in rows", "Remove it", "Done", "Rows", "Add one")
    user.type("Hops")
    user.choose("Hops", "Rename it")
    user.type("e")
    user.choose("Hopse", "Points for every")
    user.press("ok", 2)
    user.choose("Hopse", "Remove it", "Remove it", "Done", "Counters", "Add one")
    user.type("Kegs")
    user.choose("Kegs", "Remove it")


def numbers_of_a_pad(user):
    user.choose("Scorepad", "New pad")
    user.type("Ale")
    user.choose("Start at")
    user.press("ok")
    user.choose("Ends", "at the target", "Entry", "in rounds", "Usual sum", "A round has one")
    user.press("ok")
    user.choose("Clock", "turn timer", "Time")
    user.back()
    user.choose("Dice", "2d6", "Done", "Start")
    user.press("ok", 2)
    user.pause("Roll again")


def corrections_at_the_table(user):
    user.new_game("vacation", table=True)
    user.pause("The pile is")
    user.pause("Who won", "More than one")


def discoveries_at_the_table(user):
    user.new_game("probes", table=True)
    user.pause("Correct discoveries", shape(0), "Star")


def two_of_one_name(user):
    user.choose("Rocket Race", "New game, box only", shape(1), "Change name", "Type a new name")
    user.type("Fox")
    user.expect("has that name")


def a_preset_from_its_list(user):
    user.choose("Dice")
    save_preset(user)
    more(user, "Presets", "A")


def joining_a_team(user):
    user.new_pad("Spades", 4)
    user.pause("Someone joins")
    user.press("ok")


def pace_of_a_game(user):
    user.choose("Rocket Race", "New game, box only", shape(1), "Is a strong bot", "Pace")


DETOURS = (
    joining_a_team,
    pace_of_a_game,
    lists_of_a_sheet,
    numbers_of_a_pad,
    corrections_at_the_table,
    discoveries_at_the_table,
    two_of_one_name,
    a_preset_from_its_list,
)
