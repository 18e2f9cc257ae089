// A page may make no sound before the player has touched it, and should make none while hidden.
import { GESTURES } from './game.js';

// How far ahead the music is handed to the browser: enough to outlast a frame spent on loading.
const LOOKAHEAD_S = 0.5;
const FEED_MS = 100;

/** @param {import('./game.js').Game} game */
export function connectSound(game) {
    game.AL.QUEUE_LOOKAHEAD = LOOKAHEAD_S;
    /** @type {Navigator & { audioSession?: { type: string } }} */
    const { audioSession } = navigator;
    // Web Audio is otherwise "ambient", which an iPhone's silent switch mutes.
    if (audioSession) audioSession.type = 'playback';
    // A page that can be heard may still get few frames or none, as when scrolled out of view.
    setInterval(() => document.hidden || game.call('feed_sound'), FEED_MS);

    const wake = () => {
        if (document.hidden || navigator.userActivation?.hasBeenActive === false) return;
        game.call('start_sound');
        game.AL.currentCtx?.audioCtx.resume();
    };
    // Not only the first: Safari stops the sound again for a telephone call.
    for (const gesture of [...GESTURES, 'gamepadconnected']) addEventListener(gesture, wake);
    if (navigator.userActivation?.hasBeenActive) wake();

    document.addEventListener('visibilitychange', () => {
        const context = game.AL.currentCtx?.audioCtx;
        if (document.hidden) context?.suspend();
        else context?.resume();
    });
}
