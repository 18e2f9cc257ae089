// Files in and out: a dropped or chosen level, replay or export, and the export itself.
import { element } from './dom.js';

const DROPPED_FOLDER = '/dropped';
const MAX_BYTES = 256 << 20;
const EXPORT_NAME = 'overdue-progress.zip';

/**
 * @param {import('./game.js').Game} game
 * @param {File | undefined} file
 */
async function openFile(game, file) {
    if (!file) return;
    // A folder that is dropped cannot be read.
    const bytes = file.size <= MAX_BYTES ? await file.arrayBuffer().catch(() => null) : null;
    if (!bytes) return void game.call('tell', 'unreadable');
    const name = file.name.replace(/[^\p{L}\p{N} ._-]|^\.+/gu, '_').slice(-60);
    const path = `${DROPPED_FOLDER}/${name || '_'}`;
    game.FS.mkdirTree(DROPPED_FOLDER);
    game.FS.writeFile(path, new Uint8Array(bytes));
    game.call('open_file', path);
}

/** @param {import('./game.js').Game} game */
export function connectFiles(game) {
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
        event.preventDefault();
        openFile(game, event.dataTransfer?.files[0]);
    });
    const chooser = /** @type {HTMLInputElement} */ (element('chooser'));
    chooser.onchange = async () => {
        await openFile(game, chooser.files?.[0]);
        chooser.value = ''; // so that the same file can be chosen again
    };
}

/**
 * @param {import('./game.js').Game} game
 * @param {import('./storage.js').Storage} storage
 */
export function exportProgress(game, storage) {
    const path = `/tmp/${EXPORT_NAME}`;
    game.call('export', path);
    storage.save();
    if (!game.FS.analyzePath(path).exists) return; // the game has said why
    const link = document.createElement('a');
    link.href = URL.createObjectURL(
        new Blob([game.FS.readFile(path)], { type: 'application/zip' }),
    );
    link.download = EXPORT_NAME;
    link.click();
    game.FS.unlink(path);
}
