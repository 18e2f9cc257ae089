// Passes the mouse on. It looks by a locked pointer, or by dragging where there is no lock.
import { canvas, canvasPoint } from './dom.js';

const WHEEL_NOTCH_PX = 50;
const DRAG_COUNTS_PER_PX = 2; // a drag has only the window's width to turn in
const RIGHT_BUTTON = 2;
const HISTORY_BUTTONS = [3, 4];

export class Mouse {
    #game;
    #lock;
    #shouldLook = false;
    #hasExplainedDragging = false;
    #lastAtPx = [0, 0];
    #wheelPx = 0;

    /**
     * @param {import('./game.js').Game} game
     * @param {import('./pointer_lock.js').PointerLock} lock
     */
    constructor(game, lock) {
        this.#game = game;
        this.#lock = lock;
        canvas.addEventListener('mousedown', (event) => this.#press(event));
        addEventListener('mouseup', (event) => {
            if (HISTORY_BUTTONS.includes(event.button)) event.preventDefault();
            game.call('mouse_button', event.button, false);
        });
        addEventListener('mousemove', (event) => this.#move(event));
        canvas.addEventListener('wheel', (event) => this.#turnWheel(event), { passive: false });
        canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    }

    get #looksByDragging() {
        return this.#shouldLook && this.#lock.isUnavailable;
    }

    /** Called each frame with the game's wish. @param {boolean} shouldLook */
    wantLook(shouldLook) {
        this.#shouldLook = shouldLook;
        this.#lock.want(shouldLook);
        if (!this.#looksByDragging || this.#hasExplainedDragging) return;
        this.#hasExplainedDragging = true;
        this.#game.call('tell', 'drag_to_look');
    }

    /** @param {MouseEvent} event */
    #press(event) {
        this.#lastAtPx = [event.clientX, event.clientY];
        this.#lock.requestByGesture();
        // One button has to look without using up the battery.
        if (this.#lock.isAwaited || (this.#looksByDragging && event.button === RIGHT_BUTTON))
            return;
        if (!this.#lock.isHeld) this.#game.call('point', ...canvasPoint(event));
        this.#game.call('mouse_button', event.button, true);
    }

    /** @param {MouseEvent} event */
    #move(event) {
        // movementX is part of Pointer Lock, so a drag cannot count on it.
        const [lastX, lastY] = this.#lastAtPx;
        this.#lastAtPx = [event.clientX, event.clientY];
        const draggedPx = [event.clientX - lastX, event.clientY - lastY];
        if (this.#lock.isHeld) this.#game.call('look', event.movementX, event.movementY);
        else if (this.#looksByDragging && event.buttons)
            this.#game.call('look', ...draggedPx.map((px) => px * DRAG_COUNTS_PER_PX));
        else this.#game.call('point', ...canvasPoint(event));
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
