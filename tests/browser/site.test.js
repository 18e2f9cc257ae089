// The site as a folder: its size, and that its bundles hold all of the game's data.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';

import { readBundle } from '../../web/page/bundle.js';
import { BUILD, FIRST_LEVEL_BUDGET_BYTES, SITE, WHOLE_BUDGET_BYTES } from './places.js';
import { listRelease } from './releases.js';

const files = listRelease(SITE);
const later = files.filter(({ role }) => role === 'later');
const bundled = new Map(
    [...files.filter(({ role }) => role === 'first'), ...later]
        .flatMap(({ url }) => readBundle(gunzipSync(readFileSync(join(SITE, url)))))
        .map(({ name, bytes }) => [name, Buffer.from(bytes)]),
);
/** @param {string} name */
const original = (name) => readFileSync(join(BUILD, 'data', name));

test('the first level needs at most 5 MB, and the whole site is at most 14', (t) => {
    const whole = readdirSync(SITE).reduce((sum, name) => sum + statSync(join(SITE, name)).size, 0);
    const first = later.reduce((sum, { sizeBytes }) => sum - sizeBytes, whole);
    t.diagnostic(`first ${first} bytes, whole ${whole}`);
    assert.ok(first <= FIRST_LEVEL_BUDGET_BYTES, `${first} bytes`);
    assert.ok(whole <= WHOLE_BUDGET_BYTES, `${whole} bytes`);
});

test("a file's name changes with its content, but for those that no release depends on", () => {
    const isHashed = (/** @type {string} */ name) => {
        const content = readFileSync(join(SITE, name));
        return name.includes(createHash('sha256').update(content).digest('hex').slice(0, 10));
    };
    assert.deepEqual(
        readdirSync(SITE).filter((name) => !isHashed(name)),
        ['LICENSE.txt', 'app.json', 'index.html', 'main.js', 'manifest.json', 'service-worker.js'],
    );
});

test('the app has the icons that each system installs, at their stated sizes', () => {
    /** @param {string} name */
    const describe = (name) =>
        `${execFileSync('identify', ['-format', '%wx%h %[opaque]', join(SITE, name)])}`.toLowerCase();
    /** @type {{ icons: Record<string, string>[] }} */
    const { icons } = JSON.parse(readFileSync(join(SITE, 'app.json'), 'utf8'));
    assert.deepEqual(
        icons.map(({ purpose, sizes, src }) => [purpose, sizes, describe(src)]),
        [
            ['any', '192x192', '192x192 false'],
            ['any', '512x512', '512x512 false'],
            ['maskable', '512x512', '512x512 true'],
        ],
    );
    const page = readFileSync(join(SITE, 'index.html'), 'utf8');
    assert.equal(describe(page.match(/apple-touch-icon" href="(.*?)"/)?.[1] ?? ''), '180x180 true');
});

test('every model, picture, sound and shader is in a bundle', () => {
    for (const folder of [
        'models',
        'textures',
        'pictures',
        'sketches',
        'cards',
        'ui',
        'sounds',
        'shaders',
    ])
        for (const name of readdirSync(join(BUILD, 'data', folder)))
            assert.ok(bundled.get(`${folder}/${name}`)?.length, `${folder}/${name}`);
});

test('an animated model comes out of its bundle unchanged', () => {
    const names = [...bundled.keys()].filter((name) => name.endsWith('.md2'));
    assert.ok(names.length > 0);
    for (const name of names) assert.ok(bundled.get(name)?.equals(original(name)), name);
});

/** Each corner of each face, as its position, colour and unit normal. @param {Buffer} obj */
function corners(obj) {
    /** @type {Record<string, number[][]>} */
    const lists = { v: [], vn: [] };
    /** @param {string} list @param {string} [index] */
    const pick = (list, index) => (index && lists[list].at(+index < 0 ? +index : +index - 1)) || [];
    const found = [];
    for (const [keyword, ...words] of obj
        .toString()
        .split('\n')
        .map((line) => line.split(' '))) {
        lists[keyword]?.push(words.map(Number));
        if (keyword !== 'f') continue;
        for (const [v, , vn] of words.map((word) => word.split('/'))) {
            const normal = pick('vn', vn);
            found.push([...pick('v', v), ...normal.map((n) => n / Math.hypot(...normal))]);
        }
    }
    return found;
}

test('a rigid model keeps its shape to half a millimetre, and nearly its colours and normals', () => {
    const TOLERANCES = [0.00051, 0.00051, 0.00051, 0.025, 0.025, 0.025, 0.07, 0.07, 0.07];
    for (const name of ['models/globe.obj', 'models/hand_flashlight.obj', 'models/wreck.obj']) {
        const [before, after] = [original(name), bundled.get(name) ?? Buffer.of()].map(corners);
        assert.ok(before.length > 1000);
        assert.equal(after.length, before.length);
        before.forEach((corner, c) =>
            corner.forEach((value, i) =>
                assert.ok(Math.abs(after[c][i] - value) <= TOLERANCES[i], name),
            ),
        );
    }
});
