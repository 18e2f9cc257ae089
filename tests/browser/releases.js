// Reads a site's release, and makes its successors.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

import { publishDeflated } from '../../web/pack/release.js';
import { SCRATCH, SITE } from './places.js';

const LIST = /(?<=<script id="release" type="application\/json">).*?(?=<\/script>)/;

/** @param {string} site */
const readPage = (site) => readFileSync(join(site, 'index.html'), 'utf8');

/** @param {string} site @returns {import('../../web/page/release.js').ReleaseFile[]} */
export const listRelease = (site) => JSON.parse(readPage(site).match(LIST)?.[0] ?? '');

/**
 * A copy of the site in which the page's code and the music have changed. Its index.html has the
 * version for a title, and its code sets `codeVersion`.
 * @param {string} version
 */
export async function makeSuccessor(version) {
    const site = mkdtempSync(join(SCRATCH, 'site-'));
    cpSync(SITE, site, { recursive: true });
    const files = listRelease(site);
    for (const file of files.filter(({ url }) => /^(page|music)-/.test(url))) {
        const old = gunzipSync(readFileSync(join(site, file.url)));
        rmSync(join(site, file.url));
        // A bundle's reader ignores what follows its last file.
        const changed = Buffer.concat([old, Buffer.from(`;window.codeVersion = '${version}';`)]);
        Object.assign(file, await publishDeflated(site, file.url.split('-')[0], changed));
    }
    const page = readPage(site).replace(LIST, JSON.stringify(files));
    writeFileSync(join(site, 'index.html'), page.replace(/(?<=<title>)Overdue/, version));
    return site;
}
