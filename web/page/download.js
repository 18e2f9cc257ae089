// Fetches the site's parts. The site is deflated ahead of time, so its host needs no settings.

/** @typedef {{ url: string, size: number }} Part */
/** @typedef {{ script: Part, code: Part, first: Part, later: Part[] }} Manifest */

const STALL_MS = 30000;
const GONE_QUIET = new Error('the connection has gone quiet');

/** @returns {Promise<Manifest>} */
export async function fetchManifest() {
    const response = await fetch('manifest.json', { cache: 'no-cache' });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return response.json();
}

/**
 * Gives the part inflated. Its checksum makes one that is damaged or cut short fail.
 * @param {Part} part
 * @param {boolean} afresh not from the cache, which may hold what has just failed
 * @param {(arrivedBytes: number) => void} onProgress
 */
async function fetchPart(part, afresh, onProgress) {
    const stall = new AbortController();
    const watch = () => setTimeout(() => stall.abort(), STALL_MS);
    let watchdog = watch();
    try {
        const cache = afresh ? 'reload' : 'default';
        const response = await fetch(part.url, { cache, signal: stall.signal });
        if (!response.ok || !response.body)
            throw new Error(`the server answered ${response.status}`);
        const chunks = [];
        const reader = response.body.getReader();
        for (let arrivedBytes = 0, step; !(step = await reader.read()).done;) {
            chunks.push(step.value);
            onProgress(Math.min((arrivedBytes += step.value.length), part.size));
            clearTimeout(watchdog);
            watchdog = watch();
        }
        const inflating = new Blob(chunks).stream().pipeThrough(new DecompressionStream('gzip'));
        return await new Response(inflating).arrayBuffer();
    } catch (error) {
        throw stall.signal.aborted ? GONE_QUIET : error;
    } finally {
        clearTimeout(watchdog);
    }
}

/**
 * Does the work until it succeeds, waiting for `askAgain` after each failure. A connection
 * that has only gone quiet is opened again unasked.
 * @template T
 * @param {(afresh: boolean) => Promise<T>} work
 * @param {() => Promise<unknown>} askAgain
 */
export async function persist(work, askAgain) {
    for (let afresh = false; ; afresh = true) {
        try {
            return await work(afresh);
        } catch (error) {
            if (error !== GONE_QUIET) await askAgain();
        }
    }
}

/**
 * Fetches the parts one after another, and hands over each as it comes.
 * @param {Part[]} parts
 * @param {(arrivedBytes: number, totalBytes: number) => void} onProgress
 * @param {() => Promise<unknown>} askAgain
 */
export async function* fetchParts(parts, onProgress, askAgain) {
    const totalBytes = parts.reduce((sum, part) => sum + part.size, 0);
    let doneBytes = 0;
    for (const part of parts) {
        /** @param {number} bytes */
        const report = (bytes) => onProgress(doneBytes + bytes, totalBytes);
        yield await persist((afresh) => fetchPart(part, afresh, report), askAgain);
        doneBytes += part.size;
    }
}
