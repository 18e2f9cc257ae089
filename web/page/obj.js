// An OBJ file is bundled as columns of small whole numbers, and written out as text again here.
//
// The first column is the file's text without its geometry; "f N" stands for N faces. The
// second has the steps in a metre, and then each face's number of corners. Each corner says how many
// vertices back it was last seen, or 0 for a new vertex. A new vertex says what it has, and does the
// same for its position. All that is new is given as its difference from the one before.

export const [HAS_UV, HAS_NORMAL] = [1, 2];
export const UV_STEPS = 2048;
export const NORMAL_STEPS = 32; // from the middle of an octahedral map to its edge
export const COLOUR_STEPS = 48; // from black to white, in sRGB

/** Reads one signed number a call. @param {Uint8Array} bytes */
function numberReader(bytes) {
    let at = 0;
    return () => {
        let zigzag = 0;
        for (let shift = 0, more = true; more; shift += 7) {
            more = bytes[at] > 127;
            zigzag |= (bytes[at++] & 127) << shift;
        }
        return (zigzag >>> 1) ^ -(zigzag & 1);
    };
}

/** Reads one difference a call, and gives their sum so far. @param {() => number} next */
function summing(next) {
    let sum = 0;
    return () => (sum += next());
}

/**
 * Swaps the inner and outer halves of an octahedral map.
 * @param {number} u
 * @param {number} v
 */
export function foldOctahedron(u, v) {
    return [(1 - Math.abs(v)) * (u < 0 ? -1 : 1), (1 - Math.abs(u)) * (v < 0 ? -1 : 1)];
}

/** @param {number} u @param {number} v */
function normalText(u, v) {
    const y = 1 - Math.abs(u) - Math.abs(v);
    const [x, z] = y < 0 ? foldOctahedron(u, v) : [u, v];
    const length = Math.hypot(x, y, z);
    return [x, y, z].map((part) => Math.round((1000 * part) / length) / 1000).join(' ');
}

/** @param {number} steps */
const colourText = (steps) => Math.round((1000 * steps) / COLOUR_STEPS) / 1000;

/** @param {Uint8Array[]} columns */
export function decodeObj([outline, ...columns]) {
    const [counts, cornerBack, contents, positionBack, ...differences] = columns.map(numberReader);
    const [x, y, z, green, moreRed, moreBlue, u, v, normalU, normalV] = differences.map(summing);
    const stepsPerM = counts();
    /** @type {string[][]} */
    const [lines, positions, vertices] = [[], [], []];
    let [uvCount, normalCount] = [0, 0];

    const addVertex = () => {
        const [has, seen, g] = [contents(), positionBack(), green()];
        if (!seen) positions.push([x(), y(), z()].map((steps) => steps / stepsPerM).join(' '));
        const colour = [g + moreRed(), g, g + moreBlue()].map(colourText).join(' ');
        lines.push(`v ${positions.at(-seen || -1)} ${colour}`);
        if (has & HAS_UV) lines.push(`vt ${u() / UV_STEPS} ${v() / UV_STEPS}`);
        if (has & HAS_NORMAL)
            lines.push(`vn ${normalText(normalU() / NORMAL_STEPS, normalV() / NORMAL_STEPS)}`);
        const numbers = [
            vertices.length + 1,
            has & HAS_UV ? ++uvCount : '',
            has & HAS_NORMAL ? ++normalCount : '',
        ];
        vertices.push(numbers.join('/').replace(/\/+$/, ''));
    };
    const corner = () => {
        const back = cornerBack();
        if (!back) addVertex();
        return vertices.at(-back || -1);
    };

    for (const line of new TextDecoder().decode(outline).split('\n')) {
        if (!line.startsWith('f ')) lines.push(line);
        else
            for (let faces = Number(line.slice(2)); faces > 0; faces--)
                lines.push(`f ${Array.from({ length: counts() }, corner).join(' ')}`);
    }
    return new TextEncoder().encode(lines.join('\n'));
}
