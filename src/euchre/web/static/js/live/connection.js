import { _ } from "../language.js";

/** @import { Message, Request } from "./types.js" */

const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 5000;
const QUIET_MS = 15000;
const ANSWER_MS = 5000;
const NO_SUCH_TABLE = 4404;
/** Sent by the page itself, which sends them again when it needs to. */
const AUTOMATIC = ["ping", "randomness"];
/** These ask for a state of things, or name the position that they answer: twice is as once. */
const REPEATABLE = [
  "act",
  "ready",
  "undo",
  "hint",
  "sit",
  "stand",
  "start",
  "cover",
  "reclaim",
  "rematch",
  "pace",
  "join",
  "claim",
  "manage",
  "agree",
  "swap",
  "rotate",
];

/**
 * @typedef {"connected" | "reconnecting" | "holding"} Status "holding": a command waits for the line
 * @typedef {{request: Request, wasSent: boolean}} Command
 */

/**
 * A socket that comes back by itself after a lost connection, a sleeping phone or a restart.
 * Every command is kept until it is answered: it is then either sent again or reported as lost.
 */
export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, Command>} by id, oldest first */
  #unanswered = new Map();
  #lastId = 0;
  #failures = 0;
  #timer = 0;
  #givenUp = false;
  #openings = 0;
  #url;
  #onMessage;
  #onStatus;

  /**
   * @param {string} path
   * @param {(message: Message) => void} onMessage
   * @param {(status: Status) => void} onStatus
   */
  constructor(path, onMessage, onStatus) {
    this.#url = new URL(path, location.href).href.replace(/^http/, "ws");
    this.#onMessage = onMessage;
    this.#onStatus = onStatus;
    addEventListener("online", () => this.#check());
    addEventListener("pageshow", (event) => event.persisted && this.#check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
    this.#open();
  }

  /** Whether the line has been lost, and has come back, since the page was opened. */
  get hasReturned() {
    return this.#openings > 1;
  }

  /** @param {Request} request */
  send(request) {
    const isOpen = this.#socket?.readyState === WebSocket.OPEN;
    if (AUTOMATIC.includes(request.type)) {
      if (isOpen) this.#socket?.send(JSON.stringify(request));
      if (isOpen && request.type === "ping") this.#after(ANSWER_MS, () => this.#lost());
      return;
    }
    // Whoever sees nothing happen tries again, or thinks better of it: the later command stands.
    for (const [id, waiting] of this.#unanswered) {
      if (!waiting.wasSent && replaces(request, waiting.request)) this.#unanswered.delete(id);
    }
    this.#unanswered.set(++this.#lastId, { request, wasSent: false });
    if (isOpen) this.#sendWaiting();
    else this.#onStatus("holding");
  }

  #sendWaiting() {
    for (const [id, command] of this.#unanswered) {
      if (!command.wasSent) this.#socket?.send(JSON.stringify({ ...command.request, id }));
      command.wasSent = true;
    }
    // A dead socket can look open for minutes. Only silence gives it away.
    if (this.#expectsAnswer()) this.#after(ANSWER_MS, () => this.#lost());
  }

  /** The server answers in order, and only a hint may take it long. */
  #expectsAnswer() {
    const [oldest] = this.#unanswered.values();
    return oldest !== undefined && oldest.request.type !== "hint";
  }

  #open() {
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    this.#after(QUIET_MS, () => this.#lost());
    socket.onopen = () => {
      this.#openings++;
      this.#sendWaiting();
    };
    socket.onmessage = (event) => this.#received(JSON.parse(event.data));
    socket.onclose = ({ code }) => this.#closed(code);
  }

  /** @param {Message} message */
  #received(message) {
    // A full server answers too, but with a refusal, and then hangs up.
    if (message.type === "state") this.#failures = 0;
    if ("id" in message && message.id) this.#unanswered.delete(message.id);
    if (this.#expectsAnswer()) this.#after(ANSWER_MS, () => this.#lost());
    else this.#after(QUIET_MS, () => this.#check());
    if (message.type !== "refused") this.#onStatus("connected");
    this.#onMessage(message);
  }

  /** @param {number} code */
  #closed(code) {
    this.#givenUp = code === NO_SUCH_TABLE;
    clearTimeout(this.#timer);
    if (this.#givenUp) location.reload();
    else this.#lost();
  }

  #lost() {
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = null;
    }
    for (const [id, command] of this.#unanswered) {
      if (command.wasSent && !REPEATABLE.includes(command.request.type)) this.#giveUp(id);
      command.wasSent = false;
    }
    this.#onStatus(this.#unanswered.size ? "holding" : "reconnecting");
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    // At random, so that a restarted server does not get everybody back in the same instant.
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#open());
  }

  /** @param {number} id */
  #giveUp(id) {
    this.#unanswered.delete(id);
    const text = _("The connection was lost, so that may not have arrived. Please check.");
    this.#onMessage({ type: "refused", id, code: "lost", text });
  }

  #check() {
    if (this.#givenUp) return;
    if (this.#socket) this.send({ type: "ping" });
    else this.#open();
  }

  /**
   * One timer serves all: the connection only ever waits for one thing.
   * @param {number} milliseconds
   * @param {() => void} then
   */
  #after(milliseconds, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, milliseconds);
  }
}

/**
 * @param {Request} later
 * @param {Request} earlier
 */
function replaces(later, earlier) {
  if (later.type === "act") return earlier.type === "act";
  return JSON.stringify(later) === JSON.stringify(earlier);
}
