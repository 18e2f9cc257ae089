// The page in a real browser. Loading a level in software is slow, so each test is a whole visit.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { attachMeter, plugInPad } from './hardware.js';
import { FIRST_LEVEL_BUDGET_BYTES, SCRATCH, overdue } from './places.js';
import { Thumbs } from './thumbs.js';
import { Visitor, difference, launchChromium, wayToFind } from './visitor.js';

const LOOK_RAD_PER_PX = 0.0022;
const REACH_M = 1.5;
const PHONE = {
    viewport: { width: 740, height: 340 },
    hasTouch: true,
    isMobile: true,
    locale: 'de',
};

const browser = await launchChromium();
after(() => browser.close());

/** @param {{ at: number[] }} from @param {{ at: number[] }} to */
const distanceM = (from, to) => Math.hypot(to.at[0] - from.at[0], to.at[1] - from.at[1]);
// The first find is in a drawer. Walking straight at that cannot overshoot, however slow the page.
/** @param {import('./visitor.js').Status} status */
const facesFind = (status) => Math.abs(wayToFind(status).turnRad) < 0.04;
/** @param {import('./visitor.js').Status} status */
const reachesFind = (status) => wayToFind(status).distanceM < REACH_M;

test('a visit with keys and a mouse', async (t) => {
    const visitor = await Visitor.arrive(t, browser);
    const { page, host } = visitor;
    const isCaptured = () => page.waitForFunction(() => document.pointerLockElement?.id);
    const sendTheRest = host.holdBackTheRest();
    await page.addInitScript(attachMeter);

    await visitor.step('is silent until the first click, and has no Quit', async () => {
        await visitor.open();
        await visitor.find('Done');
        assert.equal((await visitor.until()).sound, 'off');
        await visitor.click('Done');
        await visitor.until(({ sound }) => sound === 'running');
        const { menu } = await visitor.reach('title');
        assert.ok(!menu.some(({ label }) => label === 'Quit'));
        await visitor.shoot('title');
    });

    await visitor.step('starts the first level within its budget', async () => {
        await visitor.click('Begin the story');
        await visitor.click('Story');
        await visitor.reach('opening');
        await page.keyboard.press('Escape');
        const { level, downloaded } = await visitor.until(({ screen }) => screen === 'play');
        assert.deepEqual([level, downloaded], ['library-1', 0]);
        assert.ok(host.sentBytes <= FIRST_LEVEL_BUDGET_BYTES, `${host.sentBytes} bytes`);
    });

    await visitor.step('turns, walks and searches out a find', async () => {
        // Where loading has outlasted the key's permission, the page asks for a click.
        await page.mouse.click(320, 180);
        await isCaptured();
        const start = await visitor.until();
        let mouseX = 420;
        await page.mouse.move(mouseX, 180);
        const turned = await visitor.until(({ yaw }) => yaw !== start.yaw);
        assert.ok(turned.yaw > start.yaw, 'to the right');

        for (let now = turned; !facesFind(now); now = await visitor.until()) {
            mouseX += Math.round((0.5 * wayToFind(now).turnRad) / LOOK_RAD_PER_PX);
            await page.mouse.move(mouseX, 180);
        }
        await page.keyboard.down('w');
        const now = await visitor.until(reachesFind);
        await page.keyboard.up('w');
        await page.keyboard.press('e');
        await visitor.until(({ collected }) => collected > 0);
        assert.ok(distanceM(start, now) > 1);
        await visitor.shoot('play');
        sendTheRest();
    });

    await visitor.step('is heard', () => page.waitForFunction('loudness() > 0.001'));

    await visitor.step('pauses when the browser frees the mouse, and on Esc', async () => {
        await page.evaluate(() => document.exitPointerLock());
        const { tick } = await visitor.reach('pause');
        assert.equal((await visitor.until(({ screenTicks }) => screenTicks > 45)).tick, tick);
        await visitor.click('Resume');
        await isCaptured();
        await page.keyboard.press('Escape');
        await visitor.reach('pause');
        await page.waitForFunction(() => !document.pointerLockElement);
    });

    await visitor.step('plays by a pad, and pauses when it is unplugged', async () => {
        const pad = await page.evaluateHandle(plugInPad);
        await pad.evaluate(({ buttons }) => (buttons[0] = { pressed: true, value: 1 }));
        const start = await visitor.until(({ screen }) => screen === 'play');
        await pad.evaluate(({ axes }) => (axes[1] = 1));
        await visitor.until((now) => distanceM(start, now) > 0.3);
        await pad.evaluate((unplugged) => (unplugged.connected = false));
        await visitor.reach('pause');
    });

    await visitor.step('gets the same picture back after losing its context', async () => {
        await visitor.until(({ screenTicks, notice }) => screenTicks > 60 && !notice);
        const before = await visitor.shoot('pause');
        const loser = await page.evaluateHandle(() =>
            document
                .querySelector('canvas')
                ?.getContext('webgl2')
                ?.getExtension('WEBGL_lose_context'),
        );
        await loser.evaluate((extension) => extension?.loseContext());
        await page.getByText('bring the picture back').waitFor();
        await loser.evaluate((extension) => extension?.restoreContext());
        await visitor.until(({ drawing }) => drawing);
        await visitor.until();
        const change = difference(before, await visitor.shoot('restored'));
        assert.ok(change < 0.01, `${change}`);
    });

    await visitor.step('copies a link to this very haunt', async () => {
        await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
        await page.getByRole('button', { name: 'Copy link' }).click();
        const { seed } = await visitor.until(({ notice }) => notice.includes('clipboard'));
        const link = await page.evaluate(() => navigator.clipboard.readText());
        assert.equal(link, `${visitor.address}#level=library-1&seed=${seed}`);
    });

    await visitor.step('fills the screen, and leaves it', async () => {
        for (const full of [true, false]) {
            await page.getByRole('button', { name: 'Full screen' }).click();
            await page.waitForFunction((wanted) => !!document.fullscreenElement === wanted, full);
        }
    });

    await visitor.step('keeps a setting over a reload', async () => {
        assert.match(await visitor.exportProgress(), /^race_best = yes$/m);
        await visitor.click('Options');
        await visitor.click('Race your best run');
        await visitor.shoot('options');
        await page.keyboard.press('Escape');
        await visitor.until(
            ({ screen, unsaved, saving }) => screen === 'pause' && !unsaved && !saving,
        );
        await visitor.until(({ downloaded }) => downloaded === 1);
        await page.reload();
        await visitor.until(({ screen }) => screen === 'title');
        const exported = await visitor.exportProgress();
        assert.match(exported, /^race_best = no$/m);
        assert.match(exported, /^difficulty = story$/m);
    });

    assert.deepEqual(visitor.complaints, []);
});

