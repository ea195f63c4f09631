// Saves as a file that `starkeeper restore` and `--data` take: a zip of a backup folder.

import { DATA, LITTER_PATH } from "facts";
import { zipSync } from "fflate";
import { datedName, saveAs } from "../dom.js";
import { t } from "../language.js";
import { loadSystem, remove, writeFiles } from "./system.js";

/** @import { Files } from "../files.js" */

/**
 * @typedef {object} Backup
 * @property {Files} saves
 * @property {string[]} foreign the paths of other programs' files, which are left out
 */

/**
 * A file in a zip or a folder.
 * @typedef {{ path: string, size: number, read: () => Promise<ArrayBuffer> }} Entry
 */

const MOST_BYTES = 2_000_000; // about what a board holds, and a browser's storage too
const MOST_FILES = 5000;
const MOST_NAMED = 6;
const tooLarge = () =>
  new Error(t("That is too large to be Starkeeper's saves, which are under 2 MB."));
const badNames = () => new Error(t("That has file names that no backup has."));
const SCRATCH = "/backup";
const IN_DATA = new RegExp(`^([^/]+/)??(${DATA}/.+)$`); // it may have one folder around it
const LITTER = new RegExp(`^(?:${LITTER_PATH})$`);

/**
 * @param {Files} saves
 * @param {string} title
 */
export function downloadSaves(saves, title) {
  saveAs(datedName(title, "zip"), zipSync(saves));
}

/** @param {File} file */
export async function readZip(file) {
  if (file.size > 2 * MOST_BYTES) throw tooLarge();
  // fflate looks at no checksum. This one does, and is too large to load before it is needed.
  const { BlobReader, ZipReader } = await import("@zip.js/zip.js");
  const zip = new ZipReader(new BlobReader(file), { checkCrc32: true, useWebWorkers: false });
  const refuse = () => {
    throw new Error(t("{file} is not a zip file, or it is damaged.", { file: file.name }));
  };
  /** @type {Entry[]} */
  const entries = [];
  for (const entry of await zip.getEntries().catch(refuse)) {
    if (entry.directory) continue;
    const read = () => entry.arrayBuffer().catch(refuse);
    entries.push({ path: entry.filename, size: entry.uncompressedSize, read });
  }
  return judged(await readData(entries));
}

/** @param {File[]} chosen all that is in a folder */
export async function readFolder(chosen) {
  const entries = chosen.map((file) => ({
    path: file.webkitRelativePath,
    size: file.size,
    read: () => file.arrayBuffer(),
  }));
  return judged(await readData(entries));
}

/**
 * The files under data/, by their paths on a box.
 * @param {Entry[]} entries
 */
async function readData(entries) {
  const wanted = entries.filter(({ path }) => IN_DATA.test(path) && !LITTER.test(path));
  const size = wanted.reduce((sum, entry) => sum + entry.size, 0);
  if (size > MOST_BYTES || wanted.length > MOST_FILES) throw tooLarge();
  const homes = new Set(wanted.map(({ path }) => path.replace(IN_DATA, "$1")));
  if (homes.size > 1) throw new Error(t("That holds several backups. Choose one of them."));
  /** @type {Files} */
  const files = {};
  for (const { path, read } of wanted) {
    if (path.split("/").some((part) => ["", ".", ".."].includes(part))) throw badNames();
    files[path.replace(IN_DATA, "$2")] = new Uint8Array(await read());
  }
  return files;
}

/**
 * Ask the firmware's own storage code.
 * @param {Files} files
 * @returns {Promise<Backup>}
 */
async function judged(files) {
  const python = await loadSystem();
  remove(python.FS, SCRATCH);
  try {
    writeFiles(python.FS, files, SCRATCH);
  } catch {
    throw badNames(); // such as one that is both a file and a folder
  }
  const { judge } = /** @type {{ judge: (root: string) => string }} */ (
    python.pyimport("starkeeper.storage.judge")
  );
  /** @type {{ ours: string[], foreign: string[], faults: Record<string, string> }} */
  const { ours, foreign, faults } = JSON.parse(judge(`${SCRATCH}/${DATA}`));
  if (!ours.length) throw new Error(t("That holds no Starkeeper saves."));
  if (Object.keys(faults).length) throw notWhole(faults);
  /** @param {string} name */
  const pathOf = (name) => `${DATA}/${name}`;
  return {
    saves: Object.fromEntries(ours.map(pathOf).map((path) => [path, files[path]])),
    foreign: foreign.map(pathOf),
  };
}

/** @param {Record<string, string>} faults by file, in the terms of storage/judge.py */
function notWhole(faults) {
  const named = Object.keys(faults)
    .sort()
    .map((name) => {
      const file = `${DATA}/${name}`;
      return (
        {
          missing: t("{file} is missing", { file }),
          damaged: t("{file} is damaged", { file }),
          "in the way": t("{file} is in the way", { file }),
        }[faults[name]] ?? t("{file} is left by an unfinished erase or restore", { file })
      );
    });
  if (named.length > MOST_NAMED) named.splice(MOST_NAMED, Infinity, "...");
  return new Error(t("That backup is not whole: {faults}.", { faults: named.join("; ") }));
}
