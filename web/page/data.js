// Puts bundles into the game's data folder.

export const DATA_FOLDER = '/data';

/**
 * @param {ArrayBuffer} bundle which is given away
 * @returns {Promise<import('./bundle.js').DataFile[]>}
 */
export function unpack(bundle) {
    // One worker serves every bundle, so none has to be fetched when the network may be down.
    return new Promise((resolve, reject) => {
        unpacker.onmessage = ({ data }) => resolve(data);
        broken.then(reject);
        unpacker.postMessage(bundle, [bundle]);
    });
}

const unpacker = new Worker(new URL('unpacker.js', import.meta.url), { type: 'module' });
/** @type {Promise<Error>} */
const broken = new Promise((resolve) => {
    unpacker.onerror = () => resolve(new Error('its files could not be unpacked'));
});

/**
 * @param {import('./game.js').Game} game
 * @param {import('./bundle.js').DataFile[]} files
 */
export function install({ FS }, files) {
    for (const { name, bytes } of files) {
        const path = `${DATA_FOLDER}/${name}`;
        FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
        FS.writeFile(path, bytes, { canOwn: true });
    }
}
