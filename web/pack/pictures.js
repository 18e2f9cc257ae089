// Makes the site's pictures, as JPEG. One that is translucent is followed by its alpha, in the way
// that src/assets/formats/image.c reads.
import { readFile } from 'node:fs/promises';

import { run } from './run.js';

/** @typedef {{ longestPx: number, quality: number, fullColour?: boolean }} Treatment */

/** @type {[RegExp, Treatment][]} the first that matches */
const TREATMENTS = [
    // A normal's three channels matter alike, so none may be thinned.
    [/_normal\./, { longestPx: 256, quality: 78, fullColour: true }],
    [/^textures\/(spotlight|sprites|mist|clouds|foam|moon)/, { longestPx: 1024, quality: 88 }],
    [/^textures\//, { longestPx: 512, quality: 62 }],
    [/^models\//, { longestPx: 768, quality: 70 }],
    [/^pictures\//, { longestPx: 768, quality: 58 }],
    [/^ui\/(card|page)\./, { longestPx: 1280, quality: 65 }],
    [/^ui\/logo\./, { longestPx: 1000, quality: 72 }],
    [/^cards\//, { longestPx: 1280, quality: 72 }],
    [/^sketches\//, { longestPx: 512, quality: 60 }],
    [/./, { longestPx: 1024, quality: 75 }],
];

// Below this a picture gains little, and may be one that is cut up by its pixels.
const SMALL_BYTES = 5000;

/**
 * @param {string} path
 * @param {string} name below the data folder
 */
export async function shrinkPicture(path, name) {
    const original = await readFile(path);
    const treatment = TREATMENTS.find(([pattern]) => pattern.test(name))?.[1];
    if (!treatment || original.length < SMALL_BYTES) return original;

    /** @param {string[]} channel @param {number} quality */
    const jpeg = (channel, quality) =>
        run('convert', [
            path,
            ...channel,
            '-resize',
            `${treatment.longestPx}x${treatment.longestPx}>`,
            '-strip',
            '-interlace',
            'plane',
            '-quality',
            `${quality}`,
            '-sampling-factor',
            treatment.fullColour ? '1x1' : '2x2',
            'jpg:-',
        ]);
    const colour = await jpeg(['-alpha', 'off'], treatment.quality);
    if (!hasAlpha(original)) return colour;

    const trailer = Buffer.from('....MASK');
    trailer.writeUInt32LE(colour.length);
    const masked = Buffer.concat([colour, await jpeg(['-alpha', 'extract'], 75), trailer]);
    return masked.length < original.length ? masked : original;
}

/** @param {Buffer} picture */
function hasAlpha(picture) {
    const [COLOUR_TYPE_AT, ALPHA_BIT] = [25, 4];
    if (picture.toString('latin1', 1, 4) !== 'PNG') return false;
    return (picture[COLOUR_TYPE_AT] & ALPHA_BIT) !== 0 || picture.includes('tRNS');
}
