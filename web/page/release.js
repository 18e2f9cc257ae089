// A release is one index.html and the files that it lists. A file's name holds a hash of its
// content, so a page can only ever be given its own release's files.
import { fetchOrGiveUp } from './request.js';

/**
 * Every earlier page reads this list in order to update itself, so its form has to stay.
 * @typedef {{ role: string, url: string, sizeBytes: number }} ReleaseFile
 */

/** @param {Document} page @returns {ReleaseFile[]} */
export const listFiles = (page) => JSON.parse(page.getElementById('release')?.textContent ?? '');

/** Fails for what is not a whole release's page, such as a hotel's login. @param {Blob} page */
export async function readRelease(page) {
    const html = await page.text();
    if (!html.includes('</html>')) throw new Error('the page is cut short');
    return listFiles(new DOMParser().parseFromString(html, 'text/html'));
}

/** What the host has now. */
export async function fetchLatestRelease() {
    const { body, headers } = await fetchOrGiveUp(location.pathname + location.search, 'no-cache');
    return { page: body, headers, files: await readRelease(body) };
}

/** Whether the host is known to have a release without this file. @param {ReleaseFile} file */
export function isSuperseded({ url }) {
    return fetchLatestRelease().then(
        ({ files }) => !files.some((file) => file.url === url),
        () => false,
    );
}

/**
 * The site is deflated ahead of time, so its host needs no settings. The checksum makes a part
 * that is damaged or cut short fail.
 * @param {Blob} part
 */
export const inflate = (part) =>
    new Response(part.stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
