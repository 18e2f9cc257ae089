// Keeps the pointer locked to the canvas while that is wanted. A browser grants a lock only just
// after a click or a key, and not for a second or so after Esc, which takes the lock away.
import { canvas } from './dom.js';

const ANSWER_MS = 1000; // a request that is unanswered for this long counts as refused
const ESCAPE_ECHO_MS = 200;

export class PointerLock {
    #onLost;
    #wanted = false;
    /** @type {'free' | 'requested' | 'held' | 'releasing'} */
    #state = 'free';
    #wasRefused = false;
    #requestedAtMs = 0;
    #requestedByGesture = false;
    #lostAtMs = -Infinity;
    #wasEverHeld = false;
    #escapeIsDown = false;
    /** The browser has no lock, or forbids it to this page, so there is none to wait for. */
    isUnavailable = !canvas.requestPointerLock;

    /** @param {() => void} onLost when the browser takes away a lock that is wanted */
    constructor(onLost) {
        this.#onLost = onLost;
        document.addEventListener('pointerlockchange', () => this.#noteChange());
        document.addEventListener('pointerlockerror', () => this.#noteRefusal());
        addEventListener('keydown', ({ code }) => {
            if (code === 'Escape') this.#escapeIsDown = true;
            else this.requestByGesture();
        });
        addEventListener('keyup', (event) => {
            if (event.code !== 'Escape') return;
            event.preventDefault(); // or Chromium acts on it after the page has, and unlocks
            this.#escapeIsDown = false;
            this.#request(false);
        });
        // The key may come up elsewhere.
        addEventListener('blur', () => (this.#escapeIsDown = false));
    }

    get isHeld() {
        return this.#state === 'held' && document.pointerLockElement === canvas;
    }

    /** The mouse should look, and cannot yet. */
    get isAwaited() {
        return this.#wanted && !this.isHeld && !this.isUnavailable;
    }

    /** It is awaited, and will not come by itself. */
    get needsClick() {
        return this.isAwaited && (this.#wasRefused || this.#isOverdue);
    }

    get #isOverdue() {
        return this.#state === 'requested' && performance.now() - this.#requestedAtMs > ANSWER_MS;
    }

    /** @param {boolean} wanted */
    want(wanted) {
        if (wanted === this.#wanted) return;
        this.#wanted = wanted;
        this.#wasRefused = false;
        if (wanted) this.#request(false);
        else if (this.#state === 'held') this.#release();
    }

    /** Call while the browser is delivering a click or a key. */
    requestByGesture() {
        this.#request(document.hasFocus() && navigator.userActivation?.isActive !== false);
    }

    /**
     * Some browsers pass on the Esc that took the lock, or its repeats. They are no new press.
     * @param {KeyboardEvent} event
     */
    isEcho({ code, repeat, timeStamp }) {
        return code === 'Escape' && (repeat || timeStamp - this.#lostAtMs < ESCAPE_ECHO_MS);
    }

    /** @param {boolean} byGesture */
    #request(byGesture) {
        // Letting go of Esc would take the new lock away, just as pressing it does.
        if (!this.#wanted || this.#escapeIsDown || !canvas.requestPointerLock) return;
        if (this.#state !== 'free' && !this.#isOverdue) return;
        this.#state = 'requested';
        this.#requestedAtMs = performance.now();
        this.#requestedByGesture = byGesture;
        // A refusal comes as pointerlockerror too.
        canvas.requestPointerLock()?.catch(() => {});
    }

    #release() {
        this.#state = 'releasing';
        document.exitPointerLock();
    }

    #noteRefusal() {
        if (this.#state !== 'requested') return;
        this.#state = 'free';
        this.#wasRefused = true;
        // Before any lock there has been no Esc to wait out, so the refusal is for good.
        if (this.#requestedByGesture && !this.#wasEverHeld) this.isUnavailable = true;
    }

    #noteChange() {
        if (document.pointerLockElement === canvas) {
            this.#state = 'held';
            this.#wasEverHeld = true;
            this.isUnavailable = false;
            if (!this.#wanted) this.#release();
            return;
        }
        this.#wasRefused = this.#state !== 'releasing';
        this.#state = 'free';
        if (!this.#wasRefused) {
            this.#request(false);
        } else if (this.#wanted) {
            this.#lostAtMs = performance.now();
            this.#onLost();
        }
    }
}
