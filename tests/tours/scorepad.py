from starkeeper.ui import shape

KEYPAD = "-67890 12345<"  # the cursor starts on the blank


def type_in(user, keys):
    """From the keypad, type a number and write it down."""
    for key in keys:
        steps = ("." + KEYPAD).index(key) - 1 - KEYPAD.index(" ")
        user.press("next" if steps > 0 else "prev", abs(steps))
        user.press("ok")
    user.shot("pad-keypad")
    user.press("ok")


def count(user, points):
    """Count an entry for the player under the cursor."""
    user.press("ok")
    user.press("next" if points > 0 else "prev", abs(points))
    user.press("ok")


def down(user, times=1):
    user.press("down" if user.has_arrows else "next", times)


def on_the_list(user, points):
    """Change the number under the cursor where it stands."""
    user.press("ok", not user.has_arrows)
    user.press("next" if points > 0 else "prev", abs(points))
    user.press("ok")


def delete(user, name):
    user.pause("Home")
    user.choose("Scorepad", name, "New game", "Replace it", "Delete this pad", "Delete it")
    user.go_home()


def end(user):
    user.pause("End the game", "End it")
    user.finish()


def tour_pads_darts(user):
    user.new_pad("Darts 301", 2)
    for thrown in ("180", "26", "140"):
        user.press("ok")
        type_in(user, thrown)
    user.expect("bust")
    user.pause("Past entries")
    user.press("prev", 2)
    user.shot("darts-grid")
    user.back()
    user.choose("Home", "Scorepad")
    user.shot("pads")
    user.choose("Darts 301", "Continue")
    user.press("next", 3)
    user.shot("darts-count")
    user.press("ok")
    user.expect("Finish: T")
    user.shot("darts")
    user.press("ok")
    type_in(user, "121")
    user.expect("wins with 0")
    user.finish()


def tour_pads_lives(user):
    user.new_pad("Life 40", 4)
    for points in (-3, -12, 2):
        on_the_list(user, points)
        down(user)
    user.press("ok", 2)
    user.shot("life-more")
    user.choose("From")
    user.press("next", 7)
    user.shot("life-damage", still=False)
    user.press("ok")
    user.press("ok", 2)
    user.choose("Poison")
    user.press("next", 2)
    user.press("ok")
    user.shot("life-of-four")
    user.pause("Home")

    user.new_pad("Life 20", 7)
    user.pause("Someone joins")
    user.press("ok")
    for _ in range(3):
        down(user, 3)
        on_the_list(user, -1)
    user.pause("Sort by score", "Poison")
    down(user, 2)
    on_the_list(user, 10)
    user.shot("life-of-eight")
    user.pause("Sort by seat", "Who won")
    user.shot("who-won")
    user.choose(shape(1))
    user.finish()


def tour_pads_cards(user):
    user.new_pad("Spades", 4)
    for steps in (0, 1, -3, 0, 2, 0, 1):
        user.press("next" if steps > 0 else "prev", abs(steps))
        if steps in (-3, 2):
            user.shot("spades-bids" if steps < 0 else "spades")
        user.press("ok")
    user.press("ok")
    user.expect("Hand 2", "70")
    user.pause("Past hands")
    user.shot("spades-hands")
    user.press("ok")
    user.press("next")
    user.press("ok", 2)
    user.pause("End the game", "End it")
    user.shot("team-wins")
    user.finish()

    user.new_pad("Hearts", 3)
    for points in (3, 13):
        user.press("next", points)
        user.press("ok")
    user.shot("hearts-last")
    user.press("prev")
    user.press("ok")
    user.shot("hearts-query")
    user.back()
    user.press("ok")
    user.pause("Correct a score", shape(1))
    user.press("prev")
    user.press("ok")
    user.pause("Past entries")
    user.shot("hearts-grid")
    end(user)


def tour_pads_table(user):
    """A pad of one's own with dice and a clock, then one whose dice are held."""
    user.choose("Scorepad", "New pad")
    user.type("Isle")
    user.shot("pad-scoring")
    user.choose("Dice", "2d6", "Clock", "turn timer", "Done", "Players", "4", "Start")
    user.shot("table-paused")
    user.press("ok", 3)
    down(user, 3)
    on_the_list(user, 2)
    user.press("ok")
    user.shot("table", still=False)
    user.pause("Home")
    user.choose("Scorepad", "Isle", "New game", "Replace it", "Scoring", "Clock", "off", "Entry")
    user.choose("Dice", "6d6", "Hold dice", "Done", "Teams", "All together", "Start")
    user.press("ok")
    user.press("prev")
    user.press("ok")
    user.shot("table-holding")
    user.press("next", 2)
    user.press("ok", 2)
    type_in(user, "350")
    user.expect("350")
    delete(user, "Isle")


