"""The page's installer, with Web Serial bridged to a virtual board."""

import base64
import zipfile
from contextlib import ExitStack, closing
from functools import cache

import pytest
from playwright.sync_api import expect

from host_sim import languages
from host_sim.authoring import folder, packing
from host_sim.boards import profiles
from host_sim.build import bundle
from host_sim.install import facts
from host_sim.virtual import flash_image
from host_sim.web import site
from tests.support import boot_rom, releases
from tests.support.board_states import (
    COPIED,
    FILES,
    MINE,
    S3,
    SKETCH,
    UPDATED,
    WRITTEN,
    State,
    bare,
    every_state,
    images,
)
from tests.support.browser import PATIENCE_S, serving
from tests.support.installing import installed, modules_with, with_flash
from tests.support.own_games import PIG, TRIO
from tests.support.user import SIX
from tests.support.web_serial import usb_socket
from tests.tours.race import tour_race_four

DONE = "Starkeeper is installed"
_QUESTION_OR_END = """() => document.querySelector("dialog[open] p")?.textContent
    ?? (!document.querySelector("#choices").disabled && "ended")"""
_NEXT_BOARD = """waits => {
    navigator.serial.forget();
    for (const wait of Object.entries(waits)) setFact(...wait);
}"""


class Owner:
    def __init__(self, tab, board):
        self.tab, self.page, self.board = tab, tab.page, board
        self.read = []  # each question and outcome
        self.downloads = []

    def installs(self, refusing=None):
        """Presses Install, and agrees to all but a question with these words. True if it works."""
        self.page.locator("#install").press("Enter")
        while (question := self._question()) != "ended":
            self.read.append(question)
            if not (refusing and refusing in question):
                self.page.keyboard.press("Tab")
            self.page.keyboard.press("Enter")
        self.read.append(self.page.locator("#report").inner_text())
        return DONE in self.read[-1]

    def _question(self):
        coming = self.page.wait_for_function(
            _QUESTION_OR_END, polling=25, timeout=5 * PATIENCE_S * 1000
        )
        return coming.json_value()

    def copies(self, ending):
        return [got.path() for got in self.downloads if got.suggested_filename.endswith(ending)]

    def choose_image(self, content):
        upload = {"name": "chosen.bin", "mimeType": "application/octet-stream", "buffer": content}
        self.page.locator("#image").set_input_files(upload)


class Tab:
    """The page, on a site of its own that has these modules and an image for every chip."""

    def __init__(self, stack, chromium, modules, games=()):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(bundle, "_modules", lambda: modules)
            files = site.build({chip: boot_rom.firmware(chip) for chip in facts.CHIPS}, games)
        settable = files["facts.js"].replace(b"export const", b"export let")
        settable += b"window.setFact = (name, value) => eval(`${name} = value`);"
        self.host = stack.enter_context(serving(files | {"facts.js": settable}))
        self.page = stack.enter_context(chromium.new_context(service_workers="block")).new_page()
        self.usb = stack.enter_context(usb_socket(self.page))
        self.owner, self.faults, self.is_as_new = None, [], False
        self.page.on("download", lambda download: self.owner.downloads.append(download))
        self.page.on("pageerror", lambda error: self.faults.append(error))

    def hand_to(self, owner, state):
        self.owner, self.usb.board = owner, owner.board
        if not self.is_as_new or self.page.evaluate("document.querySelector('#choices').disabled"):
            self.page.set_viewport_size({"width": 320, "height": 240})  # drawing costs the most
            self.page.goto(self.host.url + "install.html")
            self.page.add_style_tag(content="progress { appearance: none }")  # it then keeps still
        self.is_as_new = not (state.image or state.rom.get("noisy"))  # the page remembers those
        waits = {name: seconds for name, seconds in vars(facts).items() if name.endswith("_WAIT")}
        waits |= state.waits | ({"START_WAIT": 1.5} if state.stays_silent else {})
        self.page.evaluate(_NEXT_BOARD, waits)
        self.page.locator("#board").select_option(state.profile)


@pytest.fixture(scope="module")
def tabs(chromium):
    """tabs(archive_kb) is shared, since opening one costs more than most installs do."""
    with ExitStack() as stack:
        yield cache(lambda archive_kb: Tab(stack, chromium, modules_with(archive_kb)))


