// Gives the page what its cover shows before any of the game has arrived: the logo, the icon, and
// the cover's words in every language.
import { readFile, readdir, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';

import { run } from './run.js';

const NIGHT = '#090b1a';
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
    const onNight = ['-background', NIGHT, '-flatten', '-resize', '800x', '-quality', '75'];
    await run('convert', [join(data, 'ui/logo.png'), ...onNight, join(site, 'logo.jpg')]);
    const small = ['-resize', '48x', '-strip'];
    await run('convert', [join(data, 'ui/icon.png'), ...small, join(site, 'icon.png')]);
    await addTranslations(data, site);
}
