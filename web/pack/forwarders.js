// A page of 0.1.0 may live on in an HTTP cache after its site has been replaced. It asks for
// main.js, or has that too and asks for manifest.json. Both lead it to web/page/forward.js.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';

import { writeBundle } from './bundle.js';
import { bundleScript } from './page.js';
import { publishDeflated } from './release.js';

/** @param {string} site */
export async function publishForwarders(site) {
    const forward = await bundleScript('forward.js', 'iife');
    await writeFile(join(site, 'main.js'), forward);

    /** @param {Uint8Array} bytes */
    const publishPart = async (bytes) => {
        const { url, sizeBytes } = await publishDeflated(site, 'forward', bytes);
        return { url, size: sizeBytes };
    };
    const script = Buffer.from(`${forward}const createOverdue = () => new Promise(() => {});`);
    const empty = await publishPart(writeBundle([]));
    const manifest = { script: await publishPart(script), code: empty, first: empty, later: [] };
    await writeFile(join(site, 'manifest.json'), JSON.stringify(manifest));
}
