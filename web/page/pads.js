// Gamepads. Of several, the one that was used last is in charge.

const BUTTON_COUNT = 16;
const RUMBLE_MS = 100; // outlasts a frame, and stops by itself if frames do

/** In the order of PadFamily, going by the maker's name or USB number. @param {string} id */
const familyOf = (id) =>
    /054c|dualsense|dualshock/i.test(id) ? 1 : /057e|joy-con|pro controller/i.test(id) ? 2 : 0;

/** @param {Gamepad} pad */
const isInUse = (pad) =>
    pad.buttons.some((b) => b.pressed) || pad.axes.some((a) => Math.abs(a) > 0.5);

export class Pads {
    #game;
    #index = -1;

    /** @param {import('./game.js').Game} game */
    constructor(game) {
        this.#game = game;
    }

    /** Called before each frame. */
    poll() {
        const game = this.#game;
        const pads = this.#connected();
        let pad = pads.find(({ index }) => index === this.#index);
        if (!pad && this.#index >= 0) game.call('pad_lost');
        if (!pad || !isInUse(pad)) pad = pads.find(isInUse) ?? pad;
        this.#index = pad?.index ?? -1;
        if (!pad || !document.hasFocus()) return;

        const [leftX = 0, leftY = 0, rightX = 0, rightY = 0] = pad.axes;
        game.call('pad_sticks', familyOf(pad.id), leftX, leftY, rightX, rightY);
        for (const [button, { value }] of pad.buttons.slice(0, BUTTON_COUNT).entries())
            game.call('pad_button', button, value);
        const [strongMagnitude, weakMagnitude] = [true, false].map((heavy) =>
            game.call('rumble', heavy),
        );
        if (strongMagnitude + weakMagnitude > 0)
            pad.vibrationActuator
                ?.playEffect('dual-rumble', { duration: RUMBLE_MS, strongMagnitude, weakMagnitude })
                .catch(() => {});
    }

    #connected() {
        try {
            return navigator
                .getGamepads()
                .flatMap((pad) => (pad?.connected && pad.mapping === 'standard' ? [pad] : []));
        } catch {
            return []; // a page in a frame, or one not served by HTTPS, may be refused them
        }
    }
}
