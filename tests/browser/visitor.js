// Somebody at the page, in a real Chromium. They wait on the game's state and never on the clock.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

import { chromium } from 'playwright-core';

import { CAN_SANDBOX, CHROMIUM_FLAGS, findProgram } from './browsers.js';
import { Host } from './host.js';
import { Observer, PATIENCE_MS } from './observer.js';
import { SHOTS } from './places.js';

/** @typedef {[number, number]} Point */
/** @typedef {{ at: Point, label: string }} Control */
/**
 * @typedef {object} Status as src/platform/web/status.c and web/page/main.js make it
 * @property {string} screen
 * @property {number} screenTicks
 * @property {number} downloaded
 * @property {number} drawing
 * @property {number[]} window
 * @property {Control[]} menu
 * @property {Control[]} buttons
 * @property {string} level
 * @property {string} seed
 * @property {number} tick
 * @property {Point} at
 * @property {number} yaw
 * @property {number} collected
 * @property {number} beaming
 * @property {number} sprinting
 * @property {number} tension
 * @property {number} slams
 * @property {Point[]} finds
 * @property {string} notice
 * @property {number} unsaved
 * @property {boolean} saving
 * @property {string} sound
 * @property {string} offline
 */

export function launchChromium() {
    return chromium.launch({
        executablePath: findProgram('chromium'),
        chromiumSandbox: CAN_SANDBOX,
        args: CHROMIUM_FLAGS,
    });
}

export class Visitor extends Observer {
    /**
     * @param {import('node:test').TestContext} t
     * @param {import('playwright-core').Page} page
     * @param {Host} host
     * @param {string} address
     */
    constructor(t, page, host, address) {
        /** @type {Promise<import('playwright-core').CDPSession> | undefined} */
        let session;
        // Playwright's own way of asking would count as the player's gesture.
        super(t, async (expression) => {
            session ??= page.context().newCDPSession(page);
            const asking = { expression, awaitPromise: true, returnByValue: true };
            return (await (await session).send('Runtime.evaluate', asking)).result.value;
        });
        this.page = page;
        this.host = host;
        this.address = address;
        page.setDefaultTimeout(PATIENCE_MS);
        page.on('pageerror', (error) => this.complaints.push(error.stack ?? error.message));
        page.on('console', (message) => {
            if (message.type() === 'error' || /^overdue:|GL_INVALID|INVALID_/.test(message.text()))
                this.complaints.push(message.text());
        });
        page.context().on('request', (request) => {
            if (new URL(request.url()).origin !== new URL(address).origin)
                this.complaints.push(request.url());
        });
    }

    /**
     * With a profile and a host of their own, which end with the test.
     * @param {import('node:test').TestContext} t
     * @param {import('playwright-core').Browser} browser
     * @param {import('playwright-core').BrowserContextOptions} [options]
     * @param {string} [hostName]
     */
    static async arrive(t, browser, options, hostName) {
        const host = new Host();
        const context = await browser.newContext({
            viewport: { width: 640, height: 360 },
            locale: 'en-GB',
            ...options,
        });
        t.after(async () => {
            await context.close();
            host.stop();
        });
        return new Visitor(t, await context.newPage(), host, await host.start(hostName));
    }

    /** @param {string} [link] what follows the page's address */
    async open(link = '') {
        await this.page.goto(this.address + link);
    }

    /** @param {string} label */
    async click(label) {
        await this.page.mouse.click(...(await this.find(label)));
        await this.until();
    }

    /** @param {string} label */
    async tap(label) {
        await this.page.touchscreen.tap(...(await this.find(label)));
        await this.until();
    }

    /** The path of the file that Export gives. */
    async exportArchive() {
        const download = this.page.waitForEvent('download');
        await this.page.getByRole('button', { name: 'Export progress' }).click();
        return (await download).path();
    }

    /** The progress and the settings in it. */
    async exportProgress() {
        return execFileSync('unzip', ['-p', await this.exportArchive(), '*.ini']).toString();
    }

    /** @param {string} name @param {Uint8Array | string} content */
    async drop(name, content) {
        const dataTransfer = await this.page.evaluateHandle(
            (file) => {
                const transfer = new DataTransfer();
                transfer.items.add(
                    new File(
                        [Uint8Array.from(atob(file.base64), (c) => c.charCodeAt(0))],
                        file.name,
                    ),
                );
                return transfer;
            },
            { name, base64: Buffer.from(content).toString('base64') },
        );
        await this.page.dispatchEvent('#canvas', 'drop', { dataTransfer });
    }

    /** @param {string} name */
    async shoot(name) {
        const path = join(SHOTS, `${name}.png`);
        await this.page.screenshot({ path });
        return path;
    }
}

/** The root mean square of two screenshots' difference, from 0 to 1. @param {string[]} paths */
export function difference(...paths) {
    const words = [...paths, '-metric', 'RMSE', '-compare', '-format', '%[distortion]', 'info:'];
    return Number(execFileSync('convert', words));
}

/**
 * How far to turn right to face the level's first find, and how far away that is.
 * @param {Status} status
 */
export function wayToFind({ at, yaw, finds }) {
    const [dx, dy] = [finds[0][0] - at[0], finds[0][1] - at[1]];
    const turn = Math.atan2(dy, dx) - yaw;
    return { turnRad: Math.atan2(Math.sin(turn), Math.cos(turn)), distanceM: Math.hypot(dx, dy) };
}
