// A friend's packed mod on a phone: it is installed, stays, plays with its own files, and can go.
// @ts-nocheck
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';

import { Visitor, launchChromium } from './visitor.js';

const PHONE = { viewport: { width: 568, height: 320 }, hasTouch: true, isMobile: true };

const browser = await launchChromium();
after(() => browser.close());

test('a packed mod is kept until it is removed', async (t) => {
    const visitor = await Visitor.arrive(t, browser, PHONE);
    const rows = async () => (await visitor.until()).menu.filter(({ label }) => !label);
    const tapFirstRow = () => visitor.tap('');
    async function reloadToCustom() {
        await visitor.until(({ unsaved, saving }) => !unsaved && !saving);
        await visitor.page.reload();
        await visitor.reach('title');
        await visitor.tap('Custom');
        await visitor.reach('custom');
    }

    // A phone keeps a second one silent until the next touch.
    await visitor.page.addInitScript(() => {
        window.audioContexts = 0;
        window.AudioContext = class extends AudioContext {
            count = ++window.audioContexts;
        };
    });

    await visitor.step('opens at its cover, and plays with no file missing', async () => {
        await visitor.open();
        await visitor.reach('calibration');
        await visitor.tap('Done');
        await visitor.reach('title');
        await visitor.drop('two-steps.ovl', readFileSync('tests/samples/mod-1.ovl'));
        await visitor.reach('mod');
        await tapFirstRow();
        await visitor.until(
            ({ screen, screenTicks }) => screen === 'level-card' && screenTicks > 9,
        );
        await visitor.page.touchscreen.tap(280, 160);
        await visitor.reach('results');
        assert.equal(await visitor.page.evaluate(() => window.audioContexts), 1);
    });

    await visitor.step('is there after a reload', async () => {
        await reloadToCustom();
        await tapFirstRow();
        await visitor.reach('mod');
        await visitor.shoot('mod');
        assert.equal((await rows()).length, 2);
    });

    await visitor.step('stays removed', async () => {
        await visitor.tap('Remove');
        await visitor.until(({ screen, screenTicks }) => screen === 'question' && screenTicks > 30);
        await visitor.tap('Remove');
        await visitor.reach('custom');
        await reloadToCustom();
        assert.deepEqual(await rows(), []);
    });

    assert.deepEqual(visitor.complaints, []);
});
