// Makes index.html, which holds all that is needed to fetch the rest or to say why it cannot.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';

import { run } from './run.js';

const SOURCES = fileURLToPath(new URL('../page/', import.meta.url));
const STYLE_SHEETS = ['style.css', 'crash.css'];

/**
 * @param {string} entry in web/page
 * @param {'esm' | 'iife'} format
 * @param {'syntax' | 'whitespace'} [minified] names are kept either way, for stack traces
 */
export function bundleScript(entry, format, minified = 'syntax') {
    // A browser that is too old for the game must still be able to run what says so.
    const options = ['--bundle', '--target=es2020', `--format=${format}`, `--minify-${minified}`];
    return run('esbuild', [entry, ...options], undefined, SOURCES);
}

/** For a Content Security Policy. @param {string} text */
const hashSource = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** With no "<", which could end the element that holds it. @param {object} value */
const inlineJson = (value) => JSON.stringify(value).replaceAll('<', '\\u003c');

/** @param {string} html @param {string} mark @param {string} replacement */
function replaceOnce(html, mark, replacement) {
    const pieces = html.split(mark);
    if (pieces.length !== 2) throw new Error(`index.html must have one ${mark}`);
    return pieces.join(replacement);
}

/**
 * @param {Map<string, string>} urls of the pictures, by the names that web/page has for them
 * @param {object} translations
 * @param {import('../page/release.js').ReleaseFile[]} files
 */
export async function makePage(urls, translations, files) {
    /** @param {string} text */
    const linkPictures = (text) =>
        text.replace(/[\w-]+\.(png|webp)\b/g, (name) => {
            const url = urls.get(name);
            if (!url) throw new Error(`the site has no ${name}`);
            return url;
        });
    const sheets = await Promise.all(STYLE_SHEETS.map((name) => readFile(SOURCES + name)));
    const minified = await run('esbuild', ['--loader=css', '--minify'], Buffer.concat(sheets));
    const style = linkPictures(`${minified}`);
    const script = `${await bundleScript('loader.js', 'esm', 'whitespace')}`;

    let html = linkPictures(await readFile(`${SOURCES}index.html`, 'utf8'));
    html = replaceOnce(html, 'STYLE_HASH', hashSource(style));
    html = replaceOnce(html, 'SCRIPT_HASH', hashSource(script));
    for (const [tag, content] of [
        ['<style>', style],
        ['<script id="translations" type="application/json">', inlineJson(translations)],
        ['<script id="release" type="application/json">', inlineJson(files)],
        ['<script type="module">', script],
    ])
        html = replaceOnce(html, tag, tag + content);
    return html;
}
