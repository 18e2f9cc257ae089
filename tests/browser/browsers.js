// Chromium, Firefox and WebKit behind one small interface. None of them can reach another host.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

import { PATIENCE_MS } from './observer.js';
import { SCRATCH } from './places.js';

/**
 * @typedef {object} Browser
 * @property {(url: string) => Promise<unknown>} open
 * @property {() => Promise<unknown>} reload
 * @property {(expression: string) => Promise<any>} evaluate awaits it too
 * @property {(x: number, y: number) => Promise<unknown>} click
 * @property {(key: 'w' | 'Escape', down: boolean) => Promise<unknown>} key
 * @property {() => Promise<Uint8Array>} screenshot
 */
/** @typedef {(t: import('node:test').TestContext) => Promise<Browser>} Launcher ends with the test */

const VIEWPORT = { width: 640, height: 360 };

/** A name for the tests' own host that a browser does not trust, as on plain HTTP. */
export const INSECURE_HOST = 'insecure.test';
export const CAN_SANDBOX = process.getuid?.() !== 0; // it cannot be had as root
export const CHROMIUM_FLAGS = [
    '--use-angle=swiftshader',
    '--enable-unsafe-swiftshader',
    '--disable-background-networking',
    '--disable-component-update',
    '--no-proxy-server',
    `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
];

const FIREFOX_PREFERENCES = {
    'app.normandy.enabled': false,
    'app.update.disabledForTesting': true,
    'browser.region.network.url': '',
    'browser.safebrowsing.downloads.enabled': false,
    'datareporting.healthreport.uploadEnabled': false,
    'datareporting.policy.dataSubmissionEnabled': false,
    'dom.push.connection.enabled': false,
    'extensions.systemAddon.update.enabled': false,
    'extensions.update.enabled': false,
    'media.gmp-manager.updateEnabled': false,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    'network.dns.disabled': true,
    'network.proxy.type': 0,
    'network.trr.mode': 5,
    'toolkit.telemetry.enabled': false,
    'intl.accept_languages': 'en-GB',
    'webgl.force-enabled': true, // a software renderer is on its blocklist
};

/** @param {string} name */
export const findProgram = (name) => `${execFileSync('sh', ['-c', `command -v ${name}`])}`.trim();

/** An X display and a home folder of their own. */
async function startDesktop() {
    const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '800x600x24'], {
        stdio: ['ignore', 'pipe', 'ignore'],
    });
    const [number] = await once(xvfb.stdout, 'data');
    const home = mkdtempSync(join(SCRATCH, 'home-'));
    const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${parseInt(number)}` };
    // Firefox locks the pointer only in a window that has been given the focus.
    const manager = spawn('openbox', { env, stdio: 'ignore' });
    return { env, stop: () => [manager, xvfb].forEach((child) => child.kill()) };
}

/**
 * @param {import('node:test').TestContext} t
 * @param {import('puppeteer-core').LaunchOptions} options
 * @returns {Promise<Browser>}
 */
async function launchPuppeteer(t, options) {
    const { launch } = await import('puppeteer-core');
    const browser = await launch({ timeout: PATIENCE_MS, ...options });
    t.after(() => browser.close());
    const page = await browser.newPage(); // the first tab's focus is in its address bar
    await page.bringToFront();
    await page.setViewport(VIEWPORT);
    page.setDefaultTimeout(PATIENCE_MS);
    return {
        open: (url) => page.goto(url),
        reload: () => page.reload(),
        evaluate: (expression) => page.evaluate(expression),
        click: (x, y) => page.mouse.click(x, y),
        key: (key, down) => (down ? page.keyboard.down(key) : page.keyboard.up(key)),
        screenshot: () => page.screenshot(),
    };
}

/** @type {Launcher} */
function launchChromium(t) {
    const args = [
        ...CHROMIUM_FLAGS,
        '--accept-lang=en-GB',
        ...(CAN_SANDBOX ? [] : ['--no-sandbox']),
    ];
    return launchPuppeteer(t, { executablePath: findProgram('chromium'), args });
}

/** It has WebGL only with a display. @type {Launcher} */
async function launchFirefox(t) {
    const { env, stop } = await startDesktop();
    return launchPuppeteer(t, {
        browser: 'firefox',
        executablePath: findProgram('firefox-esr'),
        extraPrefsFirefox: FIREFOX_PREFERENCES,
        headless: false,
        env,
    }).finally(() => t.after(stop));
}

async function findFreePort() {
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
    await once(server.close(), 'close');
    return port;
}

/** WebKitGTK speaks only classic WebDriver, which Puppeteer does not. @type {Launcher} */
async function launchWebKit(t) {
    const { env, stop } = await startDesktop();
    const port = await findFreePort();
    const driver = spawn(findProgram('WebKitWebDriver'), [`--port=${port}`], {
        env,
        stdio: 'ignore',
    });
    let session = '';
    /** @param {string} method @param {string} path @param {object} [body] */
    const send = async (method, path, body) => {
        const url = `http://127.0.0.1:${port}${session}${path}`;
        const { value } = await (await fetch(url, { method, body: JSON.stringify(body) })).json();
        if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
        return value;
    };
    t.after(() => send('DELETE', '').finally(() => driver.kill() && stop()));
    while (driver.exitCode === null && !(await send('GET', '/status').catch(() => null)))
        await setTimeout(100);
    const alwaysMatch = { timeouts: { script: PATIENCE_MS } };
    session = `/session/${(await send('POST', '/session', { capabilities: { alwaysMatch } })).sessionId}`;
    await send('POST', '/window/rect', VIEWPORT);

    /** @param {'key' | 'pointer'} type @param {object[]} actions */
    const act = (type, ...actions) =>
        send('POST', '/actions', { actions: [{ id: type, type, actions }] });
    return {
        open: (url) => send('POST', '/url', { url }),
        reload: () => send('POST', '/refresh', {}),
        evaluate: (expression) =>
            send('POST', '/execute/sync', { script: `return ${expression}`, args: [] }),
        click: (x, y) =>
            act(
                'pointer',
                { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
                { type: 'pointerDown', button: 0 },
                { type: 'pointerUp', button: 0 },
            ),
        key: (key, down) =>
            act('key', {
                type: down ? 'keyDown' : 'keyUp',
                value: key === 'Escape' ? '\uE00C' : key,
            }),
        screenshot: async () => Buffer.from(await send('GET', '/screenshot'), 'base64'),
    };
}

/** @type {Record<string, Launcher>} */
export const LAUNCHERS = { chromium: launchChromium, firefox: launchFirefox, webkit: launchWebKit };
