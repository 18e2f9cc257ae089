// Writes the files of a release, which web/page/release.js describes.
import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { gzipSync } from 'node:zlib';

/**
 * Gives the file's address. One that changes with the content keeps caches from mixing releases.
 * @param {string} site
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export async function publish(site, name, bytes) {
    const { name: stem, ext } = parse(name);
    const url = `${stem}-${createHash('sha256').update(bytes).digest('hex').slice(0, 10)}${ext}`;
    await writeFile(join(site, url), bytes);
    return url;
}

/**
 * Its name does not end in .gz, which some hosts would inflate on the way.
 * @param {string} site
 * @param {string} stem
 * @param {Uint8Array} plainBytes
 */
export async function publishDeflated(site, stem, plainBytes) {
    const bytes = gzipSync(plainBytes, { level: 9 });
    return { url: await publish(site, `${stem}.bin`, bytes), sizeBytes: bytes.length };
}

export class Release {
    /** @type {import('../page/release.js').ReleaseFile[]} */
    files = [];
    #site;

    /** @param {string} site */
    constructor(site) {
        this.#site = site;
    }

    /** @param {string} role @param {string} stem @param {Uint8Array} plainBytes */
    async addPart(role, stem, plainBytes) {
        this.files.push({ role, ...(await publishDeflated(this.#site, stem, plainBytes)) });
    }

    /** Gives its address. @param {string} name @param {Uint8Array} bytes */
    async addPicture(name, bytes) {
        const url = await publish(this.#site, name, bytes);
        this.files.push({ role: 'picture', url, sizeBytes: bytes.length });
        return url;
    }
}
