// The card that stands in front of the game until it runs. The catalogues are part of what it is
// waiting for, so web/pack/cover.js copies the translations of this file's texts into the page.
import { element, say, show } from './dom.js';
import { wasReloaded } from './navigation.js';

/** @type {Record<string, Record<string, string> | undefined>} by language, and then by the English */
const CATALOGUES = JSON.parse(element('translations').textContent ?? '{}');
const LANGUAGE_KEY = 'overdue-language';
const root = document.documentElement;

/** @param {string} english @param {string[]} values for {1} to {9} */
const tr = (english, ...values) =>
    (CATALOGUES[root.lang]?.[english] ?? english).replace(
        /\{(\d)\}/g,
        (_, number) => values[number - 1],
    );

export const TEXTS = {
    noWebGl2: () =>
        tr(
            'Overdue needs WebGL 2, which this browser lacks or has turned off. A recent Firefox, Chrome, Edge or Safari will play it.',
        ),
    tooOld: () =>
        tr(
            'This browser is too old for Overdue. A recent Firefox, Chrome, Edge or Safari will play it.',
        ),
    failed: () => tr('The download stopped short. Check your connection.'),
    stalled: () => tr('Nothing is arriving. Check your connection, or wait a little longer.'),
    superseded: () => tr('A new version of Overdue has come out. Restart to fetch it.'),
    restart: () => tr('Restart'),
    retry: () => tr('Try again'),
    copyByHand: () => tr('The browser will not copy this for you. Copy it from here:'),
};

/** The language that the game last spoke here, or else the browser's. */
export function chooseLanguage() {
    const preferred = navigator.language.split('-')[0];
    root.lang = preferred in CATALOGUES ? preferred : 'en';
    try {
        const storage = localStorage;
        root.lang = storage.getItem(LANGUAGE_KEY) ?? root.lang;
        const remember = async () => storage.setItem(LANGUAGE_KEY, root.lang);
        new MutationObserver(() => remember().catch(console.info)).observe(root, {
            attributeFilter: ['lang'],
        });
    } catch {
        // Where storage is forbidden, the game has kept no choice of language either.
    }
}

export function showWaiting() {
    say('cover-heading', tr('Saltmarsh Library · Night desk'));
    say('cover-words', tr('Fetching the game from the stacks…'));
    for (const id of ['cover-retry', 'cover-details']) show(id, false);
    for (const id of ['progress', 'megabytes']) show(id, true);
}

/** @param {string} words */
function showFailure(words) {
    document.exitPointerLock?.();
    say('cover-words', words);
    for (const id of ['progress', 'megabytes']) show(id, false);
    show('cover', true);
}

/** @param {'noWebGl2' | 'tooOld'} lack */
export const showUnsupported = (lack) => showFailure(TEXTS[lack]());

/**
 * Lasts until the player presses the button.
 * @param {string} words
 * @param {string} label
 * @param {AbortSignal} [withdrawn]
 */
async function ask(words, label, withdrawn) {
    showFailure(words);
    say('cover-retry', label);
    show('cover-retry', true);
    element('cover-retry').focus();
    await new Promise((resolve) => {
        element('cover-retry').onclick = resolve;
        withdrawn?.addEventListener('abort', resolve);
    });
    showWaiting();
}

/** @param {unknown} error */
export async function showCrash(error) {
    console.error(error);
    say('cover-details-label', tr('Details'));
    say('cover-cause', error instanceof Error ? error.message : `${error}`);
    show('cover-details', true);
    await ask(tr('Something went wrong, and Overdue has stopped.'), TEXTS.restart());
    location.reload();
}

/** @type {import('./download.js').DownloadView} */
export const COVER_VIEW = {
    showProgress(arrivedBytes, totalBytes) {
        /** @param {number} bytes */
        const inMegabytes = (bytes) => (bytes / 1e6).toFixed(1).replace('.', tr('.'));
        element('progress').setAttribute('value', `${arrivedBytes / totalBytes}`);
        say('megabytes', tr('{1} of {2} MB', inMegabytes(arrivedBytes), inMegabytes(totalBytes)));
    },
    offerRetry: (trouble, withdrawn) => ask(TEXTS[trouble](), TEXTS.retry(), withdrawn),
    // Nothing is being played yet, so there is no need to ask the first time.
    offerRestart: async () => wasReloaded() && ask(TEXTS.superseded(), TEXTS.restart()),
};
