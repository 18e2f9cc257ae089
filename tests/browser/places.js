// Where the tests find the builds, and put what they make.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

// A desktop build that scripts/build-site has been run on, with -DOVERDUE_TESTS=ON.
export const BUILD = resolve(process.env.OVERDUE_BUILD ?? 'build');
export const SITE = join(BUILD, 'site');
export const SHOTS = join(BUILD, 'browser-shots');
export const SCRATCH = mkdtempSync(join(tmpdir(), 'overdue-browser-'));
mkdirSync(SHOTS, { recursive: true });
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

export const FIRST_LEVEL_BUDGET_BYTES = 5e6;
export const WHOLE_BUDGET_BYTES = 14e6;

/**
 * Runs the desktop game, and gives its JSON answer. A negative answer is still an answer.
 * @param {string[]} words
 */
export function overdue(...words) {
    const env = {
        ...process.env,
        XDG_CONFIG_HOME: SCRATCH,
        XDG_DATA_HOME: SCRATCH,
        XDG_CACHE_HOME: SCRATCH,
    };
    const { status, stdout, stderr } = spawnSync(join(BUILD, 'overdue'), [...words, '--json'], {
        env,
    });
    if (status !== 0 && status !== 1) throw new Error(`overdue ${words.join(' ')}: ${stderr}`);
    return JSON.parse(stdout.toString());
}

/** As a file to drop on the page. @param {string} name in tests/levels */
export function packLevel(name) {
    const packed = join(SCRATCH, `${name}.ovl`);
    overdue('pack', `tests/levels/${name}.tmx`, '-o', packed);
    return readFileSync(packed);
}
