// The frame loop, the mouse and the sound in browsers that are not to be had here, as fakes.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { newPage } from './fake_page.js';

import { runFrames } from '../../web/page/frames.js';
import { FrameFlag } from '../../web/page/game.js';
import { connectSound } from '../../web/page/sound.js';

const PLAY = FrameFlag.captureMouse | FrameFlag.playing;

/** @param {number} flags @param {Parameters<typeof newPage>[0]} [options] */
async function start(flags, options) {
    const page = Object.assign(newPage(options), { scrim: '' });
    page.game.flags = () => flags;
    const storage = { save() {} };
    const overlay = { refresh: (/** @type {string[]} */ ...values) => (page.scrim = values[1]) };
    Reflect.apply(runFrames, null, [page.game.typed, storage, overlay, assert.ifError]);
    await page.frame();
    return page;
}

/**
 * @param {import('./fake_page.js').FakePage} page
 * @param {number} button
 * @param {number} buttons
 */
function drag(page, button, buttons) {
    page.fire('mousedown', { button, clientX: 100, clientY: 100 });
    page.fire('mousemove', { buttons, clientX: 130, clientY: 90 });
    page.fire('mouseup', { button });
    page.fire('mousemove', { buttons: 0, clientX: 300, clientY: 300 });
}

test('no time passes in play until the pointer is locked', async () => {
    const page = await start(PLAY);
    assert.deepEqual([await page.frame(), page.scrim], [0, '']);
    page.changeLock(true);
    assert.ok((await page.frame()) > 0);
});

test('a key does not end the wait for a lock that has been had before', async () => {
    const page = await start(PLAY);
    page.changeLock(true);
    page.changeLock(false);
    for (const flags of [0, PLAY]) {
        page.game.flags = () => flags;
        await page.frame();
    }
    page.refuseLock();
    page.fire('keydown', { code: 'KeyW', key: 'w' });
    page.refuseLock();
    assert.deepEqual([await page.frame(), page.scrim], [0, 'click_to_play']);
});

test('closing the journal before the lock has been given up does not pause', async () => {
    const page = await start(PLAY);
    page.changeLock(true);
    for (const flags of [0, PLAY]) {
        page.game.flags = () => flags;
        await page.frame();
    }
    page.changeLock(false);
    assert.deepEqual([page.game.told('focus'), page.lockRequests], [[], 2]);
});

test('with no Pointer Lock the mouse looks by dragging, and the game says so once', async () => {
    const page = await start(PLAY, { hasPointerLock: false });
    assert.ok((await page.frame()) > 0);
    drag(page, 2, 2);
    drag(page, 0, 1);
    assert.deepEqual(page.game.told('look').flat(), [60, -20, 60, -20]);
    const pressed = page.game.told('mouse_button').filter(([, down]) => down);
    assert.deepEqual(pressed, [[0, true]], 'only the left button beams');
    assert.deepEqual(page.game.told('tell'), [['drag_to_look']]);
});

test('so it does where even a click is refused the lock, until one is granted', async () => {
    const page = await start(PLAY);
    page.refuseLock();
    assert.deepEqual([await page.frame(), page.scrim], [0, 'click_to_play']);
    page.fire('mousedown', { button: 0, clientX: 0, clientY: 0 });
    page.refuseLock();
    assert.ok((await page.frame()) > 0);
    drag(page, 2, 2);
    assert.deepEqual([page.scrim, page.game.told('tell')], ['', [['drag_to_look']]]);
    page.changeLock(true);
    page.fire('mousemove', { buttons: 0, movementX: 3, movementY: 4 });
    assert.deepEqual(page.game.told('look').flat(), [60, -20, 3, 4]);
});

for (const allowed of [true, false])
    test(`a result is shared during the click, and ${allowed ? 'was' : 'was not'} copied`, async () => {
        // As in Safari, the clipboard is open only while a gesture is being delivered.
        let inGesture = false;
        let copiedText = '';
        /** @param {string} text */
        const writeText = async (text) => {
            if (!inGesture || !allowed) throw new DOMException('refused', 'NotAllowedError');
            copiedText = text;
        };
        const page = await start(0, { navigator: { clipboard: { writeText } } });
        page.game.flags = () => {
            page.game.flags = () => 0;
            return FrameFlag.share;
        };
        inGesture = true;
        page.fire('mousedown', { button: 0, clientX: 0, clientY: 0 });
        inGesture = false;
        await page.frame();
        assert.equal(copiedText, allowed ? 'share_text' : '');
        assert.deepEqual(page.game.told('shared'), [[allowed]]);
    });

test("an iPhone's silent switch does not mute the game", (t) => {
    t.mock.method(globalThis, 'setInterval', () => 0);
    const audioSession = { type: 'auto' };
    connectSound(newPage({ navigator: { audioSession } }).game.typed);
    assert.equal(audioSession.type, 'playback');
});
