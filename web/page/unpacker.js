// A worker that reads bundles, so that play does not stutter while the rest of the game arrives.
import { readBundle } from './bundle.js';

self.onmessage = ({ data }) => {
    const files = readBundle(new Uint8Array(data));
    self.postMessage(files, { transfer: files.map(({ bytes }) => bytes.buffer) });
};
