// What a headless browser lacks. These run in the page.

/** Adds loudness(), the peak of what is now on its way to the speakers. */
export function attachMeter() {
    const connect = AudioNode.prototype.connect;
    /** @this {AudioNode} @param {unknown[]} words */
    function connectAndMeasure(...words) {
        if (words[0] instanceof AudioDestinationNode) {
            const meter = new AnalyserNode(this.context);
            const samples = new Float32Array(meter.fftSize);
            Reflect.apply(connect, this, [meter]);
            Reflect.set(window, 'loudness', () => {
                meter.getFloatTimeDomainData(samples);
                return Math.max(...samples);
            });
        }
        return Reflect.apply(connect, this, words);
    }
    Reflect.set(AudioNode.prototype, 'connect', connectAndMeasure);
}

/** Gives the pad, whose fields can then be changed. */
export function plugInPad() {
    const pad = {
        id: 'A pad',
        index: 1,
        connected: true,
        mapping: 'standard',
        axes: [0, 0, 0, 0],
        buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
    };
    Reflect.set(navigator, 'getGamepads', () => [null, pad]);
    return pad;
}

/** Adds musicAheadS(): how far beyond the present the music has been handed to the speakers. */
export function watchMusic() {
    const start = AudioBufferSourceNode.prototype.start;
    /** @this {AudioBufferSourceNode} @param {number} [atS] @param {number} [offsetS] */
    function startAndNote(atS = 0, offsetS = 0) {
        const { context, buffer } = this;
        // Only the music comes in short blocks, in stereo.
        if (buffer?.numberOfChannels === 2 && buffer.duration < 0.1)
            Reflect.set(window, 'musicAheadS', () => atS - context.currentTime);
        start.call(this, atS, offsetS);
    }
    AudioBufferSourceNode.prototype.start = startAndNote;
}

/**
 * Gives no frames for a while, as a browser may to a page out of view.
 * @param {number} forMs
 * @returns {Promise<number>} musicAheadS() at the end of it
 */
export async function withholdFrames(forMs) {
    const request = window.requestAnimationFrame;
    /** @type {FrameRequestCallback[]} */
    const waiting = [];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    await new Promise((resolve) => setTimeout(resolve, forMs));
    const aheadS = Reflect.get(window, 'musicAheadS')();
    window.requestAnimationFrame = request;
    for (const callback of waiting) request(callback);
    return aheadS;
}
