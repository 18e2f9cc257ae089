// Runs the game's frames, and grants what each asks of the browser.
import { Display, fitCanvas } from './display.js';
import { canvas } from './dom.js';
import { Wish } from './game.js';
import { connectKeyboard } from './keyboard.js';
import { copyText } from './links.js';
import { Mouse } from './mouse.js';
import { Pads } from './pads.js';

/** @typedef {import('./game.js').Game} Game */
/** @typedef {import('./storage.js').Storage} Storage */

/** @param {Game} game @param {Storage} storage */
function watchAttention(game, storage) {
    const leave = () => {
        game.call('focus', false);
        game.call('flush');
        storage.save();
    };
    addEventListener('blur', leave);
    addEventListener('pagehide', leave);
    addEventListener('focus', () => game.call('focus', true));
    document.addEventListener('visibilitychange', () => document.hidden && leave());
}

/**
 * @param {Game} game
 * @param {Storage} storage
 * @param {import('./overlay.js').Overlay} overlay
 * @param {(error: unknown) => void} fail
 */
export function runFrames(game, storage, overlay, fail) {
    watchAttention(game, storage);
    const [mouse, pads, display] = [new Mouse(game), new Pads(game), new Display(game, fail)];
    connectKeyboard(game, (event) => mouse.spendsKey(event));
    let lastMs = performance.now();
    let wasUnseen = false;
    /** @param {number} nowMs */
    const frame = (nowMs) => {
        fitCanvas();
        pads.poll();
        const isUnseen = overlay.isUpright || display.isLost;
        if (isUnseen || wasUnseen) game.call('focus', !isUnseen && document.hasFocus());
        wasUnseen = isUnseen;
        const elapsedS = mouse.isAwaited ? 0 : (nowMs - lastMs) / 1000;
        lastMs = nowMs;
        const wishes = game.call('frame', elapsedS, canvas.width, canvas.height);
        mouse.want(Boolean(wishes & Wish.captureMouse));
        display.wantFullScreen(Boolean(wishes & Wish.fullScreen));
        if (wishes & Wish.stored) storage.save();
        if (wishes & Wish.share) copyText(game.ask('share_text'));
        const scrim = display.isLost ? 'graphics_lost' : mouse.isAwaited ? 'click_to_play' : '';
        overlay.refresh(wishes, scrim, storage.trouble);
        schedule();
    };
    const schedule = () => new Promise(requestAnimationFrame).then(frame).catch(fail);
    schedule();
}
