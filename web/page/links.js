// Links carry their level after the #, which a browser does not send to the host.

const LONGEST = 100;

/** The link to this page, up to where a level's name goes. */
export const LINK_PREFIX = `${location.origin}${location.pathname}#level=`;

/** What the page's address asks for, unchecked: src/app/link.c decides what it may mean. */
export function readLink() {
    const fields = new URLSearchParams(location.hash.slice(1));
    const [level, seed] = ['level', 'seed'].map(
        (name) => fields.get(name)?.slice(0, LONGEST) ?? '',
    );
    return { level, seed };
}

/**
 * Where the clipboard is refused, the text is shown for copying by hand, and this gives false.
 * @param {string} text
 */
export async function copyText(text) {
    try {
        await navigator.clipboard.writeText(text);
        return true;
    } catch {
        prompt('', text);
        return false;
    }
}
