// Reads a bundle, which web/pack/bundle.js writes: the length of a JSON index, the index, and then
// the files. A file is one or more columns of bytes, and like columns of all files lie together,
// because that is how they deflate best.
import { decodeMd2 } from './md2.js';
import { decodeObj } from './obj.js';

/** @typedef {'plain' | 'md2' | 'obj'} Codec */
/** @typedef {{ name: string, codec: Codec, sizes: number[] }} IndexEntry */
/** @typedef {{ name: string, bytes: Uint8Array }} DataFile */

/** @param {Uint8Array[]} columns */
function join(columns) {
    const file = new Uint8Array(columns.reduce((sum, column) => sum + column.length, 0));
    let at = 0;
    for (const column of columns) {
        file.set(column, at);
        at += column.length;
    }
    return file;
}

/** @type {Record<Codec, (columns: Uint8Array[]) => Uint8Array>} */
const DECODERS = { plain: join, md2: decodeMd2, obj: decodeObj };

/**
 * The order in which columns are stored, as pairs of a file's number and its column's.
 * @param {IndexEntry[]} index
 */
export function columnOrder(index) {
    return index
        .flatMap((entry, file) => entry.sizes.map((_, column) => ({ file, column })))
        .sort((a, b) => a.column - b.column || a.file - b.file);
}

/**
 * @param {Uint8Array} bytes already inflated
 * @returns {DataFile[]}
 */
export function readBundle(bytes) {
    let at = 4 + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
    /** @type {IndexEntry[]} */
    const index = JSON.parse(new TextDecoder().decode(bytes.subarray(4, at)));
    const columns = index.map(() => /** @type {Uint8Array[]} */ ([]));
    for (const { file, column } of columnOrder(index)) {
        columns[file].push(bytes.subarray(at, at + index[file].sizes[column]));
        at += index[file].sizes[column];
    }
    return index.map(({ name, codec }, file) => ({ name, bytes: DECODERS[codec](columns[file]) }));
}
