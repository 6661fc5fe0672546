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
import { Play } from "./play.js";
import { Seating } from "./seating.js";
import { PHRASES } from "./talk.js";

/** @import { Message, Room, Send } from "./types.js" */

const page = find("#room", HTMLElement);
const frame = find("#table", HTMLElement);
const loading = find("#loading", HTMLElement);
const lobby = find("#lobby", HTMLElement);
const players = find("#players", HTMLDialogElement);
const start = find("#start", HTMLButtonElement);
const stand = find("#stand", HTMLButtonElement);
const paces = find("#pace", HTMLFieldSetElement);
const title = document.title;

/** @type {Send} */
const send = (request) => connection.send(request);
const play = new Play(frame, send);
const seating = new Seating(page.dataset.name ?? "", send);
const banner = new Banner(find("#banner", HTMLElement), send);
const connection = new Connection(page.dataset.socket ?? "", receive, (status) =>
  banner.setStatus(status),
);
const clock = new Clock();
frame.before(clock.root);
let watching = false;

/** @param {Message} message */
function receive(message) {
  switch (message.type) {
    case "state":
      return showRoom(message);
    case "hint":
      return play.advise(message.step, message.advice);
    case "talk":
      return play.table.say(message.seat, PHRASES[message.phrase] ?? "");
    case "refused":
      // A stale request is a double tap, or a retry of one that had arrived after all.
      if (message.code === "stale") return;
      if (!loading.hidden) return loading.replaceChildren(message.text);
      if (frame.hidden || players.open) return seating.complain(message.text);
      return play.table.tell(message.text);
  }
}

/** @param {Room} room */
function showRoom(room) {
  takePart(room, send);
  banner.setRoom(room);
  clock.setRoom(room);
  showSeating(room);
  frame.hidden = room.table === null;
  if (room.table) lobby.hidden = true;
  else if (room.status === "lobby") showLobby(room);
  loading.hidden = !frame.hidden || !lobby.hidden;
  find("#invite", HTMLElement).hidden = room.private;
  paces.disabled = room.you === null;
  for (const radio of paces.querySelectorAll("input")) radio.checked = radio.value === room.pace;
  document.title = room.can.act ? `${_("Your turn")} · ${title}` : title;
  play.update(room);
}

/** @param {Room} room */
function showSeating(room) {
  const home = find(room.status === "lobby" ? "#lobby-seats" : "#players-seats", HTMLElement);
  if (seating.root.parentElement !== home) home.append(seating.root);
  seating.draw(room);
  if (watching && room.you !== null) players.close();
  watching = room.you === null;
}

/** @param {Room} room */
function showLobby(room) {
  if (lobby.hidden) {
    find("#lobby-invitation", HTMLElement).replaceChildren(invitationPanel());
    // Whoever arrives with a seat is here to invite; the others are here to find one.
    if (room.you !== null) find(".lobby-head", HTMLElement).after(find(".inviting", HTMLElement));
    lobby.hidden = false;
  }
  start.hidden = !room.can.start;
  stand.hidden = room.you === null;
}

start.addEventListener("click", () => send({ type: "start" }));
stand.addEventListener("click", () => send({ type: "stand" }));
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
