// The canvas: its size, the full screen, and a graphics context that may be taken away.
import { canvas } from './dom.js';

// Beyond this a phone's extra pixels cost more than can be seen.
const MAX_PIXEL_RATIO = 2;

export function hasWebGl2() {
    const context = document.createElement('canvas').getContext('webgl2');
    context?.getExtension('WEBGL_lose_context')?.loseContext();
    return Boolean(context);
}

/** Called before each frame, which also catches zooming and a move to another monitor. */
export function fitCanvas() {
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
        Math.max(1, Math.round(side * ratio)),
    );
    if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });
}

export class Display {
    #game;
    #fullScreen = false;
    isLost = false;

    /**
     * @param {import('./game.js').Game} game
     * @param {(error: Error) => void} onFailure
     */
    constructor(game, onFailure) {
        this.#game = game;
        document.addEventListener('fullscreenchange', () => {
            if (!document.fullscreenElement) game.call('lose_full_screen');
        });
        canvas.addEventListener('webglcontextlost', (event) => {
            event.preventDefault(); // asks for it back
            this.isLost = true;
            game.call('drop_graphics');
        });
        canvas.addEventListener('webglcontextrestored', () => {
            const trouble = game.ask('restore_graphics');
            if (trouble) onFailure(new Error(trouble));
            this.isLost = false;
        });
    }

    /** Called each frame with the game's wish. @param {boolean} wanted */
    wantFullScreen(wanted) {
        if (wanted === this.#fullScreen) return;
        this.#fullScreen = wanted;
        const refused = () => this.#game.call('lose_full_screen');
        // A setting kept from the last visit comes with no gesture, and is sure to be refused.
        const allowed = document.fullscreenEnabled && navigator.userActivation?.isActive !== false;
        if (wanted && allowed) document.documentElement.requestFullscreen().catch(refused);
        else if (wanted) refused();
        else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
    }
}