@pytest.fixture
def plug_in(tabs, micropython, tmp_path, monkeypatch):
    """plug_in(state) gives the page a board in that state on its one port."""
    with ExitStack() as stack:

        def plug(state):
            tab = tabs(state.archive_kb)
            monkeypatch.setattr(bundle, "_modules", lambda: modules_with(state.archive_kb))
            board = stack.enter_context(closing(state.plug_in(micropython, tmp_path)))
            tab.hand_to(Owner(tab, board), state)
            stack.callback(lambda: tab.faults and pytest.fail(str(tab.faults.pop())))
            return tab.owner

        yield plug


@every_state
def test_the_page(plug_in, state):
    owner = plug_in(state)
    board = owner.board
    if state.image:
        owner.choose_image(state.image)
    succeeded = owner.installs()
    if state.hiccup and not succeeded:
        assert state.hiccup in owner.read[-1]
        board.press_reset()
        succeeded = owner.installs()
    flashes = [path.read_bytes() for path in owner.copies(".bin")]
    archives = map(zipfile.ZipFile, owner.copies(".zip"))
    sources = {path: archive.read(path) for archive in archives for path in archive.namelist()}
    said = "\n".join(owner.read)
    state.check(board, succeeded, said, flashes, sources)
    assert not any(name in said for name in profiles.names())
    assert owner.page.evaluate("navigator.serial.resetsByClosing") == 0
    assert board.rom.stopped_watchdog == (state.native_usb and board.rom.connections > 0)


@pytest.mark.soak_only
def test_what_the_page_puts_on_a_blank_board_plays(plug_in, simulate):
    owner = plug_in(bare("", WRITTEN, archive_kb=None, blocks=flash_image.BLOCKS))
    assert owner.installs()
    image = owner.board.image.read_bytes()
    tour_race_four(simulate(SIX, prepare=with_flash(image)))


@pytest.mark.soak_only
@pytest.mark.parametrize("release", releases.RELEASES)
def test_an_install_over_a_full_box_can_be_cut_at_every_write(plug_in, release):
    box = releases.full(release)
    owner = plug_in(State("", UPDATED, files=box.files, blocks=flash_image.BLOCKS, archive_kb=None))

    def install():
        assert owner.installs() and "wiring" not in "".join(owner.read)

    releases.cut_the_install(box, owner.board, install, share=1.0, repairs=1)


def test_the_page_judges_images_as_flash_does(plug_in):
    page = plug_in(bare("", WRITTEN)).page
    judge = """async ([chip, encoded]) => {
        const [{ checkImage }, { CHIPS }, { fromBase64 }] = await Promise.all(
            ["./install/image.js", "facts", "./files.js"].map((name) => import(name)));
        const verdict = (image) => checkImage(fromBase64(image), "x", CHIPS[chip]);
        return Promise.all(encoded.map((image) => verdict(image).then(() => null, String)));
    }"""
    for chip in ("esp32", "esp32c3"):
        contents, faults = zip(*images(chip))
        verdicts = page.evaluate(judge, [chip, [base64.b64encode(c).decode() for c in contents]])
        for verdict, fault in zip(verdicts, faults, strict=True):
            assert facts.REFUSALS[fault].format(source="x") in verdict if fault else not verdict


@pytest.mark.parametrize("kept", [{}, {"data/place": b"old"}], ids=["new", "in use"])
def test_only_a_new_box_gets_the_browsers_language(plug_in, kept):
    owner = plug_in(State("", UPDATED, files=kept))
    owner.tab.is_as_new = False
    owner.page.evaluate("Object.defineProperty(navigator, 'languages', { value: ['de-AT'] })")
    assert owner.installs()
    preset = {"data/settings": languages.preset({}, "de")["data/settings"]}
    assert owner.board.files() == installed() | (kept or preset)
    assert ("It speaks German" in owner.read[-1]) == (not kept)


def test_a_no_to_any_question_about_files_changes_nothing(plug_in):
    theirs = {"main.py": MINE, bundle.BOARD_FILE: b"BOARD = 'mine'"}
    owner = plug_in(State("", UPDATED, files=FILES | theirs))
    for question in ("kept as main.py.1.bak", "wiring of its own", "You get a copy first"):
        assert not owner.installs(refusing=question) and "nothing was changed" in owner.read[-1]
    assert owner.board.files() == FILES | theirs


def test_with_a_copy_in_hand_the_owner_can_still_say_no_to_erasing(plug_in):
    owner = plug_in(bare("", COPIED, program=SKETCH))
    assert not owner.installs(refusing="is in your downloads")
    assert owner.copies(".bin")[0].read_bytes() == owner.board.rom.flash
    assert not owner.board.rom.erasures


