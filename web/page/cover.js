// The card that stands in front of the game until it runs. Its words are in English, since the
// translations are part of what it is waiting for.
import { element, say, show } from './dom.js';

const WAITING = element('cover-words').textContent ?? '';

/** @param {number} arrivedBytes @param {number} totalBytes */
export function showProgress(arrivedBytes, totalBytes) {
    const [arrived, total] = [arrivedBytes, totalBytes].map((bytes) => (bytes / 1e6).toFixed(1));
    element('progress').setAttribute('value', `${arrivedBytes / totalBytes}`);
    say('megabytes', `${arrived} of ${total} MB`);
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
    show('cover-retry', false);
    say('cover-words', WAITING);
    for (const id of ['progress', 'megabytes']) show(id, true);
}
