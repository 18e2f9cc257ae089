// Links into the page, and copying them out of it.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { INSECURE_HOST } from './browsers.js';
import { Visitor, launchChromium } from './visitor.js';

const browser = await launchChromium();
after(() => browser.close());

test('a visit by links, on plain HTTP', async (t) => {
    const visitor = await Visitor.arrive(t, browser, {}, INSECURE_HOST);
    const { page } = visitor;
    const address = `${visitor.address}?from=friend`;
    const copyLink = () => page.getByRole('button', { name: 'Copy link' }).click();
    /** A page on plain HTTP cannot read the clipboard. */
    const readClipboard = async () => {
        const reader = await page.context().newPage();
        await reader.goto(`${visitor.address.replace(INSECURE_HOST, '127.0.0.1')}LICENSE.txt`);
        await page.context().grantPermissions(['clipboard-read']);
        return reader.evaluate(() => navigator.clipboard.readText()).finally(() => reader.close());
    };

    await visitor.step('gives a notice for a fragment that is no link', async () => {
        await page.goto(`${address}#foo`);
        assert.match((await visitor.until()).notice, /names no level/);
    });

    await visitor.step('follows a link that is pasted over it, and drops it', async () => {
        await Promise.all([
            page.waitForEvent('load'),
            page.goto(`${address}#level=library-1&seed=7`),
        ]);
        assert.equal((await visitor.until(({ screen }) => screen === 'play')).seed, '7');
        assert.equal(await page.evaluate('location.href'), address);
    });

    await visitor.step('does not say "copied" when the browser refuses', async () => {
        await page.evaluate(() => dispatchEvent(new Event('blur')));
        await visitor.reach('pause');
        await page.evaluate(() => (document.execCommand = () => false));
        const [dialog] = await Promise.all([
            page.waitForEvent('dialog').then((shown) => shown.dismiss().then(() => shown)),
            copyLink(),
        ]);
        assert.match(dialog.message(), /Copy it from here/);
        assert.match(dialog.defaultValue(), /#level=library-1&seed=7$/);
        assert.doesNotMatch((await visitor.until()).notice, /on the clipboard/);
    });

    await visitor.step('copies where it is allowed to', async () => {
        await page.evaluate(() => Reflect.deleteProperty(document, 'execCommand'));
        await copyLink();
        await visitor.until(({ notice }) => notice.includes('on the clipboard'));
        assert.match(await readClipboard(), /#level=library-1&seed=7$/);
    });

    await visitor.step('opens the title after a reload', async () => {
        await page.reload();
        assert.equal((await visitor.until()).screen, 'title-card');
    });
});
