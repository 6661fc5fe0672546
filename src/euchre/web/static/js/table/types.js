/**
 * What the table draws. `euchre.web.presentation.table_state` makes it; all text is translated.
 *
 * @typedef {object} TableState
 * @property {string} deal changes with each new deal
 * @property {"bidding" | "play" | "over"} phase
 * @property {boolean} deciding whether the viewer has a choice to make
 * @property {Seat[]} seats
 * @property {Upcard | null} upcard
 * @property {Auction} [auction] in a form that has one
 * @property {number} [tricks_a_deal] if not five
 * @property {Trump | null} trump
 * @property {Trick} trick the cards in the middle; a finished trick until the next lead
 * @property {Trick | null} last_trick
 * @property {Team[]} teams the team at the bottom comes first
 * @property {string} goal
 * @property {{name: string, text: string}[]} rules
 * @property {SheetRow[]} sheet its figures are in the order of `teams`
 * @property {string} prompt
 * @property {Choice[]} choices actions that are buttons
 * @property {Pick[]} picks actions that are cards of the hand
 * @property {string[]} log this deal in sentences
 * @property {Summary | null} summary
 *
 * @typedef {object} Card
 * @property {string} id such as "Jd"
 * @property {string} label
 * @property {string} [trump] the trump suit, if the card is a trump
 * @property {string} [mark] a short word printed on the card: the left bower has one
 * @property {string} [why] why it cannot be picked now
 *
 * @typedef {object} Seat
 * @property {number} seat
 * @property {"bottom" | "left" | "upper-left" | "top" | "upper-right" | "right"} place
 * @property {string} name
 * @property {Side} side
 * @property {boolean} dealer
 * @property {boolean} turn
 * @property {boolean} maker
 * @property {boolean} alone
 * @property {boolean} out
 * @property {number} tricks
 * @property {string | null} said
 * @property {number} count how many cards the seat holds
 * @property {Card[] | null} cards null where they are hidden
 *
 * @typedef {{card: Card, fate: "up" | "taken" | "down" | "left", text: string}} Upcard
 * @typedef {"us" | "them" | "other"} Side
 * @typedef {{open: boolean, title: string, high: string, tricks: number, text: string}} Auction
 * @typedef {{suit: string, name: string, text: string}} Trump
 * @typedef {{cards: {seat: number, card: Card}[], winner: number | null, text: string}} Trick
 * @typedef {{side: Side, name: string, score: number, tricks: number}} Team
 * @typedef {{text: string, dealt: string, points: number[], totals: number[]}} SheetRow
 * @typedef {{action: string, label: string, name: string, kind: ChoiceKind, suit?: string}} Choice
 * @typedef {"pass" | "with-partner" | "alone" | "bid"} ChoiceKind
 * @typedef {{action: string, cards: string[], label: string}} Pick
 *
 * @typedef {object} Summary
 * @property {string} title
 * @property {string[]} lines
 * @property {number[]} points in the order of `teams`
 * @property {"won" | "lost" | "even"} mood
 * @property {boolean} game_over
 *
 * @typedef {{text: string, value?: string}} Line
 *
 * @typedef {object} Advice
 * @property {string} action the action to point at
 * @property {Line[]} lines
 * @property {string} [question] what to tap to read `why`
 * @property {Line[]} [why]
 *
 * @typedef {{bot?: boolean, note?: string}} Person what the page knows of a seat's player
 */

export {};
