"""The running device's parts, for the few screens that ask about them. `app.run` sets them."""

from starkeeper import TYPE_CHECKING

if TYPE_CHECKING:
    from starkeeper.hardware.buttons import Buttons
    from starkeeper.hardware.panel import Panel
    from starkeeper.hardware.power import Power

buttons: "Buttons"
panel: "Panel"
power: "Power"

rolls: list[str] = []  # the dice's last ten, kept here while their module is not loaded
