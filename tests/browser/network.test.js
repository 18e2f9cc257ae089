// Whatever the network does to a download, the player is told and can try again.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { SITE } from './places.js';
import { Visitor, launchChromium } from './visitor.js';

/** @typedef {import('node:http').ServerResponse} Response */

const STALL_MS = 10000;
const STALLED = 'Nothing is arriving';
const FAILED = 'The download stopped short';

const browser = await launchChromium();
after(() => browser.close());

test('a visit on a bad network, with a full disk', async (t) => {
    const visitor = await Visitor.arrive(t, browser);
    const { page, host } = visitor;
    await page.clock.install();
    await page.addInitScript(() => {
        Cache.prototype.put = () => Promise.reject(new DOMException('full', 'QuotaExceededError'));
    });
    const retry = () => page.getByRole('button', { name: 'Try again' }).click();
    /** @param {string} kind */
    const countRequests = (kind) => host.requests.filter((name) => name.startsWith(kind)).length;
    /**
     * Leaves the next request for that file to the test.
     * @param {string} kind
     * @returns {Promise<{ response: Response, body: Buffer }>}
     */
    const intercept = (kind) =>
        new Promise((resolve) =>
            host.faults.set(kind, (response, name) =>
                resolve({ response, body: readFileSync(join(SITE, name)) }),
            ),
        );
    const [modules, unpacker, script, code, first, music] = 'page unpacker script code first music'
        .split(' ')
        .map(intercept);

    await visitor.step("explains the loss of the page's own code", async () => {
        await visitor.open();
        const { response, body } = await modules;
        response.write(body.subarray(0, 100), () => response.destroy());
        await page.getByText(FAILED).waitFor();
        await retry();
    });

    await visitor.step('explains a request that is never answered', async () => {
        await unpacker;
        await page.clock.fastForward(STALL_MS);
        await page.getByText(STALLED).waitFor();
        await visitor.shoot('unanswered');
        await retry();
    });

    await visitor.step("offers a retry even while the host's list of files hangs", async () => {
        const list = intercept('index.html');
        (await script).response.writeHead(503).end();
        await list;
        await page.getByText(FAILED).waitFor();
        await retry();
    });

    await visitor.step(
        "refuses a hotel's login, and goes on when the network is back",
        async () => {
            (await code).response.end('<html>Welcome, guest</html>');
            await page.getByText(FAILED).waitFor();
            await page.evaluate(() => dispatchEvent(new Event('online')));
        },
    );

    await visitor.step('explains a stall, and keeps what has come if it ends', async () => {
        const { response, body } = await first;
        response.write(body.subarray(0, 2e6));
        await page.getByText(/^2\.\d of/).waitFor();
        await page.clock.fastForward(STALL_MS);
        await page.getByText(STALLED).waitFor();
        response.end(body.subarray(2e6));
        await visitor.until();
        assert.equal(countRequests('first'), 1);
    });

    await visitor.step('explains a stall behind the running game', async () => {
        const { response, body } = await music;
        response.write(body.subarray(0, 1e5));
        await visitor.until(({ downloaded }) => downloaded > 0);
        await page.clock.fastForward(STALL_MS);
        await page.getByText('has stopped downloading').waitFor();
        await retry();
        await visitor.until(({ downloaded }) => downloaded === 1);
        assert.ok(await page.getByText('has stopped downloading').isHidden());
    });

    await visitor.step('does not fetch again what the disk has no room for', async () => {
        await visitor.until(({ offline }) => offline === 'failed');
        assert.equal(countRequests('menus'), 1);
        assert.equal(countRequests('first'), 1);
    });

    const unexpected = visitor.complaints.filter((text) => !/Failed to load resource/.test(text));
    assert.deepEqual(unexpected, []);
});

test('the cover keeps the language that the game last spoke', async (t) => {
    const { page, host, address } = await Visitor.arrive(t, browser);
    for (const label of ['Try again', 'Neuer Versuch']) {
        host.faults.set('page', (response) => response.end('cut short'));
        await page.goto(address);
        await page.getByRole('button', { name: label }).waitFor();
        await page.evaluate(() => (document.documentElement.lang = 'de'));
    }
});

test('a game that cannot start says so in plain words, with the cause folded away', async (t) => {
    const visitor = await Visitor.arrive(t, browser);
    const { page } = visitor;
    await page.addInitScript(() => {
        URL.createObjectURL = () => {
            throw new Error('out of /memory');
        };
    });
    await visitor.open();
    await page.getByRole('button', { name: 'Restart' }).waitFor();
    assert.match(await page.getByRole('status').first().innerText(), /^Something went wrong/);
    assert.ok(await page.getByText('out of /memory').isHidden());
    await page.getByText('Details').click();
    await page.getByText('out of /memory').waitFor();
    await visitor.shoot('crash');
});