test('a visit by touch, from a link, in German', async (t) => {
    const visitor = await Visitor.arrive(t, browser, PHONE);
    const thumbs = await Thumbs.on(visitor.page);
    await visitor.open('#level=library-1&seed=18446744073709551615');
    const start = await visitor.reach('play');
    assert.equal(start.seed, '18446744073709551615');

    await visitor.step('walks and looks at once, and searches out a find', async () => {
        await thumbs.land('left', [110, 220]);
        await thumbs.move('left', [0, -60]);
        await thumbs.land('right', [440, 90]);
        await thumbs.move('right', [-20, 0]);
        await visitor.until((now) => now.yaw !== start.yaw && distanceM(start, now) > 0.2);
        await thumbs.lift('right');
        await thumbs.lift('left');

        for (let now = await visitor.until(); !facesFind(now); now = await visitor.until()) {
            const wayPx = 60 * wayToFind(now).turnRad;
            await thumbs.land('right', [440, 90]);
            await thumbs.move('right', [Math.max(-110, Math.min(110, wayPx)), 0]);
            await thumbs.lift('right');
        }
        await thumbs.land('left', [110, 220]);
        await thumbs.move('left', [0, -60]);
        await visitor.until(reachesFind);
        await thumbs.lift('left');
        await visitor.tap('Use');
        await visitor.until(({ collected }) => collected > 0);
    });

    await visitor.step('aims with the thumb that holds the beam', async () => {
        await thumbs.land('right', await visitor.find('Beam'));
        const { yaw } = await visitor.until(({ beaming }) => beaming);
        await thumbs.move('right', [-20, 0]);
        await visitor.until((now) => now.yaw !== yaw && now.beaming);
        await visitor.shoot('touch-play');
        await thumbs.lift('right');
        await visitor.until(({ beaming }) => !beaming);
    });

    await visitor.step('opens the journal and the pause by taps', async () => {
        await visitor.tap('Journal');
        await visitor.reach('journal');
        await visitor.shoot('touch-journal');
        await visitor.tap('Back');
        await visitor.tap('Pause');
        await visitor.reach('pause');
        await visitor.shoot('touch-pause');
        await visitor.tap('Resume');
        await visitor.reach('play');
    });

    await visitor.step(
        'pauses when the phone is turned upright, and fills the new shape',
        async () => {
            await visitor.page.setViewportSize({ width: 340, height: 740 });
            await visitor.page.getByText('Dreh dein Handy').waitFor();
            await visitor.until(
                ({ screen, window }) => screen === 'pause' && window[3] > window[2],
            );
            await visitor.page.setViewportSize(PHONE.viewport);
            await visitor.until(({ window }) => window[2] > window[3]);
        },
    );

    await visitor.step('digs up a find on a beach, and wins', async () => {
        const packed = join(SCRATCH, 'coins.ovl');
        overdue('pack', 'tests/levels/buried-coins.tmx', '-o', packed);
        await visitor.drop('coins.ovl', readFileSync(packed));
        await thumbs.land('right', await visitor.find('Dig'));
        await visitor.until(({ collected }) => collected > 0);
        await visitor.shoot('touch-dig');
        await thumbs.lift('right');
        await thumbs.land('left', [110, 220]);
        await thumbs.move('left', [0, -60]);
        await visitor.reach('results');
        await thumbs.lift('left');
    });

    assert.deepEqual(visitor.complaints, []);
});

