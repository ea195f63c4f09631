"""Undo, from the pause menu or the end of a game."""

from starkeeper import Flow
from starkeeper.flow import Exit
from starkeeper.language import t
from starkeeper.runtime.saved_game import SavedGame
from starkeeper.ui.menu import confirm, notice
from starkeeper.ui.play.session import PLAY_ON, Session


def undo(session: Session) -> "Flow[Exit]":
    if (yield from may_undo(session.play.saved)):
        yield from take_back(session)
    return PLAY_ON


def may_undo(saved: SavedGame) -> "Flow[bool]":
    """Ask if something hidden came out."""
    if not saved.can_undo():
        yield from notice(t("Undo"), t("Nobody has made a choice that can be taken back."))
        return False
    words = t("Something hidden has been seen since then. It will come up the same again.")
    return not saved.undo_reveals() or (yield from confirm(t("Undo?"), words, t("Undo anyway")))


def take_back(session: Session) -> "Flow[None]":
    """Go back, and say what to put back on the table."""
    saved = session.play.saved
    notices = yield from _rewind(session)
    # The notices first: they count only once the moves are gone.
    saved.save.store_progress(saved.count, 0, notices)
    saved.forget_undone()
    yield from put_back(session, notices)


def put_back(session: Session, notices: list[str]) -> "Flow[None]":
    session.announced = True
    for words in notices:
        yield from notice(t("Put back"), words, t("Done"))
    if notices:
        session.play.saved.save.store_progress(session.play.saved.count)


def _rewind(session: Session) -> "Flow[list[str]]":
    saved = session.play.saved
    undone, step = saved.game, session.play.step
    yield from saved.rewind()
    play = session.renew(saved)
    play.undone_step = step
    return play.put_back(undone)
