// Puts the site together. Usage: node site.js DESKTOP_BUILD WASM_BUILD SITE_FOLDER
import { cp, mkdir, readFile, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { extname, join } from 'node:path';

import { writeBundle } from './bundle.js';
import { collectTranslations, makeCoverPictures } from './cover.js';
import { encodeFile } from './encode.js';
import { publishForwarders } from './forwarders.js';
import { bundleScript, makePage } from './page.js';
import { Release } from './release.js';
import { run } from './run.js';
import { publishWebManifest } from './webmanifest.js';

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
await cp(new URL('../../LICENSE', import.meta.url), join(site, 'LICENSE.txt'));
await writeFile(join(site, 'service-worker.js'), await bundleScript('service-worker.js', 'iife'));
await publishForwarders(site);

const release = new Release(site);
await release.addPart('page', 'page', await bundleScript('main.js', 'esm'));
await release.addPart('unpacker', 'unpacker', await bundleScript('unpacker.js', 'iife'));
await release.addPart('script', 'script', await readFile(join(wasm, 'overdue.js')));
await release.addPart('code', 'code', await readFile(join(wasm, 'overdue.wasm')));
await release.addPart('first', 'first', writeBundle(neededFor('first')));
for (const need of ['music', 'menus'])
    await release.addPart('later', need, writeBundle(neededFor(need)));
for (const part of splitIntoParts(neededFor('rest')))
    await release.addPart('later', 'rest', writeBundle(part));

const urls = await publishWebManifest(site);
for (const [name, bytes] of await makeCoverPictures(places.data))
    urls.set(name, await release.addPicture(name, bytes));
const page = await makePage(urls, await collectTranslations(places.data), release.files);
await writeFile(join(site, 'index.html'), page);
