// Loads the game and joins it to the page.
import { TROUBLES, offerRetry, showFailure, showProgress, showWaiting } from './cover.js';
import { install, unpack } from './data.js';
import { fitCanvas, hasWebGl2 } from './display.js';
import { canvas, show } from './dom.js';
import { fetchManifest, fetchParts, persist } from './download.js';
import { connectFiles } from './files.js';
import { connectFingers } from './fingers.js';
import { runFrames } from './frames.js';
import { loadGame } from './game.js';
import { LINK_PREFIX, readLink } from './links.js';
import { Overlay } from './overlay.js';
import { connectSound } from './sound.js';
import { HOME_FOLDER, Storage } from './storage.js';

/** @typedef {import('./game.js').Game} Game */

/** @param {unknown} error */
async function fail(error) {
    console.error(error);
    await offerRetry(TROUBLES.stopped(error instanceof Error ? error.message : `${error}`));
    location.reload();
}

/** Fetches all that the title and the first level need. */
async function fetchFirst() {
    const askAgain = () => offerRetry(TROUBLES.cutShort);
    const manifest = await persist(fetchManifest, askAgain);
    const parts = [];
    const wanted = [manifest.script, manifest.code, manifest.first];
    for await (const part of fetchParts(wanted, showProgress, askAgain)) parts.push(part);
    const [game, files] = await Promise.all([loadGame(parts[0], parts[1]), unpack(parts[2])]);
    const book = files.find(({ name }) => name === 'fonts/EBGaramond12-Regular.otf');
    if (book) document.fonts.add(new FontFace('Overdue Book', book.bytes.slice()));
    install(game, files);
    return { game, later: manifest.later };
}

/**
 * @param {Game} game
 * @param {import('./download.js').Part[]} parts
 * @param {Overlay} overlay
 */
async function fetchLater(game, parts, overlay) {
    const ALL_BUT_UNPACKED = 0.98;
    /** @param {number} arrived @param {number} total */
    const report = (arrived, total) =>
        game.call('downloaded', (ALL_BUT_UNPACKED * arrived) / total);
    for await (const part of fetchParts(parts, report, () => overlay.offerRetry()))
        install(game, await unpack(part));
    game.call('downloaded', 1);
}

async function start() {
    const { game, later } = await fetchFirst();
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
    addEventListener('hashchange', () => location.reload());

    const overlay = new Overlay(game, storage);
    connectFingers(game);
    connectFiles(game);
    connectSound(game);
    runFrames(game, storage, overlay, fail);
    show('cover', false);
    canvas.focus();
    // For the console, and for tests.
    const status = () => ({
        ...JSON.parse(game.ask('status')),
        saving: storage.isSaving,
        sound: game.AL.currentCtx?.audioCtx.state ?? 'off',
    });
    Object.assign(window, { overdue: { status } });
    await fetchLater(game, later, overlay);
}

showWaiting();
if (!hasWebGl2()) showFailure(TROUBLES.noWebGl2);
else if (!('DecompressionStream' in window && 'WebAssembly' in window))
    showFailure(TROUBLES.tooOld);
else start().catch(fail);
