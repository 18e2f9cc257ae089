// Fetches the rest of the page and the game. It is packed into index.html itself, so that there
// is no file whose loss it cannot explain.
import { OfflineCache } from './cache.js';
import { COVER_VIEW, chooseLanguage, showCrash, showUnsupported, showWaiting } from './cover.js';
import { hasWebGl2 } from './display.js';
import { Downloader } from './download.js';
import { Updater } from './offline.js';
import { listFiles } from './release.js';

/**
 * @typedef {object} Loaded what main.js is started with
 * @property {Record<'unpacker' | 'script' | 'code' | 'first', ArrayBuffer>} parts
 * @property {(view: import('./download.js').DownloadView) => AsyncIterable<ArrayBuffer>} fetchLater
 * @property {Updater} updater
 */

/** @param {Downloader} downloader @param {Updater} updater */
async function load(downloader, updater) {
    const files = listFiles(document);
    /** @param {string} wanted */
    const withRole = (wanted) => files.filter(({ role }) => role === wanted);
    const early = ['page', 'unpacker', 'script', 'code', 'first'].flatMap(withRole);
    const arrived = [];
    for await (const part of downloader.fetchParts(early, COVER_VIEW)) arrived.push(part);
    const [page, unpacker, script, code, first] = arrived;

    /** @type {typeof import('./main.js')} */
    const main = await import(URL.createObjectURL(new Blob([page], { type: 'text/javascript' })));
    await main.start({
        parts: { unpacker, script, code, first },
        fetchLater: (view) => downloader.fetchParts(withRole('later'), view),
        updater,
    });
}

chooseLanguage();
showWaiting();
if (!hasWebGl2()) showUnsupported('noWebGl2');
else if (!('DecompressionStream' in window && 'WebAssembly' in window)) showUnsupported('tooOld');
else {
    const cache = new OfflineCache();
    const updater = new Updater(cache);
    const loading = load(new Downloader(cache), updater);
    loading.catch(showCrash);
    updater.startAfter(loading);
}
