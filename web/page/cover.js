// The card that stands in front of the game until it runs. The catalogues are part of what it is
// waiting for, so web/pack/cover.js copies the translations of this file's texts into the page.
import { element, say, show } from './dom.js';

/** @type {Record<string, Record<string, string> | undefined>} by language, and then by the English */
const CATALOGUES = JSON.parse(element('translations').textContent ?? '');
const language = navigator.language.split('-')[0];
const catalogue = CATALOGUES[language];

/** @param {string} english @param {string[]} values for {1} to {9} */
const tr = (english, ...values) =>
    (catalogue?.[english] ?? english).replace(/\{(\d)\}/g, (_, number) => values[number - 1]);

export const TROUBLES = {
    noWebGl2: tr(
        'Overdue needs WebGL 2, which this browser lacks or has turned off. A recent Firefox, Chrome, Edge or Safari will play it.',
    ),
    tooOld: tr(
        'This browser is too old for Overdue. A recent Firefox, Chrome, Edge or Safari will play it.',
    ),
    cutShort: tr('The download stopped short. Check your connection.'),
    /** @param {string} cause */
    stopped: (cause) => tr('Overdue has stopped: {1}', cause),
};

export function showWaiting() {
    if (catalogue) document.documentElement.lang = language;
    say('cover-heading', tr('Saltmarsh Library · Night desk'));
    say('cover-words', tr('Fetching the game from the stacks…'));
    say('cover-retry', tr('Try again'));
    show('cover-retry', false);
    for (const id of ['progress', 'megabytes']) show(id, true);
}

/** @param {number} arrivedBytes @param {number} totalBytes */
export function showProgress(arrivedBytes, totalBytes) {
    /** @param {number} bytes */
    const inMegabytes = (bytes) => (bytes / 1e6).toFixed(1).replace('.', tr('.'));
    element('progress').setAttribute('value', `${arrivedBytes / totalBytes}`);
    say('megabytes', tr('{1} of {2} MB', inMegabytes(arrivedBytes), inMegabytes(totalBytes)));
}

/** @param {string} words */
export function showFailure(words) {
    document.exitPointerLock?.();
    say('cover-words', words);
    for (const id of ['progress', 'megabytes']) show(id, false);
    show('cover', true);
}

/** Waits until the player asks for another try. @param {string} words */
export async function offerRetry(words) {
    showFailure(words);
    show('cover-retry', true);
    element('cover-retry').focus();
    await new Promise((clicked) => (element('cover-retry').onclick = clicked));
    showWaiting();
}
