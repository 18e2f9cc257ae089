// What the page puts over the running game: its buttons, its notices and its scrim.
import { canvas, element, say, show } from './dom.js';
import { exportProgress } from './files.js';
import { FrameFlag, words } from './game.js';
import { LINK_PREFIX, copyText } from './links.js';

/** @type {Record<string, string>} an element's id, and the name of its words */
const LABELS = {
    'copy-link': 'copy_link',
    export: 'export',
    import: 'import',
    'full-screen': 'full_screen',
    retry: 'retry',
    'stalled-words': 'stalled',
    upright: 'upright',
};

const narrowPhone = matchMedia(
    '(pointer: coarse) and (orientation: portrait) and (max-width: 600px)',
);

export class Overlay {
    #game;
    #stalled = false;

    /**
     * @param {import('./game.js').Game} game
     * @param {import('./storage.js').Storage} storage
     */
    constructor(game, storage) {
        this.#game = game;
        /** @type {Record<string, () => unknown>} */
        const actions = {
            'copy-link': async () => {
                if (await copyText(LINK_PREFIX + game.ask('link'))) game.call('tell', 'copied');
            },
            export: () => exportProgress(game, storage),
            import: () => element('chooser').click(),
            'full-screen': () => game.call('toggle_full_screen'),
        };
        for (const [id, action] of Object.entries(actions))
            element(id).onclick = () => {
                action();
                canvas.focus();
            };
        show('full-screen', Boolean(document.fullscreenEnabled));
    }

    /** A phone held upright is too narrow to play on. */
    get isUpright() {
        return narrowPhone.matches;
    }

    /** Says that the download has stopped, until the player retries. @param {AbortSignal} withdrawn */
    async offerRetry(withdrawn) {
        this.#stalled = true;
        await new Promise((resolve) => {
            element('retry').onclick = resolve;
            withdrawn.addEventListener('abort', resolve);
        });
        this.#stalled = false;
    }

    /**
     * Called after each frame. The two names are of words, or empty.
     * @param {number} flags
     * @param {string} scrim why play is waiting
     * @param {string} unsaved why nothing is being saved
     */
    refresh(flags, scrim, unsaved) {
        const game = this.#game;
        const hasToolbar = Boolean(flags & FrameFlag.toolbar);
        show('toolbar', hasToolbar);
        element('toolbar').classList.toggle('on-title', Boolean(flags & FrameFlag.title));
        show('copy-link', Boolean(flags & FrameFlag.link));
        show('stalled', this.#stalled && !(flags & FrameFlag.playing));
        show('unsaved', Boolean(unsaved && flags & (FrameFlag.toolbar | FrameFlag.card)));
        show('scrim', Boolean(scrim));
        show('upright', this.isUpright);
        if (scrim) say('scrim-words', words(game, scrim));
        if (unsaved) say('unsaved', words(game, unsaved));
        element('notices').classList.toggle('lowered', Boolean(flags & FrameFlag.notice));
        if (flags & FrameFlag.playing && !this.isUpright) return;
        const language = game.ask('language');
        if (document.documentElement.lang !== language) document.documentElement.lang = language;
        for (const [id, name] of Object.entries(LABELS)) say(id, words(game, name));
    }
}
