// Puts bundles into the game's data folder.

export const DATA_FOLDER = '/data';

/**
 * Gives a function that reads a bundle, which is given away, in a worker. One at a time.
 * @param {ArrayBuffer} script unpacker.js
 * @returns {(bundle: ArrayBuffer) => Promise<import('./bundle.js').DataFile[]>}
 */
export function startUnpacker(script) {
    const worker = new Worker(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
    /** @type {Promise<Error>} */
    const broken = new Promise((resolve) => {
        worker.onerror = () => resolve(new Error('its files could not be unpacked'));
    });
    return (bundle) =>
        new Promise((resolve, reject) => {
            worker.onmessage = ({ data }) => resolve(data);
            broken.then(reject);
            worker.postMessage(bundle, [bundle]);
        });
}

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
