// Just enough of a browser, and of the game, to run the page's modules under node. Importing it
// puts the browser's globals in place; newPage() makes them fresh for each test.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

const HEADER = readFileSync(new URL('../../src/platform/web/browser.h', import.meta.url));

/** Its listeners can be forgotten, since the page's modules keep their canvas for good. */
class Target {
    /** @type {[string, (event: object) => void][]} */
    listeners = [];

    /** @param {string} type @param {(event: object) => void} listener */
    addEventListener(type, listener) {
        this.listeners.push([type, listener]);
    }

    /** @param {string} type @param {object} [fields] */
    fire(type, fields) {
        const event = { timeStamp: performance.now(), preventDefault() {}, ...fields };
        for (const [wanted, listener] of this.listeners) if (wanted === type) listener(event);
    }
}

const SIZE = { width: 640, height: 360, clientWidth: 640, clientHeight: 360 };
const canvas = Object.assign(new Target(), SIZE);

/** @param {object} globals */
function define(globals) {
    for (const [name, value] of Object.entries(globals))
        Object.defineProperty(globalThis, name, { value, configurable: true });
}

/** Notes what it is told, and answers a frame with `flags`. */
class FakeGame {
    /** @type {unknown[][]} */
    calls = [];
    flags = () => 0;
    AL = { currentCtx: null };

    /** @param {string} name @param {unknown[]} values */
    call(name, ...values) {
        assert.ok(HEADER.includes(`browser_${name}(`), `the game has no ${name}`);
        this.calls.push([name, ...values]);
        return name === 'frame' ? this.flags() : 0;
    }

    /** Words are given by their names. @param {string} name @param {string} [value] */
    ask(name, value) {
        return value ?? name;
    }

    /** The values of each call of one name. @param {string} name */
    told(name) {
        return this.calls.filter(([called]) => called === name).map((call) => call.slice(1));
    }

    /** As the page's modules take it. */
    get typed() {
        return /** @type {import('../../web/page/game.js').Game} */ (/** @type {unknown} */ (this));
    }
}

/** @param {{ navigator?: object, hasPointerLock?: boolean }} [options] */
export function newPage({ navigator = {}, hasPointerLock = true } = {}) {
    const window = new Target();
    const document = Object.assign(new Target(), {
        getElementById: () => canvas,
        documentElement: { lang: 'en' },
        hasFocus: () => true,
        /** @type {object | null} */
        pointerLockElement: null,
        exitPointerLock() {},
    });
    /** @type {((nowMs: number) => void)[]} */
    const frameCallbacks = [];
    let nowMs = performance.now();
    const page = {
        window,
        game: new FakeGame(),
        lockRequests: 0,
        /** An event on the canvas, which bubbles. @param {string} type @param {object} [fields] */
        fire(type, fields) {
            for (const target of [canvas, window]) target.fire(type, fields);
        },
        /** @param {boolean} locked */
        changeLock(locked) {
            document.pointerLockElement = locked ? canvas : null;
            document.fire('pointerlockchange');
        },
        refuseLock: () => document.fire('pointerlockerror'),
        /** Gives the time that the game was told has passed. */
        async frame() {
            nowMs += 20;
            for (const callback of frameCallbacks.splice(0)) callback(nowMs);
            await new Promise(setImmediate);
            return Number(page.game.told('frame').at(-1)?.[0]);
        },
    };
    const requestPointerLock = hasPointerLock ? () => void page.lockRequests++ : undefined;
    Object.assign(canvas, { listeners: [], requestPointerLock });
    define({
        document,
        navigator,
        addEventListener: window.addEventListener.bind(window),
        requestAnimationFrame: frameCallbacks.push.bind(frameCallbacks),
        history: { pushState() {} },
        location: new URL('http://127.0.0.1/'),
        prompt() {},
        devicePixelRatio: 1,
        HTMLButtonElement: class {},
        Worker: class {},
    });
    return page;
}

/** @typedef {ReturnType<typeof newPage>} FakePage */

newPage();
