// Passes keys on by their places, as USB HID usage numbers.
import { canvas } from './dom.js';

/** @param {string} prefix @param {Iterable<string | number>} endings */
const row = (prefix, endings) => [...endings].map((ending) => `${prefix}${ending}`);

/** @type {[number, string[]][]} runs of codes with consecutive numbers */
const RUNS = [
    [4, [...row('Key', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'), ...row('Digit', '1234567890')]],
    [40, ['Enter', 'Escape', 'Backspace', 'Tab', 'Space', 'Minus', 'Equal']],
    [47, ['BracketLeft', 'BracketRight', 'Backslash']],
    [51, ['Semicolon', 'Quote', 'Backquote', 'Comma', 'Period', 'Slash', 'CapsLock']],
    [58, row('F', [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])],
    [73, ['Insert', 'Home', 'PageUp', 'Delete', 'End', 'PageDown']],
    [79, row('Arrow', ['Right', 'Left', 'Down', 'Up'])],
    [
        84,
        row('Numpad', [
            'Divide',
            'Multiply',
            'Subtract',
            'Add',
            'Enter',
            ...'1234567890',
            'Decimal',
        ]),
    ],
    [100, ['IntlBackslash']],
    [224, ['ControlLeft', 'ShiftLeft']],
    [228, ['ControlRight', 'ShiftRight']],
];
const KEYS = new Map(RUNS.flatMap(([first, codes]) => codes.map((code, i) => [code, first + i])));

/** Presses a key and lets it go. @param {import('./game.js').Game} game @param {string} code */
export function tapKey(game, code) {
    for (const down of [true, false]) game.call('key', KEYS.get(code) ?? 0, down);
}

// Reloading and the developer's tools stay the browser's.
const BROWSERS_OWN = ['F5', 'F12'];

/**
 * @param {import('./game.js').Game} game
 * @param {(event: KeyboardEvent) => boolean} isEcho true for a press that has been acted on
 */
export function connectKeyboard(game, isEcho) {
    /** @param {string} code @param {string} printed */
    const learnName = (code, printed) => {
        if (KEYS.has(code) && /^\S$/u.test(printed))
            game.call(
                'name_key',
                KEYS.get(code) ?? 0,
                printed === 'ß' ? printed : printed.toUpperCase(),
            );
    };
    // Only Chromium tells the layout. Elsewhere it is learnt from the keys that are pressed.
    /** @type {Navigator & { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} */
    const { keyboard } = navigator;
    keyboard?.getLayoutMap().then(
        (layout) => layout.forEach((printed, code) => learnName(code, printed)),
        () => {},
    );

    addEventListener('keydown', (event) => {
        const key = KEYS.get(event.code);
        const shortcut =
            event.metaKey || event.altKey || (event.ctrlKey && event.key !== 'Control');
        if (!key || shortcut || BROWSERS_OWN.includes(event.code)) return;
        if (event.target instanceof HTMLButtonElement) {
            if (['Tab', 'Enter', 'Space'].includes(event.code) || event.key === 'Shift') return;
            canvas.focus();
        }
        // Where the page's own buttons are shown, Tab leads to them.
        if (event.code === 'Tab' && document.querySelector('#toolbar:not([hidden])')) return;
        event.preventDefault();
        if (!event.shiftKey) learnName(event.code, event.key);
        if (!isEcho(event)) game.call('key', key, true);
    });
    addEventListener('keyup', (event) => game.call('key', KEYS.get(event.code) ?? 0, false));
}