test('a visit on which everything goes wrong', async (t) => {
    const visitor = await Visitor.arrive(t, browser);
    const { page, host } = visitor;
    await page.addInitScript(() => {
        IDBFactory.prototype.open = Storage.prototype.setItem = () => {
            throw new DOMException('refused', 'SecurityError');
        };
    });
    host.faults.set('first', (response) => response.end('cut short'));
    const sendTheRest = host.holdBackTheRest();

    await visitor.step('offers to retry a damaged download', async () => {
        await visitor.open(`#level=${encodeURIComponent('../data/<img src=x id=injected>')}`);
        await page.getByText('The download stopped short').waitFor();
        await visitor.shoot('retry');
        await page.getByRole('button', { name: 'Try again' }).click();
    });

    await visitor.step('refuses a link that names a path, and does not repeat it', async () => {
        const { notice, screen } = await visitor.until();
        assert.match(notice, /names no level/);
        assert.equal(screen, 'title-card');
        assert.ok(!(await page.content()).includes('injected'));
    });

    await visitor.step('says that it cannot save', () =>
        page.getByText('will not let the game save').waitFor(),
    );

    await visitor.step('holds a dropped level until the rest has come, with a retry', async () => {
        const packed = join(SCRATCH, 'cove.ovl');
        overdue('pack', 'beach-1', '-o', packed);
        await visitor.drop('<b id=injected>.ovl', readFileSync(packed));
        await visitor.until(
            ({ screen, screenTicks }) => screen === 'level-card' && screenTicks > 200,
        );
        host.faults.set('rest', (response) => response.end('cut short'));
        sendTheRest();
        // The wait until now may have counted as a stall, whose notice goes when the music comes.
        await visitor.until(({ downloaded }) => downloaded > 0 && !host.faults.has('rest'));
        await page.getByText('has stopped downloading').waitFor();
        await visitor.shoot('stalled');
        assert.equal((await visitor.until()).screen, 'level-card');
        await page.getByRole('button', { name: 'Try again' }).click();
        const { level, downloaded } = await visitor.until(({ screen }) => screen === 'play');
        assert.deepEqual([level, downloaded], ['/dropped/_b id_injected_.ovl', 1]);
        await visitor.shoot('dropped');
    });

    await visitor.step('pauses when its tab is hidden', async () => {
        // Headless Chromium hides no tab, so it is only told so.
        await page.evaluate(() => {
            Object.defineProperty(document, 'hidden', { value: true, configurable: true });
            document.dispatchEvent(new Event('visibilitychange'));
        });
        await visitor.until(({ screen, sound }) => screen === 'pause' && sound === 'suspended');
    });

    await visitor.step('imports an export, and loses nothing to a bad one', async () => {
        const before = await visitor.exportProgress();
        await visitor.drop('bad.ini', '\0\x01 not an export');
        await visitor.until(({ notice }) => notice.includes('bad.ini'));
        assert.equal(await visitor.exportProgress(), before);
        assert.match(visitor.complaints.pop() ?? '', /bad\.ini/);

        const chooser = page.waitForEvent('filechooser');
        await page.getByRole('button', { name: 'Open a file' }).click();
        const buffer = Buffer.from('version = 1\nauto_quality = no\nquality = high\n[end]\n');
        await (await chooser).setFiles({ name: 'good.ini', mimeType: 'text/plain', buffer });
        await visitor.until(({ notice }) => notice.includes('imported'));
        await visitor.reach('question');
        await visitor.click('Take its settings');
        assert.match(await visitor.exportProgress(), /^quality = high$/m);
    });

    await visitor.step(
        'shows a dropped replay at the quality that a graphics card would get',
        async () => {
            const replay = join(SCRATCH, 'run.ovr');
            overdue('bot', 'tests/levels/errand.tmx', '--record', replay);
            await visitor.drop('run.ovr', readFileSync(replay));
            await visitor.until(({ screen, tick }) => screen === 'replay' && tick > 45);
            await visitor.shoot('replay');
        },
    );

    assert.deepEqual(visitor.complaints, []);
});

