"""What the table is told before it plays on after a power cut."""

from starkeeper import Flow
from starkeeper.flow import reading
from starkeeper.language import t
from starkeeper.ui import canvas
from starkeeper.ui.play.session import Session


def resume(session: Session) -> "Flow[None]":
    saved = session.play.saved
    if notices := saved.save.progress()[1]:
        from starkeeper.ui.play.undo import put_back

        yield from put_back(session, notices)
    elif saved.count and not saved.game.over:
        # Or the table might move its cards or pegs a second time.
        canvas.clear()
        canvas.headline(t("Welcome back"), 14)
        canvas.text(t("First, the last move again"), 64, 36, align=canvas.CENTRE)
        yield reading(1200)
