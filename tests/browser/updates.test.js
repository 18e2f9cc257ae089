// The page as an app, and what happens when its host gets a new release.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { INSECURE_HOST } from './browsers.js';
import { SCRATCH, SITE, packLevel } from './places.js';
import { listRelease, makeSuccessor } from './releases.js';
import { Visitor, launchChromium } from './visitor.js';

const CACHE_FOR_A_DAY = { 'Cache-Control': 'max-age=86400' };

const [second, third] = [await makeSuccessor('second'), await makeSuccessor('third')];
const browser = await launchChromium();
after(() => browser.close());

/** Of index.html, and of the page's code. @param {Visitor} visitor */
const readVersions = ({ page }) =>
    page.evaluate('[document.title, window.codeVersion ?? "Overdue"]');

test('an installed app is updated whole, between runs', async (t) => {
    const visitor = await Visitor.arrive(t, browser);
    const { page, host } = visitor;
    host.headers = CACHE_FOR_A_DAY;
    /** @param {string} outcome */
    const reconnect = async (outcome) => {
        await page.evaluate(() => dispatchEvent(new Event('online')));
        return visitor.until(({ offline }) => offline === outcome);
    };
    const restartOffline = async () => {
        host.stop();
        await page.reload();
        await visitor.until(({ downloaded, offline }) => downloaded === 1 && offline === 'failed');
        await host.start();
    };

    await visitor.step('can be installed', async () => {
        await visitor.open();
        await visitor.until(({ offline }) => offline === 'ready');
        const session = await page.context().newCDPSession(page);
        const { url, errors } = await session.send('Page.getAppManifest');
        assert.deepEqual([url, errors], [`${visitor.address}app.json`, []]);
        const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
        const faults = installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito');
        assert.deepEqual(faults, []);
    });

    await visitor.step('stays as it was while the host has only part of a release', async () => {
        host.site = second;
        /** @param {import('node:http').ServerResponse} response @param {string} name */
        const sendHalf = (response, name) => {
            host.faults.set('music', sendHalf);
            response.end(readFileSync(join(second, name)).subarray(0, 1e5));
        };
        host.faults.set('music', sendHalf);
        await reconnect('failed');
        host.faults.clear();
        await restartOffline();
        assert.deepEqual(await readVersions(visitor), ['Overdue', 'Overdue']);
    });

    await visitor.step('fetches only what has changed, and leaves a run alone', async () => {
        await visitor.drop('errand.ovl', packLevel('errand'));
        await visitor.until(({ screen }) => screen === 'play');
        host.site = third;
        host.requests = [];
        assert.equal((await reconnect('ready')).screen, 'play');
        assert.deepEqual(await readVersions(visitor), ['Overdue', 'Overdue']);
        const parts = host.requests.filter((name) => name.endsWith('.bin'));
        assert.deepEqual(
            parts.map((name) => name.split('-')[0]),
            ['page', 'music'],
        );
    });

    await visitor.step('starts as the new release, and keeps nothing of the others', async () => {
        await restartOffline();
        assert.deepEqual(await readVersions(visitor), ['third', 'third']);
        const kept = await page.evaluate(async () => {
            const cache = await caches.open((await caches.keys())[0]);
            return (await cache.keys()).map(({ url }) => url.split('/').pop());
        });
        const wanted = ['index.html', ...listRelease(third).map(({ url }) => url)];
        assert.deepEqual(kept.sort(), wanted.sort());
    });
});

test('on plain HTTP, a host that changes under a download never mixes releases', async (t) => {
    const visitor = await Visitor.arrive(t, browser, {}, INSECURE_HOST);
    const { page, host } = visitor;
    host.headers = CACHE_FOR_A_DAY;
    const sendTheRest = host.holdBackTheRest();

    await visitor.step('goes over to the new release before the game starts', async () => {
        host.faults.set('page', (response) => {
            host.site = second;
            response.writeHead(404).end();
        });
        await page.goto(visitor.address, { waitUntil: 'commit' });
        await page.waitForFunction(() => 'overdue' in window);
        assert.deepEqual(await readVersions(visitor), ['second', 'second']);
        assert.equal((await visitor.until()).offline, 'unavailable');
    });

    await visitor.step('asks first, once it has started', async () => {
        host.site = third;
        sendTheRest();
        await page.getByText('A new version of Overdue').waitFor();
        await visitor.shoot('superseded');
        assert.deepEqual(await readVersions(visitor), ['second', 'second']);
        await page.getByRole('button', { name: 'Restart' }).click();
        await page.waitForFunction(() => Reflect.get(window, 'codeVersion') === 'third');
        await visitor.until(({ downloaded }) => downloaded === 1);
    });
});

// How 0.1.0's main.js came by the game's script.
const OLD_MAIN = `
    const response = await fetch('manifest.json', { cache: 'no-cache' });
    const parts = [];
    for (const { script, code, first } of response.ok ? [await response.json()] : [])
        for (const { url } of [script, code, first]) {
            const plain = (await fetch(url)).body.pipeThrough(new DecompressionStream('gzip'));
            parts.push(await new Response(plain).blob());
        }
    const source = new Blob([parts[0], ';export default createOverdue;'], { type: 'text/javascript' });
    if (response.ok) await (await import(URL.createObjectURL(source))).default();`;

for (const cached of ['index.html', 'index.html and main.js'])
    test(`a browser that has cached 0.1.0's ${cached} gets the new page, link and all`, async (t) => {
        const { page, host, address } = await Visitor.arrive(t, browser);
        host.site = mkdtempSync(join(SCRATCH, 'old-site-'));
        host.headers = CACHE_FOR_A_DAY;
        writeFileSync(join(host.site, 'index.html'), '<script type=module src=main.js></script>');
        if (cached.includes('main.js')) writeFileSync(join(host.site, 'main.js'), OLD_MAIN);
        else
            host.faults.set('main.js', (response) =>
                response.writeHead(204, { 'Cache-Control': 'no-store' }).end(),
            );
        await page.goto(address, { waitUntil: 'networkidle' });
        await page.goto('about:blank');

        host.site = SITE;
        host.requests = [];
        const arrived = new Promise((resolve) => host.faults.set('page', resolve));
        await page.goto(`${address}#seed=7`, { waitUntil: 'commit' });
        await Promise.all([arrived, page.getByText('Fetching the game').waitFor()]);
        assert.equal(host.requests[0], cached.includes('main.js') ? 'manifest.json' : 'main.js');
        assert.equal(page.url(), `${address}#seed=7`);
    });
