/**
 * What the server sends over a table's socket.
 *
 * @import { Advice, TableState } from "../table/types.js"
 *
 * @typedef {object} Room a "state" message
 * @property {"state"} type
 * @property {number} step names the position; an action quotes it
 * @property {"lobby" | "playing" | "between" | "over"} status
 * @property {number | null} you
 * @property {Occupant[]} seats
 * @property {number} watchers
 * @property {"slow" | "normal" | "fast" | "instant"} pace
 * @property {TableState | null} table
 * @property {Allowed} can
 * @property {string | null} rematch
 * @property {boolean} private nobody else may sit or watch
 * @property {string} review the page on what has just ended, if there is one
 * @property {string} result the page with the result of a finished daily duplicate
 * @property {{seat: number | null, left: number | null} | null} clock seconds, at a timed table
 * @property {Fairness} fairness
 *
 * @typedef {object} Occupant
 * @property {"human" | "bot" | "empty"} kind
 * @property {string} name
 * @property {boolean} present
 * @property {boolean} covered a bot plays for this person
 * @property {boolean} ready
 *
 * @typedef {object} Allowed
 * @property {boolean} act
 * @property {boolean} undo
 * @property {boolean} hint
 * @property {boolean} help whether this table has undo and hint at all
 * @property {boolean} start
 * @property {number[]} sit
 * @property {number[]} cover
 * @property {boolean} reclaim
 * @property {boolean} rematch
 *
 * @typedef {{commitment: string, secret: string, randomness: string[], seats: number[]}} Revealed
 * @typedef {object} Fairness
 * @property {string | null} current
 * @property {string | null} next
 * @property {boolean} wanted
 * @property {Revealed | null} revealed
 *
 * @typedef {Room
 *   | {type: "ack", id?: number}
 *   | {type: "refused", id?: number, code: string, text: string}
 *   | {type: "hint", id?: number, step: number, advice: Advice}
 *   | {type: "talk", seat: number, phrase: string}
 *   | {type: "pong"}} Message
 *
 * @typedef {{type: string} & Record<string, unknown>} Request
 * @typedef {(request: Request) => void} Send
 */

export {};
