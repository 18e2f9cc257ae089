// Links carry their level after the #, which a browser does not send to the host.
import { TEXTS } from './cover.js';

const MAX_FIELD_LENGTH = 100;

/** The link to this page, up to where a level's name goes. */
export const LINK_PREFIX = `${location.origin}${location.pathname}#level=`;

/** What the page's address asks for, unchecked: src/game/link.c decides what it may mean. */
export function readLink() {
    const fields = new URLSearchParams(location.hash.slice(1));
    // In C, a NUL would end the text early.
    const [level, seed] = ['level', 'seed'].map((name) =>
        (fields.get(name) ?? '').slice(0, MAX_FIELD_LENGTH).replaceAll('\0', '?'),
    );
    // No level is called "#", so a fragment that is no link gets the same notice as a wrong name.
    return location.hash && !level && !seed ? { level: '#', seed } : { level, seed };
}

/** Takes the link out of the address, so that a reload does not follow it again, and awaits the next. */
export function finishLink() {
    history.replaceState(history.state, '', location.pathname + location.search);
    addEventListener('hashchange', () => location.hash && location.reload());
}

/** The only way on plain HTTP, which has no navigator.clipboard. @param {string} text */
function copyByCommand(text) {
    let filled = false;
    /** @param {ClipboardEvent} event */
    const fill = (event) => {
        event.clipboardData?.setData('text/plain', text);
        event.preventDefault();
        filled = Boolean(event.clipboardData);
    };
    document.addEventListener('copy', fill);
    const allowed = document.execCommand('copy');
    document.removeEventListener('copy', fill);
    return allowed && filled;
}

/**
 * Gives whether the text is now on the clipboard. If not, it is shown for copying by hand.
 * @param {string} text
 */
export async function copyText(text) {
    try {
        if (navigator.clipboard) await navigator.clipboard.writeText(text);
        else if (!copyByCommand(text)) throw new Error('refused');
        return true;
    } catch {
        prompt(TEXTS.copyByHand(), text);
        return false;
    }
}
