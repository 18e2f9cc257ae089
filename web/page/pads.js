// Gamepads. Of several, the one that was used last is in charge.
import { PadReader } from './pad_layouts.js';

const RUMBLE_MS = 100; // outlasts a frame, and stops by itself if frames do

/** In the order of PadFamily, going by the maker's name or USB number. @param {string} id */
const familyOf = (id) =>
    /054c|dualsense|dualshock/i.test(id) ? 1 : /057e|joy-con|pro controller/i.test(id) ? 2 : 0;

/** @param {import('./pad_layouts.js').PadState} state */
const isInUse = ({ axes, buttons }) => [...axes, ...buttons].some((value) => Math.abs(value) > 0.5);

export class Pads {
    #game;
    #index = -1;
    /** @type {Map<number, PadReader>} of the connected pads, by index */
    #readers = new Map();
    /** @type {Set<string>} the ids of pads that are known to be guessed at */
    #explained = new Set();

    /** @param {import('./game.js').Game} game */
    constructor(game) {
        this.#game = game;
    }

    /** Called before each frame. */
    poll() {
        const game = this.#game;
        const pads = this.#read();
        let current = pads.find(({ pad }) => pad.index === this.#index);
        if (!current && this.#index >= 0) game.call('pad_lost');
        if (!current || !isInUse(current)) current = pads.find(isInUse) ?? current;
        this.#index = current?.pad.index ?? -1;
        if (!current || !document.hasFocus()) return;

        const { pad, axes, buttons } = current;
        if (pad.mapping !== 'standard' && !this.#explained.has(pad.id)) {
            this.#explained.add(pad.id);
            game.call('tell', 'pad_guessed');
        }
        game.call('pad_sticks', familyOf(pad.id), ...axes);
        buttons.forEach((pull, button) => game.call('pad_button', button, pull));
        const [strongMagnitude, weakMagnitude] = [true, false].map((heavy) =>
            game.call('rumble', heavy),
        );
        if (strongMagnitude + weakMagnitude > 0)
            pad.vibrationActuator
                ?.playEffect('dual-rumble', { duration: RUMBLE_MS, strongMagnitude, weakMagnitude })
                .catch(() => {});
    }

    #read() {
        const before = this.#readers;
        this.#readers = new Map();
        return this.#connected().map((pad) => {
            const reader = before.get(pad.index) ?? new PadReader();
            this.#readers.set(pad.index, reader);
            return { pad, ...reader.read(pad) };
        });
    }

    #connected() {
        try {
            return navigator.getGamepads().flatMap((pad) => (pad?.connected ? [pad] : []));
        } catch {
            return []; // a page in a frame, or one not served by HTTPS, may be refused them
        }
    }
}
