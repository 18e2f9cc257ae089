// The same visit in each browser: start, play, save, reload, and play with no network.
// OVERDUE_BROWSERS chooses among chromium, firefox and webkit.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { LAUNCHERS } from './browsers.js';
import { Host } from './host.js';
import { Observer, PATIENCE_MS } from './observer.js';
import { SCRATCH, SHOTS, SITE, packLevel } from './places.js';
import { listRelease } from './releases.js';

/** Runs in the page. @param {string} name @param {string} base64 */
function dropFile(name, base64) {
    const dataTransfer = new DataTransfer();
    const bytes = Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));
    dataTransfer.items.add(new File([bytes], name));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
}

/** Runs in the page, since each browser has its own way with downloads. Gives the file's bytes. */
async function catchExport() {
    /** @type {Blob} */
    const file = await new Promise((resolve) => {
        HTMLAnchorElement.prototype.click = () => {};
        URL.createObjectURL = (blob) => (resolve(/** @type {Blob} */ (blob)), '');
        document.getElementById('export')?.click();
    });
    return [...new Uint8Array(await file.arrayBuffer())];
}

/** @param {import('node:test').TestContext} t @param {string} name */
async function visit(t, name) {
    const host = new Host();
    host.headers = { 'Cache-Control': 'no-store' }; // so that only the page's own cache can help
    const address = await host.start();
    t.after(() => host.stop());
    const browser = await LAUNCHERS[name](t);
    const game = new Observer(t, browser.evaluate);

    /** @param {string} label */
    const click = async (label) => {
        await browser.click(...(await game.find(label)));
        await game.until();
    };
    /** @param {string} level */
    const dropLevel = (level) =>
        browser.evaluate(`(${dropFile})('${level}.ovl', '${packLevel(level).toString('base64')}')`);
    /** @param {string} scene */
    const shoot = async (scene) =>
        writeFileSync(join(SHOTS, `${name}-${scene}.png`), await browser.screenshot());
    /** @param {(status: import('./visitor.js').Status) => unknown} arrived */
    const walkUntil = async (arrived) => {
        // Play waits for the mouse, and the page may have to ask for a click more than once.
        const { tick } = await game.until();
        for (const deadlineMs = Date.now() + PATIENCE_MS; (await game.until()).tick <= tick + 1;) {
            assert.ok(Date.now() < deadlineMs, 'play never gets the mouse');
            if (await browser.evaluate('document.body.innerText.includes("Click to carry on")'))
                await browser.click(320, 120);
        }
        await browser.key('w', true);
        await game.until(arrived);
        await browser.key('w', false);
    };

    await game.step('starts', async () => {
        await browser.open(address);
        await click('Done');
        await game.find('Begin the story');
        await game.until(({ downloaded }) => downloaded === 1);
    });

    await game.step('plays, and wins', async () => {
        await dropLevel('errand');
        await game.until(({ screen }) => screen === 'play');
        await walkUntil(({ collected }) => collected > 0);
        await shoot('play');
        await dropLevel('doorstep');
        await game.until(({ screen }) => screen === 'results');
    });

    await game.step('has the win after a reload', async () => {
        await game.until(({ offline, saving }) => offline === 'ready' && !saving);
        await browser.reload();
        await game.until();
        const archive = join(SCRATCH, `${name}.zip`);
        writeFileSync(archive, Uint8Array.from(await browser.evaluate(`(${catchExport})()`)));
        assert.match(`${execFileSync('unzip', ['-p', archive, '*.ini'])}`, /Doorstep/);
        assert.match(`${execFileSync('unzip', ['-Z1', archive])}`, /\.ovr$/m);
    });

    await game.step('has fetched each part once', async () => {
        await game.until(({ offline }) => offline === 'ready');
        const isPart = (/** @type {string} */ url) => url.endsWith('.bin');
        const parts = listRelease(SITE).map(({ url }) => url);
        assert.deepEqual(host.requests.filter(isPart), parts.filter(isPart));
    });

    await game.step('plays a late level with no network', async () => {
        host.stop();
        await browser.open('about:blank');
        await browser.open(`${address}index.html#level=beach-2&seed=7`);
        const start = await game.until(({ screen }) => screen === 'play');
        assert.deepEqual([start.level, start.downloaded], ['beach-2', 1]);
        await walkUntil(({ at }) => Math.hypot(at[0] - start.at[0], at[1] - start.at[1]) > 0.5);
        await shoot('offline');
        assert.ok(await browser.evaluate('document.querySelector("h1 img").naturalWidth > 0'));
    });
}

for (const name of (process.env.OVERDUE_BROWSERS ?? 'chromium firefox').split(' '))
    test(`the page works in ${name}`, (t) => visit(t, name));
