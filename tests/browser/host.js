// A host for the site that can be told to misbehave. It serves from a folder of its own, to show
// that the site's addresses are relative.
import { once } from 'node:events';
import { createServer } from 'node:http';

import { sendFile } from '../../web/serve.js';
import { SITE } from './places.js';

const FOLDER = '/games/overdue/';

export class Host {
    sentBytes = 0;
    /** @type {Map<string, (response: import('node:http').ServerResponse) => void>} each used once */
    faults = new Map();
    #held = Promise.resolve();
    #server = createServer(async ({ url = '' }, response) => {
        const name = url.startsWith(FOLDER) ? url.slice(FOLDER.length) : '/';
        const kind = name.split('-')[0];
        if (['music', 'menus', 'rest'].includes(kind)) await this.#held;
        const fault = this.faults.get(kind);
        this.faults.delete(kind);
        const bytes = fault ? (fault(response), 0) : await sendFile(SITE, name, response);
        this.sentBytes += bytes;
    });

    /** @returns {Promise<string>} the page's address */
    async start() {
        await once(this.#server.listen(0, '127.0.0.1'), 'listening');
        const { port } = /** @type {import('node:net').AddressInfo} */ (this.#server.address());
        return `http://127.0.0.1:${port}${FOLDER}`;
    }

    /** Sends nothing beyond the first level's needs, until what this gives is called. */
    holdBackTheRest() {
        let release = () => {};
        this.#held = new Promise((resolve) => (release = resolve));
        return release;
    }

    stop() {
        this.#server.closeAllConnections();
        this.#server.close();
    }
}
