// A page may make no sound before the player has touched it, and should make none while hidden.

// How far ahead the music is handed to the browser: enough to outlast a frame spent on loading.
const LOOKAHEAD_S = 0.5;

/** @param {import('./game.js').Game} game */
export function connectSound(game) {
    game.AL.QUEUE_LOOKAHEAD = LOOKAHEAD_S;
    const wake = () => {
        if (document.hidden || navigator.userActivation?.hasBeenActive === false) return;
        game.call('start_sound');
        game.AL.currentCtx?.audioCtx.resume();
    };
    // Safari counts only the end of a touch, and stops the sound again for a telephone call.
    for (const gesture of ['keydown', 'mousedown', 'touchend', 'gamepadconnected'])
        addEventListener(gesture, wake);
    if (navigator.userActivation?.hasBeenActive) wake();

    document.addEventListener('visibilitychange', () => {
        const context = game.AL.currentCtx?.audioCtx;
        if (document.hidden) context?.suspend();
        else context?.resume();
    });
}
