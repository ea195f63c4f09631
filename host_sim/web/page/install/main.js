// The page that installs Starkeeper on a board.

import { BOARD_FILE, FIRMWARE_HASH, MOST_IMAGE_BYTES } from "facts";
import { unzipSync } from "fflate";
import { element, reason } from "../dom.js";
import { asBytes } from "../files.js";
import { browsersLanguage, ENGLISH } from "../language.js";
import { workOffline } from "../offline.js";
import { chosenBoard, offerBoards } from "./choice.js";
import { Failure } from "./errors.js";
import { install } from "./install.js";
import { Port } from "./port.js";
import { showProblem, showSuccess, user } from "./report.js";

const choices = element("choices", HTMLFieldSetElement);
const imageChoice = element("image", HTMLInputElement);
const installButton = element("install", HTMLButtonElement);

/**
 * @param {string} path
 * @param {string} [integrity] its hash, so that no other version of the site can supply it
 */
async function download(path, integrity) {
  try {
    const response = await fetch(path, { integrity });
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
  } catch {
    // The browser's own words, "Failed to fetch", say nothing of what to do.
  }
  throw new Failure(
    `Cannot download ${path}. Check your connection, and press Install again. ` +
      "If that does not help, reload this page.",
  );
}

async function chosenImage() {
  const file = imageChoice.files?.[0];
  if (file) {
    const start = file.slice(0, MOST_IMAGE_BYTES + 1);
    return { name: file.name, content: new Uint8Array(await start.arrayBuffer()) };
  }
  const { siteImage } = chosenBoard();
  if (siteImage) return { name: siteImage, content: await download(siteImage) };
  element("image-choice", HTMLDetailsElement).open = true;
  throw new Failure("Download MicroPython and choose it above, then press Install again.");
}

async function installChosen() {
  const port = new Port(user);
  await port.choose();
  user.tell("Fetching Starkeeper");
  const shared = unzipSync((await earlyFirmware) ?? (await downloadFirmware()));
  const { title, chip, boardFile } = chosenBoard();
  const firmware = { ...shared, [BOARD_FILE]: asBytes(boardFile) };
  const language = browsersLanguage();
  const job = { port, title, chip, firmware, language, image: chosenImage, user };
  const { written, isPreset, restarted } = await install(job);
  const done = written ? `${written} files written and verified` : "it was up to date";
  const next = restarted ? "The board has restarted." : "Press its reset button to start.";
  const name = new Intl.DisplayNames(ENGLISH, { type: "language" }).of(language);
  const speaks = isPreset ? ` It speaks ${name}, which its Settings can change.` : "";
  return `Starkeeper is installed: ${done}. ${next}${speaks}`;
}

async function onInstall() {
  if (choices.disabled) return;
  setBusy(true);
  await installChosen().then(showSuccess, (error) => showProblem(reason(error)));
  setBusy(false);
}

/** @param {boolean} isBusy */
function setBusy(isBusy) {
  choices.disabled = isBusy;
  installButton.ariaDisabled = String(isBusy); // a disabled button would lose the focus
}

const downloadFirmware = () => download("firmware.zip", FIRMWARE_HASH);
// Fetched now, before a new version of the site can take its place.
const earlyFirmware = downloadFirmware().catch(() => null);

offerBoards();
installButton.addEventListener("click", onInstall);
installButton.disabled = !navigator.serial;
element("no-serial", HTMLElement).hidden = Boolean(navigator.serial);
addEventListener("beforeunload", (event) => choices.disabled && event.preventDefault());
workOffline();
