// Chromium in a real window, under Xvfb, with xdotool for hands. Playwright cannot drive it: it
// makes every tab believe that it has the focus, and its keys go round the browser's own shortcuts.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

import { SCRATCH } from './places.js';

const [WIDTH_PX, HEIGHT_PX] = [520, 440];
const FLAGS = [
    '--use-angle=swiftshader',
    '--enable-unsafe-swiftshader',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--no-proxy-server',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    '--no-first-run',
    '--password-store=basic',
    '--test-type', // no bar about these flags
    '--ozone-platform=x11',
    '--start-maximized',
    '--accept-lang=en-GB',
    '--remote-debugging-pipe',
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), // it cannot be had as root
];

/** @typedef {import('node:stream').Readable} Readable */
/** @typedef {import('node:stream').Writable} Writable */

/**
 * Gives a function that sends a command of the DevTools protocol, and waits for its result.
 * @param {Writable} input
 * @param {Readable} output
 */
function connectDevTools(input, output) {
    const waiting = new Map();
    let lastId = 0;
    let unread = '';
    output.setEncoding('utf8').on('data', (text) => {
        const messages = (unread + text).split('\0');
        unread = messages.pop() ?? '';
        for (const message of messages.map((json) => JSON.parse(json)))
            waiting.get(message.id)?.(message);
    });
    /** @param {string} method @param {object} [params] @param {string} [sessionId] */
    return async (method, params, sessionId) => {
        const id = ++lastId;
        input.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
        const { result, error } = await new Promise((resolve) => waiting.set(id, resolve));
        waiting.delete(id);
        if (error) throw new Error(`${method}: ${error.message}`);
        return result;
    };
}

/**
 * Opens a window with two blank tabs, which closes with the test. The second is in front.
 * @param {import('node:test').TestContext} t
 */
export async function openWindow(t) {
    /** @type {import('node:child_process').ChildProcess[]} */
    const started = [];
    t.after(async () => {
        for (const child of started.reverse()) if (child.kill()) await once(child, 'exit');
    });
    /** @type {NodeJS.ProcessEnv} */
    const env = { ...process.env };
    /** @param {string} program @param {string[]} words @returns its descriptors 3 and 4 */
    const start = async (program, words) => {
        const child = spawn(program, words, {
            env,
            stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
        });
        await once(child, 'spawn');
        started.push(child);
        return /** @type {(Readable & Writable)[]} */ (child.stdio.slice(3));
    };

    const screen = ['-screen', '0', `${WIDTH_PX}x${HEIGHT_PX}x24`];
    const [announcement] = await start('Xvfb', ['-displayfd', '3', '-noreset', ...screen]);
    env.DISPLAY = `:${`${await once(announcement, 'data')}`.trim()}`;
    await start('openbox', []);
    const profile = `--user-data-dir=${mkdtempSync(join(SCRATCH, 'profile-'))}`;
    const [input, output] = await start('chromium', [...FLAGS, profile, 'about:blank']);
    const send = connectDevTools(input, output);
    const { targetId } = await send('Target.createTarget', { url: 'about:blank' });
    const { sessionId } = await send('Target.attachToTarget', { targetId, flatten: true });

    /** @param {string} commands */
    const xdotool = (commands) => promisify(execFile)('xdotool', commands.split(' '), { env });
    await xdotool(`mousemove ${WIDTH_PX - 40} ${HEIGHT_PX / 2}`);
    return {
        xdotool,
        /** @param {string} url */
        open: (url) => send('Page.navigate', { url }, sessionId),
        /** It does not count as the player's gesture. @param {string} expression */
        async evaluate(expression) {
            const asking = { expression, awaitPromise: true, returnByValue: true };
            return (await send('Runtime.evaluate', asking, sessionId)).result.value;
        },
    };
}
