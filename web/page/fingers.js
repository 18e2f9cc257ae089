// Passes fingers on. What they mean is decided in src/ui/touch.c.
import { canvas, canvasPoint } from './dom.js';

// In the order of FingerPhase.
const PHASES = /** @type {const} */ (['pointerdown', 'pointermove', 'pointerup', 'pointercancel']);

/** @param {import('./game.js').Game} game */
export function connectFingers(game) {
    PHASES.forEach((type, phase) =>
        canvas.addEventListener(type, (event) => {
            if (event.pointerType !== 'mouse')
                game.call('finger', event.pointerId, phase, ...canvasPoint(event));
        }),
    );
    // Or a tap would come again as a mouse's click.
    canvas.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });
}
