// What Go sends; see scene.go, layout.go and package server.
// Rows, columns, archers and turns count from 1.

/** @typedef {{en: string, ko: string}} Message */
/** @typedef {[row: number, column: number]} Cell */

/**
 * @typedef {object} Aim
 * @property {number} column
 * @property {number[][]} [reach]
 * @property {Cell[]} shots
 * @property {Cell[]} ties
 * @property {Cell[]} visited
 * @property {Cell[]} held
 * @property {Message} [holds]
 * @property {Message} why
 */

/**
 * @typedef {object} Frame
 * @property {string[]} cells
 * @property {Aim[]} aims
 * @property {Cell[]} past
 * @property {Cell[]} killed
 * @property {number[]} [lines]
 * @property {Cell[]} escaping
 * @property {number} score
 */

/**
 * @typedef {object} Game
 * @property {number[]} archers
 * @property {number} kills
 * @property {number[][][]} reach
 * @property {Frame[]} frames
 * @property {Frame} end
 */

/**
 * @typedef {object} Scene
 * @property {number} rows
 * @property {number} columns
 * @property {number} range
 * @property {number} width
 * @property {number} height
 * @property {number} from
 * @property {string} text
 * @property {string[]} cells
 * @property {number} turns
 * @property {Game[]} games
 * @property {string[]} [mistakes]
 * @property {Message[]} setting
 * @property {number} parting
 * @property {Message} [moment]
 * @property {boolean} [own]
 * @property {string} [source]
 * @property {number[]} [lines]
 */

/**
 * @typedef {object} Mistake
 * @property {string} id
 * @property {string} topic
 * @property {Message} title
 * @property {Message} does
 * @property {Message} rule
 * @property {Message} fix
 * @property {string} board
 * @property {{word: string, title: Message}[][]} [variations]
 */

/** @typedef {{rank: number, archers: number[], kills: number}} Placed */
/** @typedef {{scene: Scene, best: Placed, current: Placed, ranking: Placed[], placements: number, elsewhere?: number[]}} Played */

/** @typedef {{number: number, sign: string, text: string}} DiffLine */
/**
 * @typedef {{kind: "paragraph", content: {text: Message, tone?: string}}
 *   | {kind: "verbatim" | "quote", content: string}
 *   | {kind: "rows", content: [Message, Message][]}
 *   | {kind: "list", content: Message[]}
 *   | {kind: "diff", content: DiffLine[]}
 *   | {kind: "grid", content: {cells: Message[], tone?: string, link?: string}[]}
 *   | {kind: "game", content: Scene}} Block
 */
/** @typedef {{id: string, title?: Message, blocks: Block[], detail?: boolean}} Section */
/** @typedef {{verdict: string, title: Message, name: string, index?: string, sections: Section[]}} Report */

/** @typedef {{error: Message | (() => string), about?: "mistakes"}} Problem */

/** @typedef {{source: string, language: string}} Source */
/** @typedef {{languages: {id: string, name: string, advice?: Message}[], file?: Source, start: string, confined: boolean}} Setup */

/**
 * @typedef {object} Check
 * @property {Source} source
 * @property {"running" | "done" | "stopped" | "failed"} status
 * @property {Problem["error"]} [error]
 * @property {number} [id] of the last check that was done
 * @property {string} [board]
 * @property {Message} [stage]
 * @property {number} [runs]
 * @property {Step[]} [steps]
 * @property {number} [ready] how many of them are finished
 * @property {number} opened how many of them the learner has opened
 */

/** @typedef {{document: Report, faulty?: number[], fixed?: string, mended?: number[]}} Step */

/**
 * @typedef {object} PageData
 * @property {Record<string, string>} korean
 * @property {number} since from when on a choice of language counts
 * @property {Scene} [scene]
 * @property {Report} [report]
 * @property {Mistake[]} [catalogue]
 * @property {{id: string, title: Message}[]} [topics]
 * @property {number} [maxSide]
 * @property {boolean} [canCheck]
 */

export {};
