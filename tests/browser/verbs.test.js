// Each verb by touch. It has a room of its own, where doing it sends the signal that gives a find.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { SCRATCH, overdue } from './places.js';
import { Thumbs } from './thumbs.js';
import { Visitor, launchChromium } from './visitor.js';

const PHONE = { viewport: { width: 740, height: 340 }, hasTouch: true, isMobile: true };
const [WIDTH, HEIGHT] = [16, 9];
const STICK = [110, 220];

/** @typedef {[string, number, number, Record<string, string | number | boolean>?]} Placed */

/** @param {Record<string, string | number | boolean>} values */
const properties = (values) =>
    `<properties>${Object.entries(values)
        .map(([name, value]) => `<property name="${name}" value="${value}"/>`)
        .join('')}</properties>`;

/**
 * The player stands at (6.5, 4.5) and faces east. Each object covers a quarter of a tile.
 * @param {string} name
 * @param {Placed[]} placed
 * @param {string} theme
 */
function packRoom(name, placed, theme) {
    /** @type {Placed[]} */
    const objects = [['start', 6.5, 4.5, { angle: 0 }], ['exit', 1.5, 1.5], ...placed];
    if (placed.some((object) => object[3]?.sends))
        objects.push(['item', 2, 7, { when: 'done', given: true }]);
    const map = join(SCRATCH, `${name}.tmx`);
    const packed = join(SCRATCH, `${name}.ovl`);
    const written = objects.map(
        ([type, x, y, values = {}], i) =>
            `<object id="${i + 1}" type="${type}" x="${32 * x - 8}" y="${32 * y - 8}"
                width="16" height="16">${properties(values)}</object>`,
    );
    writeFileSync(
        map,
        `<map orientation="orthogonal" width="${WIDTH}" height="${HEIGHT}" tilewidth="32" tileheight="32">
        ${properties({ theme, ghosts: 0, tide: 0, cat: false })}
        <tileset firstgid="1" name="plain" tilewidth="32" tileheight="32" tilecount="1">
        <tile id="0" type="${theme === 'beach' ? 'sand' : 'floor'}"/></tileset>
        <layer name="Ground" width="${WIDTH}" height="${HEIGHT}">
        <data encoding="csv">${Array(WIDTH * HEIGHT).fill(1)}</data></layer>
        <objectgroup name="Things">${written.join('')}</objectgroup></map>`,
    );
    overdue('pack', map, '-o', packed);
    return readFileSync(packed);
}

const browser = await launchChromium();
after(() => browser.close());

test('every verb by touch', async (t) => {
    const visitor = await Visitor.arrive(t, browser, PHONE);
    const thumbs = await Thumbs.on(visitor.page);
    await visitor.open();
    await visitor.tap('Done');
    await visitor.reach('title');
    const sends = 'done';
    const found = () => visitor.until(({ collected }) => collected > 0);

    /** @param {string} name @param {Placed[]} placed @param {() => Promise<unknown>} act */
    const verb = (name, placed, act, theme = 'library') =>
        visitor.step(name, async () => {
            await visitor.drop(`${name}.ovl`, packRoom(name, placed, theme));
            await visitor.until(({ level, tick }) => level === `/dropped/${name}.ovl` && tick > 30);
            assert.equal((await visitor.reach('play')).collected, 0);
            await act();
            await found();
            await visitor.shoot(`verb-${name}`);
        });
    const use = () => visitor.tap('Use');
    /** @param {number} ticks */
    const pause = async (ticks) => {
        const { tick } = await visitor.until();
        return visitor.until((now) => now.tick >= tick + ticks);
    };
    /** @param {number} times @param {number} ticks between them */
    const useUntilFound = async (times, ticks) => {
        for (let i = 0; i < times && (await pause(ticks)).collected === 0; i++) await use();
    };
    const beam = async () => {
        await thumbs.land('right', await visitor.find('Beam'));
        await found();
        await thumbs.lift('right');
    };

    await verb(
        'search',
        [
            ['prop', 7.7, 4.5, { kind: 'desk', angle: 180 }],
            ['item', 7.7, 4.5, { hidden: true }],
        ],
        use,
    );
    await verb('lever', [['prop', 7.5, 4.5, { kind: 'lever', angle: 180, sends }]], use);
    await verb('lamp', [['lamp', 10, 4.5, { lit: false, sends }]], beam);
    await verb('ink', [['ink', 11, 4.5, { text: 'Boo', angle: 180, sends }]], beam);
    await verb('spectral', [['barrier', 10, 4.5, { kind: 'false_bookcase', sends }]], beam);
    await verb(
        'mirror',
        [
            ['beam', 7.6, 1, { angle: 90 }],
            ['mirror', 7.6, 4.5, { angle: 0 }],
            ['sensor', 12, 4.5, { angle: 180, mode: 'moon', sends }],
        ],
        () => useUntilFound(4, 60),
    );
    await verb(
        'carry',
        [
            ['load', 7.4, 4.5, { label: 'Tides' }],
            ['socket', 10, 4.5, { label: 'Tides', angle: 180, sends }],
        ],
        async () => {
            await use();
            await thumbs.land('left', STICK);
            await thumbs.move('left', [0, -40]);
            await visitor.until(({ at }) => at[0] > 8.8);
            await thumbs.lift('left');
            await use();
        },
    );
    /** @type {Placed[]} */
    const ambush = [
        ['event', 13, 4.5, { trigger: 'timer', count: 2, action: 'ghost' }],
        ['kills', 2, 2, { sends }],
    ];
    await verb('trap', [['prop', 7.6, 4.5, { kind: 'book_cart' }], ...ambush], async () => {
        await visitor.until(({ tick }) => tick > 200);
        await use();
    });
    await verb('slam', ambush, async () => {
        await visitor.until(({ tick }) => tick > 200);
        await thumbs.land('right', await visitor.find('Beam'));
        await thumbs.land('left', STICK);
        await thumbs.move('left', [0, 60]);
        await visitor.until(({ tension, collected }) => tension >= 1 || collected);
        await thumbs.lift('right');
        assert.equal((await found()).slams, 1);
        await thumbs.lift('left');
    });
    await verb(
        'chest',
        [['buried', 7.8, 4.5, { contains: 'treasure' }]],
        async () => {
            await thumbs.land('right', await visitor.find('Dig'));
            await pause(240);
            await thumbs.lift('right');
            await use();
            await pause(150);
            await thumbs.land('left', STICK);
            await thumbs.move('left', [0, -40]);
            await visitor.until(({ at }) => at[0] > 7.4);
            await thumbs.lift('left');
            await useUntilFound(3, 100);
        },
        'beach',
    );
    assert.deepEqual(visitor.complaints, []);
});
