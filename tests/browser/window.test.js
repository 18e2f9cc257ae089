// What shows only in a real window with real keys: the pointer's lock, other tabs, and the history.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Host } from './host.js';
import { Observer, PATIENCE_MS } from './observer.js';
import { openWindow } from './x11.js';

/** @typedef {import('./visitor.js').Status & { locked: boolean, asksForClick: boolean }} Seen */

const ADD_TO_STATUS = `.then((status) => status && {
    ...status,
    locked: Boolean(document.pointerLockElement),
    asksForClick: document.body.innerText.includes('Click to carry on'),
})`;

// Counts the ticks that are played between two frames in which the mouse cannot look.
const WATCH_FOR_BLIND_PLAY = `window.blindTicks = 0;
(function watch(before) {
    const { screen, tick } = overdue.status();
    const now = { tick, blind: screen === 'play' && !document.pointerLockElement };
    if (before.blind && now.blind) blindTicks += now.tick - before.tick;
    requestAnimationFrame(() => watch(now));
})({})`;

test('in a real window', async (t) => {
    const host = new Host();
    t.after(() => host.stop());
    const { xdotool, open, evaluate } = await openWindow(t);

    const observer = new Observer(t, (status) => evaluate(status + ADD_TO_STATUS));
    const until = /** @type {(holds: (seen: Seen) => unknown) => Promise<Seen>} */ (
        observer.until.bind(observer)
    );
    const reach = observer.reach.bind(observer);

    /** Presses Enter until it is heard: a pause that has only just come up may ignore it. */
    async function leavePause() {
        for (let presses = 0; (await until(() => true)).screen === 'pause'; presses++) {
            assert.ok(presses < 100, 'Enter never resumes');
            await xdotool('key Return sleep 0.1');
        }
    }

    /** Resumes, clicking for as long as the page asks, and sees that the mouse looks. */
    async function resume() {
        await leavePause();
        let seen = await until(() => true);
        for (const deadlineMs = Date.now() + PATIENCE_MS; !seen.locked;) {
            assert.ok(Date.now() < deadlineMs, 'the pointer is never locked');
            seen = await until(({ locked, asksForClick }) => locked || asksForClick);
            if (!seen.locked) await xdotool('click 1 sleep 0.3');
        }
        await until(({ screen, tick }) => screen === 'play' && tick > seen.tick);
        await xdotool('mousemove_relative 5 0 mousemove_relative 5 0');
        await until(({ yaw }) => yaw !== seen.yaw);
    }

    /** @param {string} name @param {() => Promise<unknown>} act */
    const inPlay = (name, act) =>
        t.test(name, async () => {
            await resume();
            await evaluate('blindTicks = 0');
            await act();
            assert.equal(await evaluate('blindTicks'), 0, 'play ran while the mouse was dead');
        });

    const address = await host.start();
    await open(`${address}icon.png`); // somewhere for Back to lead
    await open(`${address}#level=library-1&seed=1`);
    await until(({ screen }) => screen === 'play' || screen === 'pause');
    await xdotool('click 1'); // a new tab's keys may go to the address bar
    await evaluate(WATCH_FOR_BLIND_PLAY);

    for (const key of ['j', 'm'])
        await inPlay(`Esc, held, closes what ${key} opens, and play goes on`, async () => {
            await xdotool(`key ${key}`);
            const { tick } = await until(({ screen, locked }) => screen !== 'play' && !locked);
            await xdotool('keydown Escape');
            await until(({ screen }) => screen === 'play' || screen === 'pause');
            await xdotool('sleep 0.1 keyup Escape');
            const seen = await until((now) => now.screen === 'pause' || now.tick > tick + 30);
            assert.deepEqual([seen.screen, seen.locked], ['play', true]);
        });

    await inPlay('Esc, held until it repeats, stays on the pause', async () => {
        await xdotool('keydown Escape sleep 1 keyup Escape');
        const seen = await until(
            ({ screen, screenTicks }) => screen === 'play' || screenTicks > 30,
        );
        assert.equal(seen.screen, 'pause');
    });

    await inPlay('after Esc, Enter and W, play waits until the mouse looks', async () => {
        // Chromium refuses the lock for 1.25 s after Esc.
        await xdotool('key Escape');
        await until(({ screen }) => screen === 'pause');
        await leavePause();
        const { tick } = await until(({ locked, asksForClick }) => locked || asksForClick);
        await xdotool('keydown w');
        try {
            await until((now) => now.tick > tick + 10);
        } finally {
            await xdotool('keyup w');
        }
    });

    await inPlay('Ctrl+Tab pauses, and the mouse looks again afterwards', async () => {
        await xdotool('key ctrl+Tab');
        for (const deadlineMs = Date.now() + PATIENCE_MS; !(await evaluate('document.hidden'));)
            assert.ok(Date.now() < deadlineMs, 'the tab is never hidden');
        await xdotool('key ctrl+Tab');
        assert.equal((await until(() => true)).screen, 'pause');
        await reach('pause');
        await resume();
    });

    await t.test("the mouse's Back button goes back one menu, and no further", async () => {
        await xdotool('key Escape');
        await reach('pause');
        await xdotool('key Down');
        await until(() => true);
        await xdotool('key Return');
        await reach('journal');
        await xdotool('click 8');
        await reach('pause');
        await xdotool('click 9');
        const { screenTicks } = await reach('pause');
        await until((now) => now.screen === 'pause' && now.screenTicks > screenTicks + 30);
    });

    await t.test("the browser's own Back, as Firefox makes of that button, does too", async () => {
        await xdotool('key Return');
        await reach('journal');
        await evaluate('history.back()');
        await reach('pause');
    });
});
