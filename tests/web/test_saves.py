"""Games in the browser's storage, offline, and on their way to and from other places."""

import io
import json
import zipfile
from base64 import b64encode

import pytest
from playwright.sync_api import expect

from host_sim.records.results import as_csv, listed
from host_sim.records.saves import opened, store_in
from host_sim.web import site
from starkeeper.storage.settings import CONTROLLER
from tests.support import results
from tests.support.browser import Player, opened_on_the_desktop, stop_the_clock
from tests.support.paths import ROOT

INTO_A_GAME = ["ok"] * 6
STORED = "localStorage['starkeeper-saves']"
VERSION_1 = ROOT / "tests/data/browser/saves-1.json"  # a Rocket Race
WORKERS = "navigator.serviceWorker.ready"
OFFLINE_READY = "navigator.serviceWorker.controller?.state === 'activated'"
WATCH_FRAMES = f"""() => {{
    const canvas = CanvasRenderingContext2D.prototype;
    const draw = canvas.putImageData;
    canvas.putImageData = function (...given) {{
        window.storedAtFirstFrame ??= {STORED};
        draw.apply(this, given);
    }};
}}"""
REFUSE_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError"); },
})"""


def on_each_visit(context, script):
    context.add_init_script(f"if (location.href !== 'about:blank') {script}")
    return stop_the_clock(context)


def with_a_game(context):
    return on_each_visit(context, f"{STORED} ??= JSON.stringify({VERSION_1.read_text()})")


def ready_to_roll(context, host):
    player = Player(context, host.url)
    assert player.screen().shows("Black hole!"), "the last move is announced again"
    player.press("ok")
    return player


@pytest.fixture
def player(profile, host):
    return ready_to_roll(with_a_game(profile()), host)


def contents(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def as_upload(files, compression=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return {"name": "saves.zip", "mimeType": "application/zip", "buffer": buffer.getvalue()}


def test_a_game_outlives_its_tab_and_moves_to_the_desktop_and_back(player, profile, host, tmp_path):
    player.page.evaluate(WATCH_FRAMES)
    before = player.page.evaluate(STORED)
    player.press("ok")
    assert player.page.evaluate("storedAtFirstFrame") != before, "a roll is stored before it shows"

    saves = player.download(tmp_path)
    on_the_desktop = opened_on_the_desktop(saves, tmp_path)
    player.page.close()
    assert Player(player.page.context, host.url).screen().image().tobytes() == on_the_desktop

    elsewhere = Player(stop_the_clock(profile()), host.url)
    elsewhere.load("Load a backup folder", saves.with_suffix(""))
    assert elsewhere.screen().image().tobytes() == on_the_desktop


@pytest.mark.soak
def test_loading_asks_first_hands_over_what_it_replaces_and_refuses_the_rest(
    player, tmp_path, size
):
    page = player.page
    earlier, at_first = contents(player.download(tmp_path)), page.evaluate(STORED)
    player.press("ok")
    later, stored = contents(player.download(tmp_path)), page.evaluate(STORED)
    assert earlier != later

    player.button("Saves").click()
    chooser = page.get_by_label("Load a download")
    stored_plain = as_upload(earlier, zipfile.ZIP_STORED)
    sound = stored_plain["buffer"]
    at = sound.index(earlier["data/race/setup"]) + 20
    flipped = stored_plain | {"buffer": sound[:at] + bytes([sound[at] ^ 1]) + sound[at + 1 :]}
    no_race = {name: content for name, content in earlier.items() if "race/" not in name}
    refused = [
        (flipped, "saves.zip is not a zip file, or it is damaged"),
        (as_upload(no_race | {"data/race/setup": earlier["data/race/setup"]}), "is missing"),
        (as_upload({"data/log": b"0123abcd 1 started\n"}), "holds no Starkeeper saves"),
        (as_upload(no_race | {"data/race": b"x"}), "data/race is in the way"),
        (as_upload(earlier | {"data/race": b"x"}), "names that no backup has"),
        (as_upload(earlier | {"data/place": earlier["data/place"][:-4]}), "data/place is damaged"),
        (as_upload({}) | {"buffer": b"not a zip"}, "saves.zip is not a zip file"),
        (as_upload({"notes.txt": b"x"}), "holds no Starkeeper saves"),
        (as_upload({"data/sales": b"1,2"}), "holds no Starkeeper saves"),
        (as_upload(earlier | {"data/../main.py": b"1"}), "or it is damaged"),
        (as_upload(earlier | {"data/./notes": b"1"}), "names that no backup has"),
        (as_upload(earlier | {"data/big": bytes(3_000_000)}), "too large"),
    ]
    for upload, complaint in refused[: size(4, None)]:
        chooser.set_input_files(upload)
        expect(page.get_by_role("alert")).to_contain_text(complaint)
        assert page.evaluate(STORED) == stored
    zipped_on_a_mac = {f"My backup/{name}": content for name, content in earlier.items()}
    zipped_on_a_mac |= {"My backup/data/.DS_Store": b"x", "My backup/race.txt": b"a record"}
    zipped_on_a_mac |= {"My backup/data/<b>.csv": b"1"}
    chooser.set_input_files(as_upload(zipped_on_a_mac))
    player.is_told("Other programs' files are left out, such as data/<b>.csv.")
    player.button("Cancel").click()
    player.wait()
    assert page.evaluate(STORED) == stored
    player.button("Close").click()
    player.press("back")
    assert player.screen().shows("Undo"), "the box has played on meanwhile"

    player.button("Saves").click()
    chooser.set_input_files(as_upload(zipped_on_a_mac))
    with page.expect_download() as replaced:
        player.button("Replace them").click()
    assert contents(replaced.value.path()) == later
    expect(page.get_by_role("dialog")).to_be_hidden()
    player.wait()
    assert page.evaluate(STORED) == at_first


def test_a_stopped_tab_takes_the_games_back_to_load_others(player, host, tmp_path):
    earlier, at_first = player.download(tmp_path), player.page.evaluate(STORED)
    newer = ready_to_roll(player.page.context, host)
    newer.press("ok")
    later = contents(newer.download(tmp_path / "later"))
    player.is_told("open in another tab")
    player.button("Saves").click()
    player.page.get_by_label("Load a download").set_input_files(earlier)
    with player.page.expect_download() as replaced:
        player.button("Replace them").click()
    assert contents(replaced.value.path()) == later
    newer.is_told("open in another tab")
    player.until(f"{STORED} === {at_first!r}")
    expect(player.page.get_by_text("open in another tab")).to_be_hidden()


def test_a_stored_panel_type_is_ignored_and_no_other_is_offered(profile, host, tmp_path):
    store_in(tmp_path).settings.set_text(CONTROLLER, "ssd1309")
    files = {"data/settings": b64encode((tmp_path / "data/settings").read_bytes()).decode()}
    stored = json.dumps({"version": 1, "files": files})
    player = Player(on_each_visit(profile(), f"{STORED} = {stored!r}"), host.url)
    player.press("up", "ok", "up", "up", "up", "up")
    assert player.screen().shows("Sleep after") and player.screen().shows("Self-test")
    assert not player.screen().shows("Panel type")


@pytest.mark.soak_only
def test_a_file_that_was_once_loaded_in_a_games_place_stops_no_game(profile, host, tmp_path):
    stored = json.dumps({"version": 1, "files": {"data/race": b64encode(b"x").decode()}})
    player = Player(on_each_visit(profile(), f"{STORED} = {stored!r}"), host.url)
    player.press(*INTO_A_GAME)
    saves = contents(player.download(tmp_path))
    assert "data/race/setup" in saves and saves["data/race.1.bak"] == b"x"


@pytest.mark.parametrize("locks", [True, pytest.param(False, marks=pytest.mark.soak_only)])
def test_two_tabs_never_overwrite_each_other(profile, host, locks):
    context = with_a_game(profile())
    if not locks:
        context.add_init_script("delete Navigator.prototype.locks")
    first, second = ready_to_roll(context, host), ready_to_roll(context, host)
    second.press("ok")
    stored = second.page.evaluate(STORED)
    first.until(f"{STORED} === {stored!r}")
    first.press("ok")
    first.is_told("open in another tab")
    assert first.page.evaluate(STORED) == stored
    with first.page.expect_navigation():
        first.button("Play here").click()
    first.boot()
    assert first.page.evaluate(STORED) == stored
    if locks:
        second.is_told("open in another tab")


@pytest.mark.parametrize(
    ("trouble", "words"),
    [
        (REFUSE_STORAGE, "will not keep your games"),
        (f"""{STORED} = '{{"version": 2}}'""", "from a later version"),
    ],
    ids=["refused", "unreadable"],
)
def test_with_no_storage_the_page_says_so_and_plays_on(profile, host, tmp_path, trouble, words):
    player = Player(on_each_visit(profile(), trouble), host.url)
    player.is_told(words)
    player.press(*INTO_A_GAME)
    assert "data/race/setup" in contents(player.download(tmp_path))
    if trouble != REFUSE_STORAGE:
        assert player.page.evaluate(STORED) == '{"version": 2}'


def test_a_new_version_disturbs_no_tab_keeps_the_saves_and_works_offline(
    profile, host, monkeypatch
):
    context = with_a_game(profile(service_workers="allow"))
    idle = context.new_page()
    idle.goto(host.url + "install.html")
    # A page that opens just as the first worker takes over is not its own until the next load.
    idle.wait_for_function(OFFLINE_READY, polling=50)
    player = ready_to_roll(context, host)
    page = player.page
    player.until(OFFLINE_READY)
    idle.evaluate("window.isTheSameVisit = true")
    player.press("ok")
    stored = page.evaluate(STORED)
    session = page.context.new_cdp_session(page)
    manifest = session.send("Page.getAppManifest")
    assert not manifest["errors"]
    assert all(
        host.folder + icon["src"] in host.files for icon in json.loads(manifest["data"])["icons"]
    )
    obstacles = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}

    monkeypatch.setattr(site, "VERSION", "99.0")
    host.publish(site.build({}))
    page.evaluate(f"{WORKERS}.then(workers => workers.update()).then(() => {{}})")
    player.until(f"{WORKERS}.then(workers => !workers.installing)")
    host.stop()
    player.reload()
    assert idle.evaluate("window.isTheSameVisit")
    assert len(page.evaluate("caches.keys()")) == 2, "the other tab may need more of its version"

    idle.close()
    loads = []
    with page.expect_event("load", lambda load: loads.append(load) or len(loads) == 2):
        page.evaluate("location.reload()")
    player.boot()
    assert len(page.evaluate("caches.keys()")) == 1
    assert player.screen().columns != (0,) * 128
    assert page.evaluate(STORED) == stored
    page.get_by_role("link", name="Build one").click()
    player.is_told("Starkeeper 99.0 goes on the board")
    player.is_told("6 push buttons")


def test_the_results_are_dated_today_and_download_as_the_commands_csv(player, tmp_path):
    scores = [("Zoë", 48.2, True), ('=1 "x"', None, False), ("007", 61.0, False)]
    box = results.planted(tmp_path / "box", (20261130, "scorepad-7 May", scores))
    player.button("Saves").click()
    player.page.get_by_label("Load a backup folder").set_input_files(box)
    player.button("Replace them").click()
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    player.wait()
    player.choose("Results", "Note a game", "7 May", "Done", "Nobody")
    player.wait(2000)
    player.button("Saves").click()
    with player.page.expect_download() as coming:
        player.button("Download results (CSV)").click()
    player.button("Close").click()
    with opened(contents(player.download(tmp_path))) as store:
        outcomes = listed(store)
    assert coming.value.path().read_bytes() == as_csv(outcomes)
    today = player.page.evaluate("new Date().toLocaleDateString('sv')")
    assert [str(one.day) for one in outcomes] == ["20261130", today.replace("-", "")]
