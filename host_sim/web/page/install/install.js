// From a port to a board that runs Starkeeper, whatever state the board is in.

import * as facts from "facts";
import { reason } from "../dom.js";
import { Disk } from "./disk.js";
import { writeOverAll, writeUnlessInUse } from "./erasing.js";
import { Failure, Noise, refusal, Silence } from "./errors.js";
import { presetLanguage } from "./preset.js";
import { Repl } from "./repl.js";
import { Rom } from "./rom.js";
import { update } from "./update.js";

/** @import { Files } from "../files.js" */
/** @import { Port } from "./port.js" */
/** @import { Identity } from "./repl.js" */

/**
 * @typedef {object} Job
 * @property {Port} port
 * @property {string} title the board's, as the page lists it
 * @property {keyof typeof facts.CHIPS} chip
 * @property {Files} firmware
 * @property {string} language a code, for a box that has no data yet
 * @property {() => Promise<{ name: string, content: Uint8Array }>} image
 * @property {User} user
 */

/**
 * @typedef {object} User
 * @property {(doing: string, fraction?: number) => void} tell
 * @property {(situation: string, action: string) => Promise<void>} consent throws at a no
 * @property {(name: string, content: Uint8Array) => void} hand puts a file in their downloads
 */

/** @typedef {{ written: number, isPreset: boolean, restarted: boolean }} Done */
/** @typedef {{ done?: Done, unsuitable?: string }} Attempt neither, if MicroPython is silent */

/**
 * @param {Job} job
 * @returns {Promise<Done>}
 */
export async function install(job) {
  job.user.tell("Looking for MicroPython");
  const first = await copyFirmware(job, facts.FIRST_WAIT);
  if (first.done) return first.done;
  if (first.unsuitable) return replaceMicroPython(job, first.unsuitable);
  // A slow or sleeping board is as silent as a bare one, and must not be erased for it.
  const inUse = await inBootRom(job, (rom) => writeUnlessInUse(job, rom));
  const second = await copyOnceStarted(job);
  if (!inUse) return afterWriting(second);
  if (second.done) return second.done;
  if (!second.unsuitable && (await Rom.isWaiting(job.port))) {
    throw new Failure("The board is in download mode. Press its RESET button, then Install again.");
  }
  return replaceMicroPython(job, second.unsuitable ?? inUse);
}

/** @param {Job} job */
function copyOnceStarted(job) {
  job.user.tell("Waiting for MicroPython. If this goes on, press the board's RESET button");
  return copyFirmware(job, facts.START_WAIT);
}

/**
 * @param {Job} job
 * @param {string} situation
 */
async function replaceMicroPython(job, situation) {
  await inBootRom(job, (rom) => writeOverAll(job, rom, situation));
  return afterWriting(await copyOnceStarted(job));
}

/** @param {Attempt} attempt */
function afterWriting({ done, unsuitable }) {
  if (done) return done;
  if (unsuitable) throw new Failure(`${unsuitable}. Choose another image.`);
  throw new Failure("MicroPython is written. Press the board's RESET button, then Install again.");
}

/**
 * @param {Job} job
 * @param {number} seconds to wait for MicroPython
 * @returns {Promise<Attempt>}
 */
async function copyFirmware(job, seconds, tries = facts.TRIES) {
  const board = await Repl.reach(job.port, seconds);
  if (!board) return {};
  const { repl, identity } = board;
  try {
    const unsuitable = whyUnsuitable(job, identity);
    const disk = unsuitable ? null : await Disk.open(repl);
    const written = disk ? await update(disk, job) : 0;
    const isPreset = disk ? await presetLanguage(disk, job.language) : false;
    if (disk) await setClock(repl);
    const restarted = await repl.restart();
    if (disk) return { done: { written, isPreset, restarted } };
    return { unsuitable: unsuitable ?? refusal("no_file_system") };
  } catch (error) {
    if (!(error instanceof Silence)) {
      await repl.restart(); // a box that was refused goes back to its game
      throw error;
    }
    if (!(error instanceof Noise) || tries === 1) throw lost(error);
  } finally {
    await repl.close();
  }
  return copyFirmware(job, facts.START_WAIT, tries - 1);
}

/**
 * What writing MicroPython would put right. Throws for what it would not.
 * @param {Job} job
 * @param {Identity} identity
 */
function whyUnsuitable(job, { python, platform, machine, version, mpy }) {
  if (python !== "micropython") {
    const name = facts.PYTHON_NAMES.find((known) => known.toLowerCase() === python);
    return refusal("other_python", { python: name ?? python });
  }
  if (!facts.PLATFORMS.includes(platform)) {
    throw new Failure(`${refusal("other_platform", { machine: machine || platform })}.`);
  }
  const named = machine.toLowerCase().match(facts.CHIP_IN_MACHINE);
  if (named) checkChip(job, `esp32${named[1] ?? ""}`);
  const [major, minor] = version;
  const [oldestMajor, oldestMinor] = facts.OLDEST_VERSION;
  const details = { version: version.join(".") };
  if ((major - oldestMajor || minor - oldestMinor) < 0) return refusal("too_old", details);
  return mpy === facts.MPY_VERSION ? undefined : refusal("other_mpy", details);
}

/**
 * @param {Job} job
 * @param {string} chip
 */
function checkChip(job, chip) {
  if (chip === job.chip) return;
  const found = chip.toUpperCase().replace(/32(?=.)/, "32-");
  const details = { found, profile: `“${job.title}”`, wanted: facts.CHIPS[job.chip].title };
  throw new Failure(`${refusal("other_chip", details)}. Choose your board above.`);
}

/**
 * @template Result
 * @param {Job} job
 * @param {(rom: Rom) => Promise<Result>} work
 */
async function inBootRom(job, work) {
  job.user.tell("Asking the chip itself");
  const rom = await Rom.connect(job.port);
  if (!rom) {
    const advice = facts.CHIPS[job.chip].boot_advice;
    throw new Failure(
      `The board does not answer. If it is asleep, press its OK button. Otherwise ${advice}.`,
    );
  }
  try {
    checkChip(job, rom.chip);
    await rom.attachFlash();
    return await work(rom);
  } catch (error) {
    throw error instanceof Failure ? error : lost(error);
  } finally {
    await rom.leave();
  }
}

/** @param {unknown} error */
function lost(error) {
  return new Failure(
    `Lost the board (${reason(error)}). Check the cable, and press Install again.`,
  );
}

/**
 * To this computer's local time, since the box knows no time zone. Results get its date.
 * @param {Repl} repl
 */
async function setClock(repl) {
  const now = new Date();
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  const daysSinceMonday = (now.getDay() + 6) % 7;
  const time = [now.getHours(), now.getMinutes(), now.getSeconds()];
  await repl.run(`set_clock(${[...date, daysSinceMonday, ...time].join()})`);
}
