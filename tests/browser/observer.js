// Waits on the game's state, in whatever browser.
import assert from 'node:assert/strict';

export const PATIENCE_MS = 180000; // only a test that is failing waits this long
const NEXT_STATUS = 'new Promise(requestAnimationFrame).then(() => window.overdue?.status())';

/** @typedef {import('./visitor.js').Point} Point */
/** @typedef {import('./visitor.js').Status} Status */

export class Observer {
    /** @type {string[]} errors, the game's and WebGL's warnings, and requests to other hosts */
    complaints = [];
    #test;
    #evaluate;

    /**
     * @param {import('node:test').TestContext} t
     * @param {(expression: string) => Promise<any>} evaluate in the page
     */
    constructor(t, evaluate) {
        this.#test = t;
        this.#evaluate = evaluate;
    }

    /**
     * A part of the visit. After one that fails the rest would only wait in vain.
     * @param {string} name
     * @param {() => Promise<unknown>} act
     */
    async step(name, act) {
        let done = false;
        await this.#test.test(name, async () => {
            await act();
            done = true;
        });
        assert.ok(done, `the visit ended at "${name}"\n${this.complaints.join('\n')}`);
    }

    /** @param {(status: Status) => unknown} holds */
    async until(holds = () => true) {
        for (const deadlineMs = Date.now() + PATIENCE_MS; ;) {
            /** @type {Status | undefined} */
            const status = await this.#evaluate(NEXT_STATUS);
            if (status && holds(status)) return status;
            const stopped = this.complaints.find((text) => /^\w*Error\b/.test(text));
            assert.ok(
                !stopped && Date.now() < deadlineMs,
                `${stopped ?? holds}\n${JSON.stringify(status)}`,
            );
        }
    }

    /** Waits until it has settled, since a screen that comes up unasked is deaf at first. @param {string} screen */
    reach(screen) {
        return this.until((status) => status.screen === screen && status.screenTicks >= 30);
    }

    /** Where a menu's item or a touch button is on the page. @param {string} label @returns {Promise<Point>} */
    async find(label) {
        /** @param {Status} status */
        const named = ({ menu, buttons }) => [...menu, ...buttons].find((c) => c.label === label);
        const status = await this.until(named);
        const [x, y] = named(status)?.at ?? [0, 0];
        const [left, top, width] = status.window;
        const scale = (await this.#evaluate('innerWidth')) / width;
        return [(x - left) * scale, (y - top) * scale];
    }
}
