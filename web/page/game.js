// The game as the page sees it: src/platform/web/browser.h says what each function does.
import { DATA_FOLDER } from './data.js';

/**
 * @typedef {object} FileSystem the part of Emscripten's that is used
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string, bytes: Uint8Array, how?: object) => void} writeFile
 * @property {(path: string) => Uint8Array<ArrayBuffer>} readFile
 * @property {(path: string) => void} unlink
 * @property {(path: string) => string[]} readdir
 * @property {(path: string) => { ino: number, mode: number, size: number }} stat
 * @property {(mode: number) => boolean} isFile
 * @property {(path: string) => { exists: boolean }} analyzePath
 */

/**
 * @typedef {object} Game
 * @property {FileSystem} FS
 * @property {{ QUEUE_LOOKAHEAD: number, currentCtx: { audioCtx: AudioContext } | null }} AL
 * @property {(name: string, ...values: (number | boolean | string)[]) => number} call
 * @property {(name: string, ...values: (number | boolean | string)[]) => string} ask
 */

// The bits that browser_frame gives.
export const FrameFlag = {
    captureMouse: 1,
    fullScreen: 2,
    save: 4,
    share: 8,
    toolbar: 16,
    link: 32,
    playing: 64,
    card: 128,
    notice: 256,
    title: 512,
};

// The player's acts, during which a browser allows sound, the clipboard and the full screen.
// Safari counts only the end of a touch.
export const GESTURES = /** @type {const} */ (['keydown', 'mousedown', 'touchend', 'click']);

/**
 * @param {ArrayBuffer} script Emscripten's, which defines createOverdue
 * @param {ArrayBuffer} code
 * @returns {Promise<Game>}
 */
export async function loadGame(script, code) {
    const source = new Blob([script, ';export default createOverdue;'], {
        type: 'text/javascript',
    });
    const url = URL.createObjectURL(source);
    const { default: create } = await import(url);
    URL.revokeObjectURL(url);
    const module = await create({
        wasmBinary: code,
        printErr: console.warn,
        preRun: [
            (/** @type {{ ENV: Record<string, string> }} */ { ENV }) =>
                (ENV.OVERDUE_DATA = DATA_FOLDER),
        ],
    });
    const page = module.ccall('browser_create', 'number');
    /** @param {string} answer */
    const caller =
        (answer) =>
        (/** @type {string} */ name, /** @type {unknown[]} */ ...values) => {
            const types = values.map((value) => (typeof value === 'string' ? 'string' : 'number'));
            return module.ccall(`browser_${name}`, answer, ['number', ...types], [page, ...values]);
        };
    return { FS: module.FS, AL: module.AL, call: caller('number'), ask: caller('string') };
}

/**
 * One of the page's own texts, in the player's language. src/platform/web/words.c has them.
 * @param {Game} game
 * @param {string} name
 */
export const words = (game, name) => game.ask('words', name);