def own_five_dice(user):
    user.choose("Scorepad", "Five dice", "Scoring", "Five dice", "Done", "Start")
    user.press("ok")
    user.choose("Twos")
    user.shot("five-dice-own")
    user.choose("6")
    end(user)
    user.choose("Scorepad", "Five dice", "Reset this pad", "Reset it")
    user.go_home()


def own_sheet(user):
    """From the home screen, make a sheet that does sums, score on it, and delete it."""
    user.choose("Scorepad", "New pad")
    user.type("Ale")
    user.choose("Kind", "a sheet", "Rows", "Add one")
    user.type("Hops")
    user.choose("Hops", "Points for each")
    user.press("next", 2)
    user.press("ok")
    user.choose("Points", "A table", "For 1")
    user.press("next", 3)
    user.press("ok")
    user.shot("sheet-table")
    user.choose("Done")
    user.shot("sheet-rows")
    user.choose("Done", "Bonuses", "Add one", "Points", "Hops")
    user.press("ok", 2)
    user.choose("Done", "Done", "Players", "4", "Start")
    user.press("ok")
    for steps in (1, 0, 0, 2, 2):
        user.press("next", steps)
        user.press("ok")
    user.press("next", 4)
    user.expect("Bonus", "10", "= 12")
    user.shot("sheet")
    delete(user, "Ale")


def tour_pads_sheets(user):
    user.new_pad("Five dice", 2)
    user.press("ok", 4)
    user.shot("five-dice-rows")
    user.press("next", 13)
    user.press("ok")
    user.pause("Score sheet")
    down(user, 3)
    user.shot("five-dice-sheet")
    user.back()
    user.choose("End the game", "End it")
    user.finish()
    own_five_dice(user)
    own_sheet(user)


def presses_life(user):
    """The cursor rests on the player before. The change commits itself."""
    user.new_pad("Life 20", 4)
    user.presses = 0
    user.press("down")
    user.press("left", 3)
    user.wait(2000)
    assert user.saved("scorepad").game.scores == [20, 17, 20, 20] and user.shows("Bear")
    return user.presses


def presses_pad_turn(user):
    user.choose(
        "Scorepad", "Plain", "Scoring", "Dice", "2d6", "Clock", "turn timer", "Done", "Start"
    )
    user.press("ok", 2)
    user.wait(5000)
    user.presses = 0
    user.press("ok")
    game = user.saved("scorepad").game
    assert (game.turn, game.rolls) == (1, 2) and user.shows("1:00") and user.offers("Next turn")
    return user.presses


def entered(user, pad, entries):
    """A new pad's scores after these entries, each of which is some keys and then OK."""
    user.new_pad(pad, 4)
    user.presses = 0
    for keys in entries:
        for key in (*keys.split(), "ok"):
            user.press(key)
    return user.saved("scorepad").game.scores


def presses_spades(user):
    scores = entered(user, "Spades", ("", "right", "left", "", "right", "", "", ""))
    assert scores == [51, 70, 51, 70] and user.shows("Hand 2")
    return user.presses


def presses_hearts(user):
    scores = entered(user, "Hearts", ("ok", "up right right right", "right right right right", ""))
    assert scores == [0, 13, 4, 9] and user.shows("Round 2")
    return user.presses


def presses_darts(user):
    user.new_pad("Darts 501", 2)
    counts = []
    for keys in ("ok down left ok", "ok down right right ok"):
        user.presses = 0
        for key in keys.split():
            user.press(key)
        counts.append(user.presses)
    assert user.saved("scorepad").game.scores == [441, 321] and user.offers("Enter")
    return max(counts)


def presses_new_pad(user):
    """The worse of another evening on the same pad, and going on to the pad that is farthest."""

    def started(pad):
        user.press("ok", 2)
        assert user.shows(shape(2)) and user.saved("scorepad").mode.title == pad
        presses = user.presses
        end(user)
        return presses

    user.new_pad("Hearts", 3)
    end(user)
    user.power_cut()
    user.presses = 0
    user.press("up", 4)
    user.press("ok")
    same = started("Hearts")
    user.presses = 0
    user.press("ok")
    user.press("down", 5)
    return max(same, started("Life 20"))
