// An MD2 file is bundled as its bytes outside the frames, and then the frames a byte at a time:
// one column each for x, y, z and the normal, each byte as its difference from a prediction.

/** @param {Uint8Array} header */
export function md2Layout(header) {
    const view = new DataView(header.buffer, header.byteOffset);
    const [frameBytes, frameCount, framesAt] = [16, 40, 56].map((at) => view.getInt32(at, true));
    return { frameBytes, frameCount, framesAt, framesEnd: framesAt + frameCount * frameBytes };
}

/**
 * A vertex moves much as the vertex before it did. A normal is only a number in a table.
 * @param {Uint8Array} frames
 * @param {number} at
 * @param {number} frameBytes
 */
export function predictMd2Byte(frames, at, frameBytes) {
    const frameBefore = frames[at - frameBytes] ?? 0;
    if (at % 4 === 3) return frameBefore;
    return frameBefore + (frames[at - 4] ?? 0) - (frames[at - 4 - frameBytes] ?? 0);
}

/** @param {Uint8Array[]} columns */
export function decodeMd2([outside, ...lanes]) {
    const { frameBytes, framesAt, framesEnd } = md2Layout(outside);
    const file = new Uint8Array(outside.length + framesEnd - framesAt);
    file.set(outside.subarray(0, framesAt));
    file.set(outside.subarray(framesAt), framesEnd);
    const frames = file.subarray(framesAt, framesEnd);
    for (let at = 0; at < frames.length; at++)
        frames[at] = lanes[at % 4][at >> 2] + predictMd2Byte(frames, at, frameBytes);
    return file;
}
