// Reads any pad as the Gamepad specification's "standard" one, whatever the browser makes of it.

/**
 * @typedef {object} PadState in the standard order
 * @property {number[]} axes the two sticks, from -1 to 1
 * @property {number[]} buttons all sixteen, from 0 to 1
 */
/** @typedef {(pad: Gamepad) => number} Control */
/** @typedef {{ axes: Control[], buttons: Control[] }} Layout */

const AT_REST = 0.25;

/** @param {number} index @returns {Control} */
const axis = (index) => (pad) => pad.axes[index] ?? 0;

/** @param {number} index @returns {Control} */
const button = (index) => (pad) => pad.buttons[index]?.value ?? 0;

/** It rests at -1, but reads 0 until it first moves. @param {number} index @returns {Control} */
const triggerAxis = (index) => (pad) => (pad.axes[index] ? (pad.axes[index] + 1) / 2 : 0);

/** Up, down, left and right from a pair of axes. @param {number} x @returns {Control[]} */
const hatAxes = (x) =>
    [axis(x + 1), axis(x)].flatMap((read) =>
        [-1, 1].map((sign) => (/** @type {Gamepad} */ pad) => Math.max(0, sign * read(pad))),
    );

/**
 * The same from one axis that goes clockwise from up, in eight steps from -1 to 1. At rest it is
 * beyond 1, or 0 until it first moves.
 * @param {number} index
 * @returns {Control[]}
 */
const hatDial = (index) =>
    [
        [7, 0, 1],
        [3, 4, 5],
        [5, 6, 7],
        [1, 2, 3],
    ].map((steps) => (pad) => {
        const value = pad.axes[index];
        return Number(value !== 0 && steps.includes(Math.round((value + 1) * 3.5)));
    });

const FACE_AND_SHOULDERS = [0, 1, 2, 3, 4, 5].map(button);
const TRIGGERS = [6, 7].map(button);
const MIDDLE_AND_STICKS = [8, 9, 10, 11].map(button);
const CROSS = [12, 13, 14, 15].map(button);

/** A standard pad, but for what is given. @returns {Layout} */
const layout = ({
    sticks = [0, 1, 2, 3],
    face = FACE_AND_SHOULDERS,
    triggers = TRIGGERS,
    middle = MIDDLE_AND_STICKS,
    cross = CROSS,
}) => ({ axes: sticks.map(axis), buttons: [...face, ...triggers, ...middle, ...cross] });

const STANDARD = layout({});
// Firefox on Linux has called a pad standard, yet left its triggers as two more axes.
const STANDARD_WITH_TRIGGER_AXES = layout({ triggers: [4, 5].map(triggerAxis) });

// As Linux's drivers give them, where the browser passes that on as it is.
const LINUX = { sticks: [0, 1, 3, 4], triggers: [2, 5].map(triggerAxis), cross: hatAxes(6) };
const LINUX_XBOX = layout({ ...LINUX, middle: [6, 7, 9, 10].map(button) });
const LINUX_PLAYSTATION = layout({
    ...LINUX,
    face: [0, 1, 3, 2, 4, 5].map(button),
    middle: [8, 9, 11, 12].map(button),
});

// Most other pads number their buttons much as the standard does.
const PLAIN_WITH_HAT_AXES = layout({ cross: hatAxes(4) });
const PLAIN_WITH_HAT_DIAL = layout({ sticks: [0, 1, 2, 5], cross: hatDial(9) });

/** @param {Gamepad} pad */
function layoutOf({ id, mapping, axes, buttons }) {
    if (mapping === 'standard') {
        const isNamedByFirefox = /^[\da-f]{4}-[\da-f]{4}-/.test(id);
        return isNamedByFirefox && axes.length === 6 ? STANDARD_WITH_TRIGGER_AXES : STANDARD;
    }
    if (axes.length === 8) return buttons.length === 13 ? LINUX_PLAYSTATION : LINUX_XBOX;
    if (axes.length === 6) return PLAIN_WITH_HAT_AXES;
    return axes.length === 10 ? PLAIN_WITH_HAT_DIAL : STANDARD;
}

/** Reads one pad, for as long as it is connected. */
export class PadReader {
    /** @type {Set<Control>} */
    #seenAtRest = new Set();

    /** @param {Gamepad} pad @returns {PadState} */
    read(pad) {
        /** @param {Control} control */
        const read = (control) => {
            const value = control(pad);
            if (Math.abs(value) < AT_REST) this.#seenAtRest.add(control);
            // What was guessed to be a stick may be a pedal or a lever, which never lets go.
            return pad.mapping === 'standard' || this.#seenAtRest.has(control) ? value : 0;
        };
        const { axes, buttons } = layoutOf(pad);
        return { axes: axes.map(read), buttons: buttons.map(read) };
    }
}
