/** The page of one table: its lobby, then the game. */

import { showDialog } from "../dialog.js";
import { find } from "../dom.js";
import { _ } from "../language.js";
import { remember } from "../storage.js";
import { Banner } from "./banner.js";
import { Clock } from "./clock.js";
import { Connection } from "./connection.js";
import { showFairness, takePart } from "./fairness.js";
import { invitationPanel } from "./invitation.js";
import { Lobby } from "./lobby.js";
import { newsOf } from "./people.js";
import { Play } from "./play.js";
import { Seating } from "./seating.js";
import { chat, PHRASES } from "./talk.js";

/** @import { Line, Message, Snapshot, Send } from "./types.js" */

const page = find("#room", HTMLElement);
const frame = find("#table", HTMLElement);
const loading = find("#loading", HTMLElement);
const players = find("#players", HTMLDialogElement);
const paces = find("#pace", HTMLFieldSetElement);
const title = document.title;

/** @type {Send} */
const send = (request) => connection.send(request);
const play = new Play(frame, send);
const seating = new Seating(page.dataset.name ?? "", send);
const lobby = new Lobby(seating, send);
const banner = new Banner(find("#banner", HTMLElement), send);
const connection = new Connection(page.dataset.socket ?? "", receive, (status) =>
  banner.setStatus(status),
);
const clock = new Clock();
frame.before(clock.root);
chat.connect(send);
/** @type {Snapshot | null} */
let shown = null;
let lastHeard = 0;

/** @param {Message} message */
function receive(message) {
  switch (message.type) {
    case "state":
      return showSnapshot(message);
    case "hint":
      return play.advise(message.step, message.advice);
    case "talk":
      return play.table.say(message.seat, PHRASES[message.phrase] ?? "");
    case "chat":
      return hear(message.lines, message.earlier);
    case "refused":
      // A stale request is a double tap, or a retry of one that had arrived after all.
      if (message.code === "stale") return;
      if (!loading.hidden) return loading.replaceChildren(message.text);
      if (chat.isInUse) return chat.complain(message.text);
      if (frame.hidden || players.open) return seating.complain(message.text);
      return play.table.tell(message.text);
  }
}

/** @param {Snapshot} snapshot */
function showSnapshot(snapshot) {
  // The host has ended this game, and the next is being seated.
  if (snapshot.rematch && snapshot.status !== "over") return location.replace(snapshot.rematch);
  takePart(snapshot, send);
  chat.setSnapshot(snapshot);
  banner.setSnapshot(snapshot);
  clock.setSnapshot(snapshot);
  showSeating(snapshot);
  frame.hidden = snapshot.table === null;
  if (snapshot.table) lobby.root.hidden = true;
  else if (snapshot.status === "lobby") lobby.draw(snapshot);
  loading.hidden = !frame.hidden || !lobby.root.hidden;
  find("#invite", HTMLElement).hidden = snapshot.private;
  paces.disabled = snapshot.you === null;
  for (const radio of paces.querySelectorAll("input"))
    radio.checked = radio.value === snapshot.pace;
  document.title = snapshot.can.act ? `${_("Your turn")} · ${title}` : title;
  play.update(snapshot);
  const news = shown && snapshot.table && newsOf(shown, snapshot);
  if (news) play.table.tell(news);
  shown = snapshot;
}

/** @param {Snapshot} snapshot */
function showSeating(snapshot) {
  const home = find(snapshot.status === "lobby" ? "#lobby-seats" : "#players-seats", HTMLElement);
  if (seating.root.parentElement !== home) home.append(seating.root);
  seating.draw(snapshot);
  if (shown?.you === null && snapshot.you !== null) players.close();
  find("#ending", HTMLElement).hidden = !snapshot.can.rematch || snapshot.status === "over";
}

/**
 * @param {Line[]} lines
 * @param {boolean} areEarlier whether they were said before this connection was made
 */
function hear(lines, areEarlier) {
  chat.add(lines, areEarlier);
  const unheard = lines.filter((line) => line.number > lastHeard);
  lastHeard = lines.at(-1)?.number ?? lastHeard;
  // What was said while the line was down comes among the earlier lines, and is still news.
  if ((areEarlier && !connection.hasReturned) || frame.hidden) return;
  for (const { name, seat, text } of unheard) {
    if (seat === null) play.table.tell(`${name}: ${text}`);
    else play.table.say(seat, text);
  }
}

find("#end", HTMLElement).addEventListener("click", () => send({ type: "rematch" }));
paces.addEventListener("change", () => {
  const pace = find(":checked", HTMLInputElement, paces).value;
  send({ type: "pace", pace });
  remember("new-game", { pace });
});
// Inside the menu, these run before it closes; waiting lets it hand the focus back first.
find("#invite", HTMLElement).addEventListener("click", () =>
  setTimeout(() => showDialog(_("Invite friends"), invitationPanel())),
);
find("#fairness", HTMLElement).addEventListener("click", () => setTimeout(showFairness));
