// Serves a folder to this computer alone, as the plainest of hosts would.
// Usage: node serve.js FOLDER PORT
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @type {Record<string, string>} */
const TYPES = {
    '.html': 'text/html',
    '.js': 'text/javascript',
    '.css': 'text/css',
    '.json': 'application/json',
    '.webp': 'image/webp',
    '.png': 'image/png',
    '.txt': 'text/plain',
};

/**
 * The site has no folders, so a path with a slash in it names nothing.
 * @param {string} folder
 * @param {string} name
 * @param {import('node:http').ServerResponse} response
 * @returns {Promise<number>} the bytes sent
 */
export async function sendFile(folder, name, response) {
    const file = name || 'index.html';
    const body =
        /^[\w-]+\.\w+$/.test(file) && (await readFile(join(folder, file)).catch(() => null));
    const type = TYPES[extname(file)] ?? 'application/octet-stream';
    response.writeHead(body ? 200 : 404, { 'Content-Type': type });
    response.end(body || '');
    return body ? body.length : 0;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
    const [folder, port] = process.argv.slice(2);
    createServer(({ url = '' }, response) => sendFile(folder, url.slice(1).split('?')[0], response))
        .on('error', ({ message }) => {
            console.error(
                `Cannot serve on port ${port} (${message}). Try: scripts/play --web PORT`,
            );
            process.exit(2);
        })
        .listen(Number(port), '127.0.0.1', () =>
            console.log(`Open http://localhost:${port}/ in a browser. Ctrl+C stops serving.`),
        );
}
