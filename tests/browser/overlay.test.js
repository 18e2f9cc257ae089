// What the page adds to the game: its buttons, its language and its music.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { watchMusic, withholdFrames } from './hardware.js';
import { Visitor, launchChromium } from './visitor.js';

const LEAST_TARGET_PX = 44;
// On the game's canvas, from the top of the window: the tallest notice, and a short one over it.
const NOTICE = { left: 208, right: 1072, bottom: 262 };
const SIZES = [
    [568, 320],
    [844, 390],
    [640, 640],
];

const browser = await launchChromium();
after(() => browser.close());

/** @typedef {{ name: string, left: number, top: number, right: number, bottom: number }} Box */

/** @param {Box} a @param {Box} b */
const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Those that show. @param {Visitor} visitor @param {string} selector @returns {Promise<Box[]>} */
const boxesOf = ({ page }, selector) =>
    page.$$eval(selector, (elements) =>
        elements
            .map((each) => ({ name: each.textContent, ...each.getBoundingClientRect().toJSON() }))
            .filter(({ width }) => width > 0),
    );

/** @param {Visitor} visitor @param {number} width @param {number} height */
async function checkButtons(visitor, width, height) {
    await visitor.page.setViewportSize({ width, height });
    await visitor.drop('notes.txt', 'It brings a notice.');
    const { window, menu } = await visitor.until(
        (now) => now.notice && Math.abs(now.window[2] / now.window[3] - width / height) < 0.01,
    );
    await visitor.shoot(`buttons-${width}x${height}`);
    const scale = width / window[2];
    /** @param {string} name @param {number[]} edges on the game's canvas */
    const onPage = (name, ...edges) => {
        const [left, top, right, bottom] = edges.map((at, i) => (at - window[i % 2]) * scale);
        return { name, left, top, right, bottom };
    };
    const others = [
        onPage(
            "the game's notice",
            NOTICE.left,
            window[1],
            NOTICE.right,
            window[1] + NOTICE.bottom,
        ),
        ...menu.map((item) => onPage(item.label, ...Reflect.get(item, 'edges'))),
        ...(await boxesOf(visitor, 'aside p')),
    ];
    const buttons = await boxesOf(visitor, 'button');
    assert.ok(buttons.length > 0);
    for (const button of buttons) {
        const { name, left, top, right, bottom } = button;
        const where = `"${name}" at ${width}x${height}`;
        const covered = others.filter((box) => overlap(box, button) && !box.name.includes(name));
        assert.deepEqual(covered, [], `${where} covers something`);
        assert.ok(Math.min(right - left, bottom - top) >= LEAST_TARGET_PX, `${where} is small`);
        assert.ok(left >= 0 && top >= 0 && right <= width && bottom <= height, `${where} is cut`);
    }
}

test('on the title', async (t) => {
    const visitor = await Visitor.arrive(t, browser, {
        viewport: { width: 568, height: 320 },
        hasTouch: true,
    });
    const { page, host } = visitor;
    await page.addInitScript(watchMusic);
    // So that the page has a notice of its own, with a button on it.
    host.faults.set('rest', (response) => response.end('cut short'));
    await visitor.open();
    await visitor.tap('Done');
    await visitor.reach('title');

    await t.test('the music goes on while the browser gives no frames', async () => {
        await page.waitForFunction('window.musicAheadS?.() > 0');
        // Longer than the game queues it for.
        assert.ok((await page.evaluate(withholdFrames, 1500)) > 0);
    });

    await t.test("the page's language follows the one chosen in Options", async () => {
        const language = () => page.locator('html').getAttribute('lang');
        assert.equal(await language(), 'en');
        await visitor.tap('Options');
        await visitor.tap('Language');
        const heard = new Set([await language()]);
        for (let presses = 0; heard.size < 4 || (await language()) !== 'de'; presses++) {
            assert.ok(presses < 12, `${[...heard]}`);
            await page.keyboard.press('ArrowRight');
            await visitor.until();
            heard.add(await language());
        }
        await page.keyboard.press('Escape');
        await visitor.reach('title');
        assert.deepEqual([...heard].sort(), ['de', 'en', 'es', 'fr']);
        await page.getByRole('button', { name: 'Fortschritt exportieren' }).waitFor();
    });

    await t.test('the buttons are large enough, and cover no notice and no menu', async () => {
        await page.touchscreen.tap(500, 200); // menus are at their largest for fingers
        await page.locator('#retry').waitFor();
        for (const [width, height] of SIZES) await checkButtons(visitor, width, height);
    });

    const complaints = visitor.complaints.filter((text) => !text.includes('notes.txt'));
    assert.deepEqual(complaints, []);
});
