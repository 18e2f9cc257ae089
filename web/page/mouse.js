// The mouse, and its capture. A browser grants that only just after a click or a key, and takes it
// away on Esc without passing the key on.
import { canvas, canvasPoint } from './dom.js';

const WHEEL_NOTCH_PX = 50;
const ESCAPE_ECHO_MS = 200;

export class Mouse {
    #game;
    #wanted = false;
    #refused = false;
    #waived = false;
    #lostAtMs = -Infinity;
    #wheelPx = 0;

    /** @param {import('./game.js').Game} game */
    constructor(game) {
        this.#game = game;
        canvas.addEventListener('mousedown', (event) => {
            if (this.#refused) this.#capture();
            if (this.isAwaited) return;
            if (!this.#isCaptured) game.call('point', ...canvasPoint(event));
            game.call('mouse_button', event.button, true);
        });
        addEventListener('mouseup', (event) => {
            // The fourth and fifth buttons would leave the page.
            if (this.#wanted) event.preventDefault();
            game.call('mouse_button', event.button, false);
        });
        addEventListener('mousemove', (event) => {
            if (this.#isCaptured) game.call('look', event.movementX, event.movementY);
            else game.call('point', ...canvasPoint(event));
        });
        canvas.addEventListener('wheel', (event) => this.#turnWheel(event), { passive: false });
        canvas.addEventListener('contextmenu', (event) => event.preventDefault());
        document.addEventListener('pointerlockerror', () => (this.#refused = this.#wanted));
        document.addEventListener('pointerlockchange', () => {
            if (this.#isCaptured) {
                this.#refused = false;
                if (!this.#wanted) document.exitPointerLock();
            } else if (this.#wanted) {
                this.#lostAtMs = performance.now();
                game.call('focus', false);
            }
        });
    }

    get #isCaptured() {
        return document.pointerLockElement === canvas;
    }

    /** Play should wait, for a click that lets the mouse be captured. */
    get isAwaited() {
        return this.#wanted && this.#refused && !this.#waived;
    }

    /** Called each frame with the game's wish. @param {boolean} wanted */
    want(wanted) {
        if (wanted === this.#wanted) return;
        this.#wanted = wanted;
        this.#refused = this.#waived = false;
        if (wanted) this.#capture();
        else if (this.#isCaptured) document.exitPointerLock();
    }

    /**
     * Some browsers do pass on the Esc that freed the mouse, and it must not end the pause that it
     * began. Any other key ends a wait, even if the mouse is refused for good.
     * @param {KeyboardEvent} event
     */
    spendsKey(event) {
        if (event.code === 'Escape') return event.timeStamp - this.#lostAtMs < ESCAPE_ECHO_MS;
        if (this.#refused && !event.repeat) {
            this.#waived = true;
            this.#capture();
        }
        return false;
    }

    #capture() {
        // A refusal comes as pointerlockerror too.
        canvas.requestPointerLock?.()?.catch(() => {});
    }

    /** A touchpad sends a stream of small turns. @param {WheelEvent} event */
    #turnWheel(event) {
        if (event.ctrlKey) return;
        event.preventDefault();
        const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
        this.#wheelPx += inPixels ? event.deltaY : Math.sign(event.deltaY) * WHEEL_NOTCH_PX;
        if (Math.abs(this.#wheelPx) < WHEEL_NOTCH_PX) return;
        this.#game.call('wheel', this.#wheelPx > 0);
        this.#wheelPx = 0;
    }
}
