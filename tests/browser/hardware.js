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
