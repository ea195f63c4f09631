"""What the tests of the hardware share."""

from host_sim.boards import profiles
from host_sim.virtual.screen import Screen
from host_sim.virtual.standins import world
from tests.support.user import SIX, THREE

RACE = "game race; roll 3; fly 4"
C3, HELTEC = "esp32-c3-supermini", "heltec-v3"
KNOB, BUZZER = "esp32-devkit-encoder", "xiao-c3"
I2C = "sda = 21\nscl = 22"
SPI = "sck = 18\nmosi = 23\ndc = 21\ncs = 22\nreset = 19"
PADS = ("[buttons]", "[buttons]\nactive_high = true")
DARK = Screen((0,) * 128)


def variant(folder, board, *changes):
    """The path of a copy of a profile, with each (old, new) piece of its text replaced."""
    text = (profiles.BOARDS / f"{board}.toml").read_text()
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    path = folder / "own.toml"
    path.write_text(text)
    return str(path)


def knob_on_c3(folder, steps=4):
    """The C3 has no counter for an encoder. This one has no back button either."""
    buttons = (profiles.BOARDS / f"{C3}.toml").read_text().partition("[buttons]")[2]
    return variant(folder, C3, (buttons, f"\nok = 5\n[encoder]\na = 3\nb = 4\nsteps = {steps}\n"))


# A box for each kind of part. Each gives a profile's name, or writes one to this folder.
BOXES = {
    "three": lambda _: THREE,
    "four": lambda folder: variant(folder, THREE, ("ok = 33", "ok = 33\nback = 14")),
    "five": lambda folder: variant(folder, SIX, ("back = 14", "")),
    "pads": lambda folder: variant(folder, SIX, PADS),
    "encoder": lambda _: KNOB,
    "encoder-c3": knob_on_c3,
    "spi": lambda folder: variant(folder, SIX, (I2C, SPI)),
    "buzzer": lambda _: BUZZER,
}


def hold_at_boot(*keys, ms):
    def prepare(device):
        for key in keys:
            assert device.profile.keys[key] != device.profile.chip.boot, "that is download mode"
            device.set_key(key, True)
            device.set_key(key, False, ms)
        device.run(10)

    return prepare


def leave_alone(user, ms):
    """A long wait. Until its last second the chip is slow, and so has fewer turns to simulate."""
    device, end = user.device, user.device.now + ms * 1000
    usual = device.world.get("look_us", world.look_us)
    device.world["look_us"] = 60_000  # whole turns of the loop, so that it ends on time
    device.run(ms - 1000)
    device.world["look_us"] = usual
    device.run((end - device.now) / 1000)
    user.steps.append(f"wait {ms}")
    assert not device.faults()
