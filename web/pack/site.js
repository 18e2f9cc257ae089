// Puts the site together. Usage: node site.js DESKTOP_BUILD WASM_BUILD SITE_FOLDER
import { createHash } from 'node:crypto';
import { cp, mkdir, readFile, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

import { writeBundle } from './bundle.js';
import { dressCover } from './cover.js';
import { encodeFile } from './encode.js';
import { run } from './run.js';

const [desktop, wasm, site] = process.argv.slice(2);
const places = {
    game: join(desktop, 'overdue'),
    data: join(desktop, 'data'),
    cache: join(wasm, 'encoded'),
};

// Files of other folders are small and may be wanted on any screen, so they all come first.
const TRACED_FOLDERS = /^(models|textures|pictures|sketches|cards|sounds)\//;
const UNREAD = /^starter\/|\.tsx$/;
// The rest comes in parts of about this size, so that a retry repeats little.
const PART_BYTES = 2e6;

/** @param {string} folder @returns {Promise<string[]>} */
async function listData(folder = '') {
    const names = [];
    for (const entry of (await readdir(join(places.data, folder))).sort()) {
        const name = join(folder, entry);
        if ((await stat(join(places.data, name))).isDirectory())
            names.push(...(await listData(name)));
        else if (!UNREAD.test(name)) names.push(name);
    }
    return names;
}

/** Gives a function that says when a file is first needed: "first", "music", "menus" or "rest". */
async function traceNeeds() {
    const lines = (await run(join(desktop, 'site_trace'), [])).toString().trim().split('\n');
    const needs = new Map(
        lines.map((line) => /** @type {[string, string]} */ (line.split(' ').reverse())),
    );
    /** @param {string} name */
    return (name) => {
        if (!TRACED_FOLDERS.test(name)) return 'first';
        // Every take of a sound goes with the first.
        return needs.get(name.replace(/_\d+\.ogg$/, '_1.ogg')) ?? 'rest';
    };
}

/** @param {string[]} names @param {(name: string) => string} needOf */
async function encodeAll(names, needOf) {
    const files = new Array(names.length);
    const queue = names.entries();
    const work = async () => {
        for (const [i, name] of queue)
            files[i] = { name, ...(await encodeFile(places, name, needOf(name) === 'first')) };
    };
    await Promise.all(Array.from({ length: availableParallelism() }, work));
    return /** @type {Parameters<typeof writeBundle>[0]} */ (files);
}

/**
 * A name that changes with the content keeps a browser's cache from mixing two releases.
 * It does not end in .gz, which some hosts would inflate on the way.
 * @param {string} stem
 * @param {Uint8Array} plainBytes
 * @returns {Promise<import('../page/download.js').Part>}
 */
async function publishDeflated(stem, plainBytes) {
    const bytes = gzipSync(plainBytes, { level: 9 });
    const url = `${stem}-${createHash('sha256').update(bytes).digest('hex').slice(0, 10)}.bin`;
    await writeFile(join(site, url), bytes);
    return { url, size: bytes.length };
}

/** @param {Parameters<typeof writeBundle>[0]} files */
function splitIntoParts(files) {
    /** @type {(typeof files)[]} */
    const parts = [];
    let room = 0;
    for (const file of files) {
        if (room <= 0) {
            parts.push([]);
            room = PART_BYTES;
        }
        parts[parts.length - 1].push(file);
        room -= file.columns.reduce((sum, column) => sum + column.length, 0);
    }
    return parts;
}

const needOf = await traceNeeds();
const files = await encodeAll(await listData(), needOf);
files.sort((a, b) => extname(a.name).localeCompare(extname(b.name), 'en'));
/** @param {string} need */
const neededFor = (need) => files.filter(({ name }) => needOf(name) === need);

await rm(site, { recursive: true, force: true });
await mkdir(site, { recursive: true });
await cp(fileURLToPath(new URL('../page', import.meta.url)), site, { recursive: true });
await cp(fileURLToPath(new URL('../../LICENSE', import.meta.url)), join(site, 'LICENSE.txt'));
await dressCover(places.data, site);

/** @type {import('../page/download.js').Manifest} */
const manifest = {
    script: await publishDeflated('script', await readFile(join(wasm, 'overdue.js'))),
    code: await publishDeflated('code', await readFile(join(wasm, 'overdue.wasm'))),
    first: await publishDeflated('first', writeBundle(neededFor('first'))),
    later: [],
};
for (const need of ['music', 'menus'])
    manifest.later.push(await publishDeflated(need, writeBundle(neededFor(need))));
for (const part of splitIntoParts(neededFor('rest')))
    manifest.later.push(await publishDeflated('rest', writeBundle(part)));
await writeFile(join(site, 'manifest.json'), JSON.stringify(manifest));
