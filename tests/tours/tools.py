def tour_dice(hands):
    hands.choose("Dice")
    hands.shot("dice-ready")
    for die, count, shot in (
        ("Coin", 1, "dice-coin"),
        ("d6", 3, "dice"),
        ("d6", 10, "dice-many"),
        ("d100", 10, "dice-d100"),
        ("Rocket Race", None, "dice-race"),
        ("StarTaxi", None, "dice-taxi"),
    ):
        hands.press("next")
        hands.choose("Die", die)
        if count:
            hands.choose("How many", str(count))
        if count == 3:
            hands.choose("Modifier")
            hands.press("next", 2)
            hands.shot("dice-modifier")
            hands.press("ok")
            hands.shot("dice-change")
        hands.choose("Done")
        hands.press("ok", 2)
        hands.shot(shot)
    hands.press("prev")
    hands.shot("dice-last-rolls")
    hands.back()
    hands.back()


def tour_scorepad(hands):
    hands.new_game("scorepad", players=["person"] * 3)
    for turn in range(24):
        hands.press("ok")
        hands.press("prev" if turn % 7 == 3 else "next", 1 + turn * 5 % 7)
        if turn == 20:
            hands.shot("scorepad-entry")
        hands.press("ok")
    hands.shot("scorepad")
    hands.pause("Past entries")
    hands.press("next", 2)
    hands.shot("scorepad-entries")
    hands.press("ok")
    hands.hold("next", 2500)
    hands.press("ok")
    hands.pause("Standings")
    hands.shot("standings")
    hands.back()
    hands.choose("How to play")
    hands.shot("how-to-play")
    hands.press("ok", 3)
    hands.choose("End the game")
    hands.shot("end-the-game")
    hands.choose("End it")
    hands.finish()
    hands.choose("Results")
    hands.shot("results")
    hands.choose("Scorepad")
    hands.shot("results-game")
    hands.back()
    hands.choose("Wins by player")
    hands.shot("results-wins")
    hands.back()
    hands.back()


def tour_setup_and_settings(hands):
    hands.shot("home")
    hands.choose("Rocket Race")
    hands.shot("lobby")
    hands.choose("New game")
    if hands.shows("Replace it"):
        hands.choose("Replace it")
    hands.shot("new-game")
    hands.choose("\x10")
    hands.shot("player")
    hands.choose("Change name")
    hands.shot("names")
    hands.choose("Type a new name")
    for steps in (0, 3, -3):
        hands.press("next" if steps > 0 else "prev", abs(steps))
        hands.press("ok")
    hands.press("prev")
    hands.shot("typing")
    hands.press("ok")
    hands.expect("Ada")
    hands.choose("House rules")
    hands.shot("house-rules")
    hands.choose("Done", "Start")
    hands.shot("who-starts")
    hands.choose("Draw lots")
    hands.shot("starter")
    hands.back()
    hands.choose("\x10", "Change name", "Red")
    hands.back()
    hands.back()

    hands.choose("Settings")
    hands.shot("settings")
    hands.choose("Panel type")
    hands.shot("panel-type")
    hands.back()
    hands.choose("Self-test")
    hands.shot("self-test-buttons")
    for button in hands.device.profile.buttons:
        hands.press(button)
    hands.wait(500)
    hands.shot("self-test")
    hands.back()
    hands.back()
