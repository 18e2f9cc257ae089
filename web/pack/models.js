// Turns models into the columns that web/page/obj.js and md2.js describe.
import { md2Layout, predictMd2Byte } from '../page/md2.js';
import {
    COLOUR_STEPS,
    HAS_NORMAL,
    HAS_UV,
    NORMAL_STEPS,
    UV_STEPS,
    foldOctahedron,
} from '../page/obj.js';

/** @param {Uint8Array} file */
export function encodeMd2(file) {
    const { frameBytes, framesAt, framesEnd } = md2Layout(file);
    const frames = file.subarray(framesAt, framesEnd);
    const lanes = [0, 1, 2, 3].map(() => new Uint8Array(frames.length / 4));
    for (let at = 0; at < frames.length; at++)
        lanes[at % 4][at >> 2] = frames[at] - predictMd2Byte(frames, at, frameBytes);
    return [Buffer.concat([file.subarray(0, framesAt), file.subarray(framesEnd)]), ...lanes];
}

class Column {
    /** @type {number[]} */
    bytes = [];
    last = 0;

    /** @param {number} value */
    put(value) {
        let zigzag = ((value << 1) ^ (value >> 31)) >>> 0;
        for (; zigzag > 127; zigzag >>>= 7) this.bytes.push((zigzag & 127) | 128);
        this.bytes.push(zigzag);
    }

    /** @param {number} value */
    putDifference(value) {
        this.put(value - this.last);
        this.last = value;
    }

    /**
     * Says how far back `key` is among those seen, or adds it and gives true.
     * @param {Map<string, number>} seen
     * @param {string} key
     */
    putIsNew(seen, key) {
        const number = seen.get(key);
        this.put(number === undefined ? 0 : seen.size - number);
        if (number === undefined) seen.set(key, seen.size);
        return number === undefined;
    }
}

/** @param {number[]} normal */
function octahedral([x, y, z]) {
    const sum = Math.abs(x) + Math.abs(y) + Math.abs(z) || 1;
    const flat = y < 0 ? foldOctahedron(x / sum, z / sum) : [x / sum, z / sum];
    return flat.map((part) => Math.round(part * NORMAL_STEPS));
}

/** Small things are seen from near by. @param {string[][]} statements */
function chooseStepsPerM(statements) {
    let reachM = 0;
    for (const [keyword, ...words] of statements)
        if (keyword === 'v')
            reachM = Math.max(reachM, Math.hypot(...words.slice(0, 3).map(Number)));
    return reachM < 0.6 ? 5000 : reachM < 2.9 ? 2000 : 1000;
}

/** @param {string} text */
export function encodeObj(text) {
    const columns = Array.from({ length: 14 }, () => new Column());
    const [counts, cornerBack, contents, positionBack, ...differences] = columns;
    const statements = text.split('\n').map((line) => line.trim().split(/\s+/));
    const stepsPerM = chooseStepsPerM(statements);
    counts.put(stepsPerM);
    /** @type {Record<string, number[][]>} */
    const lists = { v: [], vt: [], vn: [] };
    const [vertices, positions] = [new Map(), new Map()];

    /** @param {number} first column of the differences @param {number[]} values */
    const putDifferences = (first, values) =>
        values.forEach((value, i) => differences[first + i].putDifference(value));

    /** @param {string} corner */
    const putCorner = (corner) => {
        const indices = Object.values(lists).map((list, i) => {
            const number = Number(corner.split('/')[i] ?? 0);
            return number < 0 ? list.length + number : number - 1;
        });
        // Not by value: where normals are left out, a shared vertex is what makes an edge smooth.
        if (!cornerBack.putIsNew(vertices, `${indices}`)) return;
        const [v, vt, vn] = Object.values(lists).map((list, i) => list[indices[i]]);
        contents.put((vt ? HAS_UV : 0) | (vn ? HAS_NORMAL : 0));
        const position = v.slice(0, 3).map((m) => Math.round(m * stepsPerM));
        if (positionBack.putIsNew(positions, `${position}`)) putDifferences(0, position);
        const [r, g, b] = [3, 4, 5].map((i) => Math.round((v[i] ?? 1) * COLOUR_STEPS));
        putDifferences(3, [g, r - g, b - g]);
        if (vt)
            putDifferences(
                6,
                [0, 1].map((i) => Math.round(vt[i] * UV_STEPS)),
            );
        if (vn) putDifferences(8, octahedral(vn));
    };

    /** @type {(string | number)[]} lines of text, and counts of faces */
    const outline = [];
    for (const [keyword, ...words] of statements) {
        if (Object.hasOwn(lists, keyword)) {
            lists[keyword].push(words.map(Number));
        } else if (keyword === 'f') {
            counts.put(words.length);
            words.forEach(putCorner);
            outline.push(typeof outline.at(-1) === 'number' ? Number(outline.pop()) + 1 : 1);
        } else {
            outline.push([keyword, ...words].join(' '));
        }
    }
    const lines = outline.map((line) => (typeof line === 'number' ? `f ${line}` : line));
    return [Buffer.from(lines.join('\n')), ...columns.map(({ bytes }) => Uint8Array.from(bytes))];
}
