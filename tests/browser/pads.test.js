// Pads as browsers and drivers really report them, and what the game hears of each.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { newPage } from './fake_page.js';

import { Pads } from '../../web/page/pads.js';

const NAMES = 'south east west north lb rb lt rt select start ls rs up down left right'.split(' ');
const STICKS = ['leftX', 'leftY', 'rightX', 'rightY'];

/** @param {string} id @param {string} mapping @param {number} buttonCount @param {number[]} axes */
function plugIn(id, mapping, buttonCount, axes) {
    const buttons = Array.from({ length: buttonCount }, () => ({ value: 0, pressed: false }));
    const pad = { id, index: 0, connected: true, mapping, axes, buttons };
    const { game } = newPage({ navigator: { getGamepads: () => [pad] } });
    const pads = new Pads(game.typed);
    /** @type {unknown[][]} */
    const notices = [];
    /** What is not at rest, by name. */
    const hear = () => {
        game.calls = [];
        pads.poll();
        notices.push(...game.told('tell'));
        const tilts = game.told('pad_sticks').flatMap(([, ...values]) => values);
        const heard = [
            ...tilts.map((value, i) => [STICKS[i], value]),
            ...game.told('pad_button').map(([i, value]) => [NAMES[Number(i)], value]),
        ];
        return Object.fromEntries(heard.filter(([, value]) => value));
    };
    assert.deepEqual(hear(), {});
    return {
        notices,
        /** The names of each of its buttons in turn, pressed alone. */
        pressEach: () =>
            buttons.map((_, i) => {
                buttons[i] = { value: 1, pressed: true };
                const heard = Object.keys(hear()).join('+') || '-';
                buttons[i] = { value: 0, pressed: false };
                return heard;
            }),
        /** Moves axes, by their numbers, and lets them go. @param {Record<number, number>} values */
        move(values) {
            pad.axes = Object.assign([...axes], values);
            const heard = hear();
            pad.axes = axes;
            return heard;
        },
    };
}

test('a standard pad is passed on as it is, with no notice', () => {
    const pad = plugIn('Xbox Controller (STANDARD GAMEPAD)', 'standard', 17, [0, 0, 0, 0]);
    assert.deepEqual(pad.pressEach(), [...NAMES, '-']);
    assert.deepEqual(pad.move({ 1: -1, 2: 0.5 }), { leftY: -1, rightX: 0.5 });
    assert.deepEqual(pad.notices, []);
});

for (const rest of [0, -1])
    test(`an Xbox pad's triggers work as Firefox's extra axes, which rest at ${rest}`, () => {
        const axes = [0, 0, 0, 0, rest, rest];
        const pad = plugIn('045e-028e-Microsoft X-Box 360 pad', 'standard', 17, axes);
        assert.deepEqual(pad.move({ 5: 1 }), { rt: 1 });
        assert.deepEqual(pad.move({ 4: 0.5, 2: 1 }), { lt: 0.75, rightX: 1 });
        assert.deepEqual([pad.move({}), pad.notices], [{}, []]);
    });

test("an Xbox pad works in its Linux driver's order, with one notice", () => {
    const pad = plugIn('045e-028e-Microsoft X-Box 360 pad', '', 11, [0, 0, -1, 0, 0, -1, 0, 0]);
    assert.equal(pad.pressEach().join(' '), 'south east west north lb rb select start - ls rs');
    assert.deepEqual(pad.move({ 0: 1, 3: -1, 4: 0.5 }), { leftX: 1, rightX: -1, rightY: 0.5 });
    assert.deepEqual(pad.move({ 2: 1, 6: -1, 7: 1 }), { lt: 1, left: 1, down: 1 });
    assert.deepEqual(pad.move({ 5: 1, 6: 1, 7: -1 }), { rt: 1, right: 1, up: 1 });
    assert.deepEqual(pad.notices, [['pad_guessed']]);
});

test("so does a PlayStation's", () => {
    const pad = plugIn('054c-09cc-Wireless Controller', '', 13, [0, 0, -1, 0, 0, -1, 0, 0]);
    assert.equal(pad.pressEach().join(' '), 'south east north west lb rb - - select start - ls rs');
    assert.deepEqual(pad.move({ 5: 1 }), { rt: 1 });
});

test('a plain USB pad works, with its cross on two axes or on one', () => {
    const paired = plugIn('USB Gamepad', '', 12, [0, 0, 0, 0, 0, 0]);
    assert.deepEqual(paired.pressEach(), NAMES.slice(0, 12));
    assert.deepEqual(paired.move({ 3: 1, 5: -1 }), { rightY: 1, up: 1 });

    const dialled = plugIn('USB Gamepad', '', 12, [0, 0, 0, 0, 0, 0, 0, 0, 0, 9 / 7]);
    assert.deepEqual(dialled.move({ 5: 1, 9: -1 }), { rightY: 1, up: 1 });
    assert.deepEqual(dialled.move({ 9: -1 / 7 }), { down: 1, right: 1 });
    assert.deepEqual(dialled.move({ 9: 0 }), {});
});

test('a pedal that rests at one end does not turn the player', () => {
    const pad = plugIn('Racing wheel', '', 4, [0, 0, 1, -1]);
    assert.deepEqual([pad.move({}), pad.notices], [{}, []]);
    assert.deepEqual(pad.move({ 0: 1 }), { leftX: 1 });
});
