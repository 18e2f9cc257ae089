// Gives the page what its cover shows before any of the game has arrived: its pictures, and its
// words in every language.
import { readFile, readdir } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';

import { run } from './run.js';

const PICTURES = [
    { from: 'cards/title.jpg', to: 'night.webp', size: '1280x' },
    { from: 'ui/logo.png', to: 'logo.webp', size: '800x' },
    { from: 'ui/icon.png', to: 'icon.png', size: '48x' },
];
const PO_ENTRY = /^(#,.*fuzzy.*\n(?:#.*\n)*)?msgid ((?:".*"\s+)+)msgstr ((?:".*"\s+)+)/gm;

/** @param {string} quoted on one or more lines */
const unquote = (quoted) => JSON.parse(quoted.replace(/"\r?\n"/g, ''));

/** @param {string} po a catalogue @param {string} code that holds the wanted texts in quotes */
function pickTranslations(po, code) {
    const pairs = [...po.matchAll(PO_ENTRY)]
        .filter(([, fuzzy]) => !fuzzy)
        .map(([, , english, translated]) => [unquote(english), unquote(translated)])
        .filter(([english, translated]) => english && translated && code.includes(`'${english}'`));
    return Object.fromEntries(pairs);
}

/** By language, and then by the English. @param {string} data the game's folder */
export async function collectTranslations(data) {
    const code = await readFile(new URL('../page/cover.js', import.meta.url), 'utf8');
    /** @type {Record<string, object>} */
    const catalogues = {};
    for (const name of (await readdir(join(data, 'languages'))).sort()) {
        const po = await readFile(join(data, 'languages', name), 'utf8');
        catalogues[basename(name, '.po')] = pickTranslations(po, code);
    }
    return catalogues;
}

/** By the names that web/page has for them. @param {string} data the game's folder */
export async function makeCoverPictures(data) {
    /** @type {Map<string, Buffer>} */
    const pictures = new Map();
    for (const { from, to, size } of PICTURES) {
        const words = ['-resize', size, '-strip', '-quality', '80', `${extname(to).slice(1)}:-`];
        pictures.set(to, await run('convert', [join(data, from), ...words]));
    }
    return pictures;
}
