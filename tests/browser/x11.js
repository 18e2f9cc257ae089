// Chromium in a real window, under Xvfb, with xdotool for hands. Playwright cannot drive it: it
// makes every tab believe that it has the focus, and its keys go round the browser's own shortcuts.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';

import { launch } from 'puppeteer-core';

import { CAN_SANDBOX, CHROMIUM_FLAGS, findProgram } from './browsers.js';
import { PATIENCE_MS } from './observer.js';

const [WIDTH_PX, HEIGHT_PX] = [520, 440];
const FLAGS = [
    ...CHROMIUM_FLAGS,
    ...(CAN_SANDBOX ? [] : ['--no-sandbox']),
    '--test-type', // no bar about these flags
    '--ozone-platform=x11',
    '--start-maximized',
    '--accept-lang=en-GB',
];

/**
 * Opens a window with two blank tabs, which closes with the test. The second is in front.
 * @param {import('node:test').TestContext} t
 */
export async function openWindow(t) {
    /** @type {(() => unknown)[]} */
    const closers = [];
    t.after(async () => {
        for (const close of closers.reverse()) await close();
    });
    const screen = ['-screen', '0', `${WIDTH_PX}x${HEIGHT_PX}x24`];
    const xvfb = spawn('Xvfb', ['-displayfd', '1', '-noreset', ...screen], {
        stdio: ['ignore', 'pipe', 'ignore'],
    });
    closers.push(() => xvfb.kill());
    const [number] = await once(xvfb.stdout, 'data');
    const env = { ...process.env, DISPLAY: `:${parseInt(number)}` };
    const openbox = spawn('openbox', { env, stdio: 'ignore' });
    closers.push(() => openbox.kill());

    const browser = await launch({
        executablePath: findProgram('chromium'),
        args: FLAGS,
        ignoreDefaultArgs: ['--enable-automation'],
        headless: false,
        defaultViewport: null,
        timeout: PATIENCE_MS,
        env,
    });
    closers.push(() => browser.close());
    const page = await browser.newPage();
    const session = await page.createCDPSession();

    /** @param {string} commands */
    const xdotool = (commands) => promisify(execFile)('xdotool', commands.split(' '), { env });
    await xdotool(`mousemove ${WIDTH_PX - 40} ${HEIGHT_PX / 2}`);
    return {
        xdotool,
        /** @param {string} url */
        open: (url) => page.goto(url, { timeout: PATIENCE_MS }),
        /** Puppeteer's own would count as the player's gesture. @param {string} expression */
        async evaluate(expression) {
            const asking = { expression, awaitPromise: true, returnByValue: true };
            return (await session.send('Runtime.evaluate', asking)).result.value;
        },
    };
}
