// Starts the game that loader.js has fetched, and joins it to the page.
import { TEXTS, showCrash } from './cover.js';
import { install, startUnpacker } from './data.js';
import { fitCanvas } from './display.js';
import { canvas, element, say, show } from './dom.js';
import { connectFiles } from './files.js';
import { connectFingers } from './fingers.js';
import { runFrames } from './frames.js';
import { loadGame } from './game.js';
import { LINK_PREFIX, finishLink, readLink } from './links.js';
import { Overlay } from './overlay.js';
import { connectSound } from './sound.js';
import { HOME_FOLDER, Storage } from './storage.js';

/** @typedef {import('./game.js').Game} Game */

/**
 * How the rest of the download is shown, once the game is running.
 * @param {Game} game
 * @param {Overlay} overlay
 * @returns {import('./download.js').DownloadView}
 */
function makeDownloadView(game, overlay) {
    const ALL_BUT_UNPACKED = 0.98;
    return {
        showProgress: (arrivedBytes, totalBytes) =>
            game.call('downloaded', (ALL_BUT_UNPACKED * arrivedBytes) / totalBytes),
        offerRetry: (_, withdrawn) => overlay.offerRetry(withdrawn),
        offerRestart() {
            say('superseded-words', TEXTS.superseded());
            say('restart', TEXTS.restart());
            show('retry-offer', false);
            show('restart-offer', true);
            overlay.offerRetry(new AbortController().signal); // keeps their notice up, but not in play
            return new Promise((clicked) => (element('restart').onclick = clicked));
        },
    };
}

/** Lasts until all of the game has arrived. @param {import('./loader.js').Loaded} loaded */
export async function start({ parts, fetchLater, updater }) {
    const unpack = startUnpacker(parts.unpacker);
    const [game, files] = await Promise.all([
        loadGame(parts.script, parts.code),
        unpack(parts.first),
    ]);
    const book = files.find(({ name }) => name === 'fonts/EBGaramond12-Regular.otf');
    if (book) document.fonts.add(new FontFace('Overdue Book', book.bytes.slice()));
    install(game, files);
    const storage = new Storage(game);
    await storage.open();

    fitCanvas();
    game.call('downloaded', 0);
    const { level, seed } = readLink();
    const touch = matchMedia('(pointer: coarse)').matches;
    const trouble = game.ask(
        'start',
        HOME_FOLDER,
        LINK_PREFIX,
        level,
        seed,
        navigator.language,
        touch,
    );
    if (trouble) throw new Error(trouble);
    storage.start();
    finishLink();

    const overlay = new Overlay(game, storage);
    connectFingers(game);
    connectFiles(game);
    connectSound(game);
    runFrames(game, storage, overlay, showCrash);
    show('cover', false);
    canvas.focus();
    // For the console, and for tests.
    const status = () => ({
        ...JSON.parse(game.ask('status')),
        offline: updater.state,
        saving: storage.isSaving,
        sound: game.AL.currentCtx?.audioCtx.state ?? 'off',
    });
    Object.assign(window, { overdue: { status } });

    for await (const part of fetchLater(makeDownloadView(game, overlay)))
        install(game, await unpack(part));
    game.call('downloaded', 1);
}
