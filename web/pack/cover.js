// Gives the page what its cover shows before any of the game has arrived: its pictures, and its
// words in every language.
import { readFile, readdir, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';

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

/** @param {string} data @param {string} site */
async function addTranslations(data, site) {
    const code = await readFile(join(site, 'cover.js'), 'utf8');
    /** @type {Record<string, object>} */
    const catalogues = {};
    for (const name of (await readdir(join(data, 'languages'))).sort()) {
        const po = await readFile(join(data, 'languages', name), 'utf8');
        catalogues[basename(name, '.po')] = pickTranslations(po, code);
    }
    // Or a translation could end the element that holds it.
    const json = JSON.stringify(catalogues).replaceAll('<', '\\u003c');
    const page = await readFile(join(site, 'index.html'), 'utf8');
    await writeFile(join(site, 'index.html'), page.split('{}').join(json));
}

/** @param {string} data the game's folder @param {string} site with web/page already in it */
export async function dressCover(data, site) {
    for (const { from, to, size } of PICTURES) {
        const words = ['-resize', size, '-strip', '-quality', '80'];
        await run('convert', [join(data, from), ...words, join(site, to)]);
    }
    await addTranslations(data, site);
}