test("the cover speaks the browser's language", async (t) => {
    const visitor = await Visitor.arrive(t, browser, { locale: 'de-AT' });
    visitor.host.faults.set('script', (response) => response.end('cut short'));
    await visitor.open();
    await visitor.page.getByRole('button', { name: 'Neuer Versuch' }).waitFor();
    assert.deepEqual(visitor.complaints, []);
});

test('a browser without WebGL 2 is told so, and downloads no game', async (t) => {
    const visitor = await Visitor.arrive(t, browser);
    await visitor.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await visitor.open();
    await visitor.page.getByText('Overdue needs WebGL 2').waitFor();
    assert.ok(visitor.host.sentBytes < 200000);
    assert.deepEqual(visitor.complaints, []);

    await visitor.step('and the page is forbidden to contact another host', async () => {
        // Another name for the test's own host, so nothing can leave this machine either way.
        const elsewhere = visitor.address.replace('127.0.0.1', 'localhost');
        const refused = await visitor.page.evaluate((url) => {
            const violation = new Promise((resolve) =>
                addEventListener('securitypolicyviolation', (event) =>
                    resolve(event.effectiveDirective),
                ),
            );
            return fetch(url, { mode: 'no-cors' }).then(
                () => 'allowed',
                () => violation,
            );
        }, elsewhere);
        assert.equal(refused, 'connect-src');
    });
});
