// Encodes the sounds again, smaller. Their rate and length stay, so loops still meet.
import { stat } from 'node:fs/promises';

import { run } from './run.js';

const LONG_SOUND_BYTES = 25000; // weather and drones, which have few sharp edges to blur

/**
 * Gives the file in two pieces: its headers, which many sounds share, and the sound itself.
 * @param {string} path
 */
export async function shrinkSound(path) {
    const quality = (await stat(path)).size > LONG_SOUND_BYTES ? -1 : 0;
    const wave = await run('oggdec', ['--quiet', '--output', '-', path]);
    const ogg = await run('oggenc', ['--quiet', `--quality=${quality}`, '--serial=1', '-'], wave);
    // Vorbis's three headers fill the first two pages.
    const soundAt = ogg.indexOf('OggS', ogg.indexOf('OggS', 4) + 4);
    return [ogg.subarray(0, soundAt), ogg.subarray(soundAt)];
}
