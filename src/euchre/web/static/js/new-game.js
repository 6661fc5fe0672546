/** The game that Play now starts, as it was last chosen. Each form has its own house rules. */

import { recall, remember } from "./storage.js";

const FOR_EVERY_FORM = ["form", "level", "pace"];

/** @param {string} form */
function keyOf(form) {
  return form === "four" ? "new-game" : `new-game.${form}`;
}

/**
 * @param {string} [form] by default the one last chosen
 * @returns {Record<string, unknown>} the fields of the first page's form
 */
export function recallGame(form = `${recall("new-game").form ?? "four"}`) {
  const shared = Object.entries(recall("new-game")).filter(([name]) =>
    FOR_EVERY_FORM.includes(name),
  );
  return { ...recall(keyOf(form)), ...Object.fromEntries(shared), form };
}

/** @param {Record<string, string>} fields */
export function rememberGame(fields) {
  const { form, level, pace, ...rules } = fields;
  remember(keyOf(form), rules);
  remember("new-game", { form, level, pace });
}
