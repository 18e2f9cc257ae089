// Makes each of the game's data files as small as the site needs it. A file keeps its name whatever
// it becomes, since the game's loaders go by content.
import { createHash } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { deserialize, serialize } from 'node:v8';

import { encodeMd2, encodeObj } from './models.js';
import { shrinkPicture } from './pictures.js';
import { run } from './run.js';
import { shrinkSound } from './sounds.js';

/** @typedef {import('./bundle.js').Encoded} Encoded */
/** @typedef {{ game: string, data: string, cache: string }} Places */

const FONT_RANGES = '20-17f,2c6-2dd,1e9e,2010-2122,2190-2193,2212,25a0-2606,2715,fb00-fb04';

/** @param {Uint8Array} bytes @returns {Encoded} */
const plain = (bytes) => ({ codec: 'plain', columns: [bytes] });

/** @param {Places} places @param {string} name */
const scratchPath = (places, name) => join(places.cache, name.replaceAll('/', '-'));

/**
 * @param {Places} places
 * @param {string} name
 * @param {Buffer} bytes
 * @returns {Promise<Encoded>}
 */
async function encodeAnew(places, name, bytes) {
    const path = join(places.data, name);
    switch (extname(name)) {
        case '.obj':
            return { codec: 'obj', columns: encodeObj(bytes.toString()) };
        case '.md2':
            return { codec: 'md2', columns: encodeMd2(bytes) };
        case '.png':
        case '.jpg':
            return plain(await shrinkPicture(path, name));
        case '.otf': {
            // The lettering uses kerning alone of all that a font offers.
            const subset = scratchPath(places, name);
            const kept = [`--unicodes=${FONT_RANGES}`, '--layout-features=kern', '--name-IDs=*'];
            await run('hb-subset', [path, ...kept, '--no-hinting', '-o', subset]);
            return plain(await readFile(subset));
        }
        case '.ogg':
            return { codec: 'plain', columns: await shrinkSound(path) };
        default:
            return plain(bytes);
    }
}

/** What the results depend on besides the files: the encoders, and the page's codecs. */
async function hashRecipes() {
    const hash = createHash('sha256');
    for (const name of ['encode', 'models', 'pictures', 'sounds', '../page/obj', '../page/md2'])
        hash.update(await readFile(new URL(`${name}.js`, import.meta.url)));
    return hash.digest();
}
const recipes = await hashRecipes();

/**
 * @param {Places} places
 * @param {string} name below the data folder
 * @param {boolean} awaited by the first level; the rest, cards apart, is lossy only once
 * @returns {Promise<Encoded>}
 */
export async function encodeFile(places, name, awaited) {
    await mkdir(places.cache, { recursive: true });
    if (extname(name) === '.tmx') {
        const packed = scratchPath(places, name);
        await run(places.game, ['pack', join(places.data, name), '-o', packed]);
        return plain(await readFile(packed));
    }
    const bytes = await readFile(join(places.data, name));
    const isLossy = ['.jpg', '.ogg'].includes(extname(name));
    if (isLossy && !awaited && !name.startsWith('cards/')) return plain(bytes);
    const key = createHash('sha256').update(recipes).update(name).update(bytes).digest('hex');
    const kept = join(places.cache, key);
    const known = await readFile(kept).catch(() => null);
    if (known) return deserialize(known);

    const encoded = await encodeAnew(places, name, bytes).catch((error) => {
        throw new Error(`${name}: ${error.message}`);
    });
    await writeFile(`${kept}.tmp`, serialize(encoded));
    await rename(`${kept}.tmp`, kept);
    return encoded;
}
