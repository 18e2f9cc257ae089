// A host for the site that can be told to misbehave. It serves from a folder of its own, to show
// that the site's addresses are relative.
import { once } from 'node:events';
import { createServer } from 'node:http';

import { sendFile } from '../../web/serve.js';
import { SITE } from './places.js';

const FOLDER = '/games/overdue/';

export class Host {
    site = SITE;
    /** @type {Record<string, string>} sent with every file */
    headers = {};
    sentBytes = 0;
    /** @type {string[]} the names that were asked for */
    requests = [];
    /**
     * By the start of a file's name, up to its hash. Each is used once.
     * @type {Map<string, (response: import('node:http').ServerResponse, name: string) => void>}
     */
    faults = new Map();
    #port = 0;
    #held = Promise.resolve();
    #server = createServer(async ({ url = '' }, response) => {
        const path = url.split('?')[0];
        const name = path.startsWith(FOLDER) ? path.slice(FOLDER.length) || 'index.html' : '/';
        const kind = name.split('-')[0];
        this.requests.push(name);
        if (['music', 'menus', 'rest'].includes(kind)) await this.#held;
        for (const header of Object.entries(this.headers)) response.setHeader(...header);
        const fault = this.faults.get(kind);
        this.faults.delete(kind);
        const bytes = fault
            ? (fault(response, name), 0)
            : await sendFile(this.site, name, response);
        this.sentBytes += bytes;
    });

    /** @returns {Promise<string>} the page's address, which stays the same after a stop */
    async start(hostName = '127.0.0.1') {
        await once(this.#server.listen(this.#port, '127.0.0.1'), 'listening');
        this.#port = /** @type {import('node:net').AddressInfo} */ (this.#server.address()).port;
        return `http://${hostName}:${this.#port}${FOLDER}`;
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
