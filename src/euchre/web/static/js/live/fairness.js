/** This browser's part in a fair deal: it adds randomness, and checks what the server reveals. */

import { showDialog } from "../dialog.js";
import { element } from "../dom.js";
import { _ } from "../language.js";
import { recall, remember } from "../storage.js";
import { partsOf } from "./pages.js";

/** @import { Occupant, Revealed, Snapshot, Send } from "./types.js" */

const REMEMBERED_DEALS = 40;

/** @type {Snapshot | null} */
let latest = null;
/** What this browser added, by the commitment that it had seen first. It survives a reload. */
const added = new Map(Object.entries(Object(recall("fairness").added)));

/**
 * @param {Snapshot} snapshot
 * @param {Send} send
 */
export function takePart(snapshot, send) {
  latest = snapshot;
  const commitment = snapshot.fairness.next;
  if (!snapshot.fairness.wanted || !commitment) return;
  if (!added.has(commitment)) {
    added.set(commitment, hex(crypto.getRandomValues(new Uint8Array(16))));
    remember("fairness", { added: Object.fromEntries([...added].slice(-REMEMBERED_DEALS)) });
  }
  send({ type: "randomness", commitment, value: added.get(commitment) });
}

export async function showFairness() {
  const revealed = latest?.fairness.revealed;
  const commitment = revealed?.commitment ?? latest?.fairness.current;
  if (!commitment) {
    const given = _("These cards were dealt beforehand, so there is no shuffle to check.");
    showDialog(_("Fair deal"), element("p", {}, given));
    return;
  }
  // Two devices of one person both answer, and the first answer counts.
  const value = added.get(commitment);
  const mine = !revealed || revealed.randomness.includes(value) ? value : undefined;
  /** @type {[string, string | undefined][]} */
  const facts = [
    [_("The seal"), commitment],
    [_("Your browser added"), mine],
    [_("The secret"), revealed?.secret ?? _("Shown when the deal is over")],
  ];
  const entries = facts.flatMap(([name, value]) =>
    value ? [element("dt", {}, name), element("dd", {}, element("code", {}, value))] : [],
  );
  const link = { class: "button", href: `${location.pathname}/fairness` };
  const everyDeal = element("a", link, _("Check every deal yourself"));
  everyDeal.addEventListener("click", (event) => {
    event.preventDefault();
    showEveryDeal(link.href);
  });
  showDialog(
    _("Fair deal"),
    element(
      "p",
      {},
      _(
        "Before each deal the server seals a secret. The players’ browsers then add randomness, and the shuffle follows from both, so nobody can choose the cards.",
      ),
    ),
    ...(revealed ? await verdicts(revealed, mine, latest?.seats ?? []) : []),
    element("dl", "rule-list", ...entries),
    everyDeal,
  );
}

/** @param {string} address */
async function showEveryDeal(address) {
  const sheets = await partsOf(address, "main .paper");
  for (const sheet of sheets) sheet.querySelector("#back")?.remove();
  showDialog(_("Check every deal yourself"), ...sheets).classList.add("proofs");
}

/**
 * @param {Revealed} revealed
 * @param {string | undefined} mine
 * @param {Occupant[]} occupants
 */
async function verdicts({ commitment, secret, randomness, seats }, mine, occupants) {
  const lines = [];
  // Browsers offer hashing only over HTTPS and on the host's own machine.
  if (isSecureContext) {
    const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(secret));
    lines.push(
      hex(new Uint8Array(digest)) === commitment
        ? element("p", "verdict", _("The secret matches the seal."))
        : element("p", "problem", _("The secret does not match the seal.")),
    );
  }
  if (mine) {
    lines.push(element("p", "verdict", _("Your browser’s randomness was used.")));
  } else if (seats.includes(latest?.you ?? -1)) {
    lines.push(element("p", "quiet", _("Your seat’s randomness came from another browser.")));
  } else {
    const without = _("This deal was shuffled without randomness from this browser.");
    lines.push(element("p", "quiet", without));
  }
  // A value of the server's own, added last, would let it choose among shuffles.
  const fromPlayers = new Set(seats.filter((seat) => occupants[seat].was_human));
  if (fromPlayers.size !== randomness.length) {
    lines.push(element("p", "problem", _("Some of the randomness did not come from a player.")));
  }
  return lines;
}

/** @param {Uint8Array} bytes */
function hex(bytes) {
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
