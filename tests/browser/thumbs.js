// Two fingers on the screen at once, which Playwright's own touchscreen cannot give.

/** @typedef {'left' | 'right'} Hand */

export class Thumbs {
    /** @type {Map<Hand, { id: number, x: number, y: number }>} */
    #down = new Map();
    #session;

    /** @param {import('playwright-core').CDPSession} session */
    constructor(session) {
        this.#session = session;
    }

    /** @param {import('playwright-core').Page} page */
    static async on(page) {
        return new Thumbs(await page.context().newCDPSession(page));
    }

    /** @param {Hand} hand @param {number[]} at */
    land(hand, [x, y]) {
        this.#down.set(hand, { id: hand === 'left' ? 1 : 2, x, y });
        return this.#send('touchStart', [...this.#down.values()]);
    }

    /** @param {Hand} hand @param {number[]} by */
    move(hand, [right, down]) {
        const thumb = this.#thumb(hand);
        thumb.x += right;
        thumb.y += down;
        return this.#send('touchMove', [...this.#down.values()]);
    }

    /** @param {Hand} hand */
    lift(hand) {
        const thumb = this.#thumb(hand);
        this.#down.delete(hand);
        return this.#send('touchEnd', [thumb]);
    }

    /** @param {Hand} hand */
    #thumb(hand) {
        const thumb = this.#down.get(hand);
        if (!thumb) throw new Error(`the ${hand} thumb is not on the screen`);
        return thumb;
    }

    /**
     * @param {'touchStart' | 'touchMove' | 'touchEnd'} type
     * @param {{ id: number, x: number, y: number }[]} touchPoints
     */
    #send(type, touchPoints) {
        return this.#session.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
}
