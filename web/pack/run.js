import { execFile } from 'node:child_process';

/**
 * Runs a program to its end, and gives what it printed.
 * @param {string} program
 * @param {string[]} words
 * @param {Uint8Array} [input]
 * @param {string} [folder] to run it in
 * @returns {Promise<Buffer>}
 */
export function run(program, words, input, folder) {
    return new Promise((resolve, reject) => {
        const options = /** @type {const} */ ({
            encoding: 'buffer',
            maxBuffer: 256 << 20,
            cwd: folder,
        });
        const child = execFile(program, words, options, (error, out) =>
            error ? reject(error) : resolve(out),
        );
        child.stdin?.end(input);
    });
}
