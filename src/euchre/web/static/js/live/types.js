/**
 * What the server sends over a table's socket.
 *
 * @import { Advice, TableState } from "../table/types.js"
 *
 * @typedef {object} Snapshot a "state" message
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
 * @property {string | null} room the lasting link of the room whose table this is
 * @property {number | null} deals_in seconds until the next deal comes without those not ready
 * @property {Company} company
 * @property {{form: string, rules: {name: string, text: string}[]} | null} lobby
 *
 * @typedef {object} Company
 * @property {number | null} me
 * @property {Guest[]} people
 * @property {boolean} may_join whether a watcher can give a name
 * @property {boolean} may_agree to hints
 * @property {boolean} may_arrange as the host, or in their absence
 * @property {boolean} may_rotate
 *
 * @typedef {"recognise" | "free" | "mute" | "unmute" | "remove" | "readmit" | "make_host"} Power
 * @typedef {object} Guest somebody whom the table knows, seated or not
 * @property {number} number
 * @property {string} name
 * @property {number | null} seat
 * @property {boolean} present
 * @property {boolean} host
 * @property {boolean} muted
 * @property {boolean} removed
 * @property {number | null} claims who they say they are, on a new browser
 * @property {boolean} agrees to hints
 * @property {boolean} claimable
 * @property {Power[]} powers what this browser may do about them
 *
 * @typedef {{number: number, name: string, seat: number | null, text: string}} Line
 *
 * @typedef {object} Occupant
 * @property {"human" | "bot" | "empty"} kind
 * @property {string} at the point of the compass, such as "NE"
 * @property {number} team
 * @property {boolean} was_human at any time in this game
 * @property {string} name
 * @property {boolean} present
 * @property {boolean} covered a bot plays for this person
 * @property {boolean} ready
 *
 * @typedef {object} Allowed
 * @property {boolean} act
 * @property {boolean} undo
 * @property {boolean} hint
 * @property {boolean} help whether this table has undo at all
 * @property {boolean} hints whether it has hints at all
 * @property {boolean} talk whether there is anybody to talk to
 * @property {boolean} chat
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
 * @typedef {Snapshot
 *   | {type: "ack", id?: number}
 *   | {type: "refused", id?: number, code: string, text: string}
 *   | {type: "hint", id?: number, step: number, advice: Advice}
 *   | {type: "talk", seat: number, phrase: string}
 *   | {type: "chat", lines: Line[], earlier: boolean}
 *   | {type: "pong"}} Message
 *
 * @typedef {{type: string} & Record<string, unknown>} Request
 * @typedef {(request: Request) => void} Send
 */

export {};
