// What a player earns in a browser is kept: over a reload, beside other tabs, and from 0.1.0.
// @ts-nocheck
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { SCRATCH, overdue } from './places.js';
import { Visitor, launchChromium } from './visitor.js';

const SMALL = { viewport: { width: 480, height: 270 }, hasTouch: true, isMobile: true };
const RELEASED = ['progress.ini', 'settings.ini', 'replays/library-1.normal.ovr'];

const browser = await launchChromium();
after(() => browser.close());

async function win(visitor, title) {
    const [map, packed] = ['tmx', 'ovl'].map((ending) => join(SCRATCH, `${title}.${ending}`));
    writeFileSync(
        map,
        readFileSync('tests/levels/doorstep.tmx', 'utf8').replace('Doorstep', title),
    );
    overdue('pack', map, '-o', packed);
    await visitor.drop(`${title}.ovl`, readFileSync(packed));
    await visitor.until(({ screen, level }) => screen === 'results' && level.includes(title));
}

/** Of the same origin, with no game in it. */
async function openBlankPage(visitor) {
    visitor.host.faults.set('blank', (response) =>
        response.setHeader('Content-Type', 'text/html').end('<link rel="icon" href="data:,">'),
    );
    await visitor.open('blank');
}

const storedPaths = (page) =>
    page.evaluate(async () => {
        const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
        const database = (await done(indexedDB.open('/overdue'))).target.result;
        const store = database.transaction('FILE_DATA').objectStore('FILE_DATA');
        return (await done(store.getAllKeys())).target.result;
    });

async function exported(visitor) {
    await visitor.until(({ screen }) => screen === 'title');
    const path = await visitor.exportArchive();
    const names = execFileSync('unzip', ['-Z1', path]).toString().split('\n');
    return {
        text: execFileSync('unzip', ['-p', path, '*.ini']).toString(),
        replays: names.filter((name) => name.endsWith('.ovr')),
    };
}

test('nothing that is earned in a browser is lost', async (t) => {
    const visitor = await Visitor.arrive(t, browser, SMALL);
    const { page } = visitor;
    await page.context().addInitScript(() => {
        const { open } = IDBFactory.prototype;
        const { persist } = StorageManager.prototype;
        window.connections = [];
        IDBFactory.prototype.open = function (...values) {
            if (window.isDatabaseSlow) return {};
            const request = open.apply(this, values);
            request.addEventListener('success', () => window.connections.push(request.result));
            return request;
        };
        StorageManager.prototype.persist = function () {
            window.askedToPersist = true;
            return persist.call(this);
        };
    });

    await visitor.step('opens what release 0.1.0 stored', async () => {
        await openBlankPage(visitor);
        const files = RELEASED.map((name) => [
            name,
            [...readFileSync(`tests/samples/0.1.0/${name}`)].join(),
        ]);
        files[1][1] = [
            ...Buffer.from(
                readFileSync('tests/samples/0.1.0/settings.ini', 'utf8').replace('= de', '= en'),
            ),
        ].join();
        await page.evaluate(async (entries) => {
            const request = indexedDB.open('/overdue', 21);
            await new Promise((resolve) => (request.onupgradeneeded = resolve));
            const store = request.result.createObjectStore('FILE_DATA');
            store.createIndex('timestamp', 'timestamp', { unique: false });
            store.put({ timestamp: new Date(), mode: 0o40700 }, '/overdue/replays');
            for (const [name, bytes] of entries) {
                const contents = Uint8Array.from(bytes.split(','));
                store.put({ timestamp: new Date(), mode: 0o100666, contents }, `/overdue/${name}`);
            }
            await new Promise((resolve) => (request.onsuccess = resolve));
        }, files);
        await visitor.open();
        const { text, replays } = await exported(visitor);
        assert.match(text, /^continue = library-2$/m);
        assert.match(text, /^invert_y = yes$/m);
        assert.deepEqual(replays, ['replays/library-1.normal.ovr']);
        assert.ok(await page.evaluate('askedToPersist'));
    });

    await visitor.step('goes on saving after a second tab has come, won and gone', async () => {
        const second = new Visitor(
            t,
            await page.context().newPage(),
            visitor.host,
            visitor.address,
        );
        await second.open();
        await second.until();
        await win(second, 'Second');
        await second.until(({ saving }) => !saving);
        await second.page.close();
        assert.deepEqual(second.complaints, []);
        await page.bringToFront();
    });

    await visitor.step('saves after the browser has closed its connections', async () => {
        await page.evaluate('connections.forEach((connection) => connection.close())');
        await win(visitor, 'First');
        await visitor.until(({ saving }) => !saving);
        const replays = (await storedPaths(page)).filter((path) => path.endsWith('.ovr'));
        assert.equal(replays.length, 3);
    });

    await visitor.step('keeps a win and a setting over a reload that comes at once', async () => {
        await page.evaluate('window.isDatabaseSlow = true');
        await win(visitor, 'Hasty');
        await visitor.drop('calm.ini', 'version = 1\n[accessibility]\nno_flashes = yes\n[end]\n');
        await visitor.reach('question');
        await visitor.tap('Take its settings');
        await page.reload();
        const { text, replays } = await exported(visitor);
        for (const title of ['First', 'Second', 'Hasty']) assert.ok(text.includes(title), title);
        assert.match(text, /^no_flashes = yes$/m);
        assert.equal(replays.length, 4);
    });

    await visitor.step('has it all in the database alone', async () => {
        await visitor.until(({ saving }) => !saving);
        assert.ok(!(await page.evaluate('Object.keys(localStorage).join()')).includes('.ovr'));
        await openBlankPage(visitor);
        await page.evaluate('localStorage.clear()');
        await visitor.open();
        const { text, replays } = await exported(visitor);
        assert.match(text, /Hasty[^]*^no_flashes = yes$/m);
        assert.equal(replays.length, 4);
    });

    assert.deepEqual(visitor.complaints, []);
});
