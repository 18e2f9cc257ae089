// The browser's Back goes back one screen, as Esc does. Firefox never shows a page the mouse's Back
// and Forward buttons, so only a spare entry in the history can keep them from leaving the game.
import { GESTURES } from './game.js';

const SPARE_ENTRY = 'overdue-spare';

/** @param {() => boolean} goBack gives false at the title, from which the next Back may leave */
export function connectBackButton(goBack) {
    let address = location.href;
    const addSpareEntry = () => {
        address = location.href;
        if (history.state !== SPARE_ENTRY) history.pushState(SPARE_ENTRY, '');
    };
    // Browsers skip an entry that was added before the player did anything.
    for (const gesture of GESTURES) addEventListener(gesture, addSpareEntry);
    addEventListener('popstate', ({ state }) => {
        // Following a link to another level comes here too.
        if (state !== SPARE_ENTRY && location.href === address && goBack()) addSpareEntry();
    });
}
