// Runs the game's frames, and grants what each asks of the browser.
import { connectBackButton } from './back_button.js';
import { Display, fitCanvas } from './display.js';
import { canvas } from './dom.js';
import { GESTURES, FrameFlag } from './game.js';
import { connectKeyboard, tapKey } from './keyboard.js';
import { copyText } from './links.js';
import { Mouse } from './mouse.js';
import { Pads } from './pads.js';
import { PointerLock } from './pointer_lock.js';

/** @typedef {import('./game.js').Game} Game */
/** @typedef {import('./storage.js').Storage} Storage */

/** @param {Game} game @param {Storage} storage @param {() => void} pause */
function watchAttention(game, storage, pause) {
    const leave = () => {
        pause();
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
    const lock = new PointerLock(pause);
    const mouse = new Mouse(game, lock);
    const pads = new Pads(game);
    const display = new Display(game, stop);
    let flags = 0;
    let hasStopped = false;
    let wasUnseen = false;
    let lastMs = performance.now();

    /** @param {unknown} error */
    function stop(error) {
        hasStopped = true;
        fail(error);
    }

    /** @param {number} elapsedS @param {boolean} drawn */
    function runFrame(elapsedS, drawn) {
        flags = game.call('frame', elapsedS, canvas.width, canvas.height, drawn);
        mouse.wantLook(Boolean(flags & FrameFlag.captureMouse));
        display.wantFullScreen(Boolean(flags & FrameFlag.fullScreen));
        if (flags & FrameFlag.save) storage.save();
        if (flags & FrameFlag.share)
            copyText(game.ask('share_text')).then((copied) => game.call('shared', copied));
        if (lock.needsClick) game.call('end_fade'); // or play would wait in the dark
        const scrim = display.isLost ? 'graphics_lost' : lock.needsClick ? 'click_to_play' : '';
        overlay.refresh(flags, scrim, storage.trouble);
    }

    /** Has the game answer an event while the browser is still delivering it. No time passes. */
    function answerNow() {
        try {
            if (!hasStopped) runFrame(0, false);
        } catch (error) {
            stop(error);
        }
    }

    // A hidden tab gets no frames, and has the focus again by the time of its next.
    function pause() {
        game.call('focus', false);
        answerNow();
    }

    /** @param {number} nowMs */
    function animate(nowMs) {
        if (hasStopped) return;
        fitCanvas();
        pads.poll();
        const isUnseen = overlay.isUpright || display.isLost;
        if (isUnseen || wasUnseen) game.call('focus', !isUnseen && document.hasFocus());
        wasUnseen = isUnseen;
        runFrame(lock.isAwaited ? 0 : (nowMs - lastMs) / 1000, true);
        lastMs = nowMs;
        schedule();
    }

    function schedule() {
        new Promise(requestAnimationFrame).then(animate).catch(stop);
    }

    watchAttention(game, storage, pause);
    connectKeyboard(game, (event) => lock.isEcho(event));
    connectBackButton(() => {
        tapKey(game, 'Escape');
        return !(flags & FrameFlag.title);
    });
    // Safari grants the clipboard, the lock and the full screen only during the gesture itself.
    for (const gesture of GESTURES)
        addEventListener(gesture, (event) => {
            const isRepeat = 'repeat' in event && event.repeat;
            if (!isRepeat && !(flags & (FrameFlag.playing | FrameFlag.card))) answerNow();
        });
    schedule();
}