def test_a_failed_download_and_a_noisy_line_need_no_reload(plug_in):
    owner = plug_in(State("", UPDATED, files=FILES | {"main.py": MINE}))
    host, owner.tab.is_as_new = owner.tab.host, False
    firmware = host.files.pop(host.folder + "firmware.zip")
    owner.page.reload()
    assert not owner.installs() and "Cannot download" in owner.read[-1]
    host.publish({"firmware.zip": firmware})
    # The second loses the only word that there is a main.py to keep.
    errors = [["FramingError", "raw REPL"], ["BufferOverrunError", '"main.py"']]
    owner.page.evaluate("errors => navigator.serial.errors = errors", errors)
    assert owner.installs()
    assert owner.page.evaluate("navigator.serial.errors") == []
    assert owner.board.files() == FILES | installed() | {"main.py.1.bak": MINE}


def test_an_s3s_new_port_is_chosen_once_and_from_then_on_found(plug_in):
    owner = plug_in(State("", UPDATED, profile=S3, native_usb=True, boot_held=True))
    assert owner.installs() and "choose the port again" in owner.read[0]
    owner.board.hold_boot()
    assert owner.installs() and "it was up to date" in owner.read[-1]
    assert owner.page.evaluate("navigator.serial.choices") == 3


@pytest.mark.parametrize(
    ("width", "height", "text"),
    [(1280, 600, 200), pytest.param(1920, 945, 100, marks=pytest.mark.soak_only)],
)
def test_what_to_do_next_comes_into_view_beside_the_focus(plug_in, width, height, text):
    owner = plug_in(bare("", COPIED))
    page, owner.tab.is_as_new = owner.page, False
    page.evaluate("import('facts').then(facts => delete facts.SITE_IMAGES.esp32)")
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("scrollTo(0, 0)")
    page.add_style_tag(content=f"html {{ font-size: {text}% }}")
    assert not owner.installs() and "Download MicroPython" in owner.read[-1]
    expect(page.locator("#problem")).to_be_in_viewport(ratio=1)
    expect(page.locator("#image-link")).to_be_in_viewport()
    expect(page.locator("#install")).to_be_focused()

    owner.choose_image(boot_rom.firmware("esp32"))
    page.locator("#install").press("Enter")
    expect(page.get_by_role("alertdialog")).to_be_in_viewport(ratio=1)
    expect(page.locator("#progress")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(page.locator("#problem")).to_contain_text("nothing was changed")
    expect(page.locator("#install")).to_be_focused()


def test_the_chosen_board_is_kept_and_large_text_fits_a_phone(profile, host):
    page = profile().new_page()
    page.goto(host.url + "install.html")
    page.get_by_label("Choose your board").select_option(S3)

    def play_and_come_back():
        page.get_by_role("link", name="Play").click()
        page.go_back()

    for leave in (play_and_come_back, page.reload):
        leave()
        expect(page.locator("#board")).to_have_value(S3)
        expect(page.get_by_role("row", name="GPIO 17")).to_contain_text("SDA")
        official = facts.IMAGE_URL.format(image="ESP32_GENERIC_S3")
        expect(page.locator("#image-link")).to_have_attribute("href", official)

    page.add_style_tag(content="html { font-size: 200% }")
    page.locator("summary").click()
    for name in (SIX, "esp32-devkit-encoder", "heltec-v2"):
        page.locator("#board").select_option(name)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_browser_with_no_web_serial_is_told_which_have_it(profile, host):
    context = profile()
    context.add_init_script("delete Navigator.prototype.serial")
    page = context.new_page()
    page.goto(host.url + "install.html")
    expect(page.get_by_text("Chrome, Edge and Opera")).to_be_visible()
    expect(page.get_by_role("button", name="Install")).to_be_disabled()
    expect(page.get_by_role("link", name="Play")).to_have_attribute("href", "./")


@pytest.mark.soak_only
def test_a_sites_game_joins_those_of_the_box(chromium, micropython, tmp_path, monkeypatch):
    pig, trio = folder.find_all([PIG, TRIO])
    older = {f"{packing.FOLDER}/pig/old.mpy": b"M"}
    state = State("with games", UPDATED, files=packing.files([trio]) | older)
    monkeypatch.setattr(bundle, "_modules", modules_with)
    with ExitStack() as stack:
        tab = Tab(stack, chromium, modules_with(), [pig])
        owner = Owner(tab, stack.enter_context(closing(state.plug_in(micropython, tmp_path))))
        tab.hand_to(owner, state)
        assert owner.installs() and "another version of the game pig" in owner.read[0]
        assert owner.board.files() == installed() | packing.files([trio, pig])
        assert zipfile.ZipFile(*owner.copies(".zip")).namelist() == list(older)
