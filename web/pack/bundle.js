// Writes the bundles that web/page/bundle.js reads.
import { columnOrder } from '../page/bundle.js';

/** @typedef {{ codec: import('../page/bundle.js').Codec, columns: Uint8Array[] }} Encoded */

/** @param {(Encoded & { name: string })[]} files */
export function writeBundle(files) {
    const index = files.map(({ name, codec, columns }) => ({
        name,
        codec,
        sizes: columns.map((column) => column.length),
    }));
    const json = Buffer.from(JSON.stringify(index));
    const length = Buffer.alloc(4);
    length.writeUInt32LE(json.length);
    const columns = columnOrder(index).map(({ file, column }) => files[file].columns[column]);
    return Buffer.concat([length, json, ...columns]);
}
