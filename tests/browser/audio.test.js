// Emscripten's OpenAL is not the desktop's. Here it plays into a Web Audio that only takes notes.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';

import { BUILD } from './places.js';

const Headphones = { auto: 0, on: 1 };

/** @type {FakeNode[]} */
const panners = [];
/** @type {number[]} */
const loopOffsetsS = [];

class FakeNode {
    gain = { value: 1 };
    playbackRate = { value: 1 };
    loop = false;
    panningModel = '';
    connect() {}
    disconnect() {}
    setPosition() {}
    setOrientation() {}
    stop() {}
    /** @param {number} _whenS @param {number} offsetS */
    start(_whenS, offsetS) {
        if (this.loop) loopOffsetsS.push(offsetS);
    }
}

class FakeAudioContext {
    currentTime = 0;
    sampleRate = 48000;
    listener = new FakeNode();
    createGain = () => new FakeNode();
    createBufferSource = () => new FakeNode();
    createPanner = () => panners[panners.push(new FakeNode()) - 1];
    /** @param {number} _channels @param {number} length @param {number} rateHz */
    createBuffer(_channels, length, rateHz) {
        return { duration: length / rateHz, getChannelData: () => new Float32Array(length) };
    }
}

const rig = await createRequire(import.meta.url)(join(BUILD, 'wasm/audio_rig.cjs'))();
Object.assign(globalThis, {
    AudioContext: FakeAudioContext,
    window: globalThis,
    document: Object.assign(new EventTarget(), { getElementById: () => null }),
});

/** @param {import('node:test').TestContext} t @returns {number} */
function openAudio(t) {
    panners.length = loopOffsetsS.length = 0;
    const audio = rig.ccall('rig_open', 'number', ['string'], [join(BUILD, 'data')]);
    t.after(() => rig._rig_close(audio));
    return audio;
}

test('a loop starts at a random place on a source that has played before', (t) => {
    const audio = openAudio(t);
    for (let round = 0; round < 4; round++) {
        rig._rig_play_a_second(audio, true);
        rig._rig_play_a_second(audio, false);
    }
    assert.equal(new Set(loopOffsetsS).size, 4, `${loopOffsetsS}`);
});

test('the HRTF goes off again when On is followed by Auto', (t) => {
    const audio = openAudio(t);
    rig._rig_play_a_second(audio, true);
    const models = [Headphones.on, Headphones.auto].map((choice) => {
        rig._rig_headphones(audio, choice);
        return panners[0].panningModel;
    });
    assert.deepEqual(models, ['HRTF', 'equalpower']);
});
