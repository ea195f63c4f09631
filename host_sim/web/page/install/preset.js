// A new box speaks the browser's language. One that has data of its own keeps the one that it has.

import { DATA, DATA_DRAFT, PRESETS } from "facts";
import { asBytes } from "../files.js";

/** @import { Disk } from "./disk.js" */

/** @type {Record<string, string>} the file of settings, by the code of a language but English */
const presets = PRESETS;

/**
 * @param {Disk} disk
 * @param {string} code
 * @returns {Promise<boolean>} whether it did
 */
export async function presetLanguage(disk, code) {
  if (!(code in presets) || (await disk.exists(DATA))) return false;
  // The box removes a draft that was cut off.
  await disk.copy({ [`${DATA_DRAFT}/settings`]: asBytes(presets[code]) }, () => {});
  await disk.rename(DATA_DRAFT, DATA);
  return true;
}
