// Writes the web app manifest and its icons, by which a browser installs the page as an app.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { publish } from './release.js';
import { run } from './run.js';

const ICON = fileURLToPath(new URL('../../art/flat/ui/icon.svg', import.meta.url));
const MASKABLE_STYLE = fileURLToPath(new URL('maskable.css', import.meta.url));
const PAGE_COLOUR = '#090b1a';
const ICON_COLOUR = '#2a2f66';
const ICONS = [
    { name: 'icon-192.png', sidePx: 192, purpose: 'any' },
    { name: 'icon-512.png', sidePx: 512, purpose: 'any' },
    { name: 'icon-maskable.png', sidePx: 512, purpose: 'maskable' },
];

/**
 * @param {number} sidePx
 * @param {number} [share] of the side that the drawing takes, on an opaque ground with no frame
 */
async function drawIcon(sidePx, share) {
    const drawnPx = `${Math.round(sidePx * (share ?? 1))}`;
    const style = share ? ['--stylesheet', MASKABLE_STYLE] : [];
    const drawing = await run('rsvg-convert', ['-w', drawnPx, '-h', drawnPx, ...style, ICON]);
    const ground = ['-background', ICON_COLOUR, '-gravity', 'center'];
    const padding = share ? [...ground, '-extent', `${sidePx}x${sidePx}`, '-alpha', 'off'] : [];
    const palette = ['+dither', '-colors', '255', '-strip', '-quality', '90'];
    return run('convert', ['png:-', ...padding, ...palette, 'png:-'], drawing);
}

/** Gives the addresses of the icons that the page itself names. @param {string} site */
export async function publishWebManifest(site) {
    const SAFE_ZONE = 0.78; // what no mask cuts
    const icons = [];
    for (const { name, sidePx, purpose } of ICONS) {
        const bytes = await drawIcon(sidePx, purpose === 'maskable' ? SAFE_ZONE : undefined);
        const src = await publish(site, name, bytes);
        icons.push({ src, sizes: `${sidePx}x${sidePx}`, type: 'image/png', purpose });
    }
    const manifest = {
        name: 'Overdue',
        short_name: 'Overdue',
        start_url: 'index.html', // not every host gives it for the folder's name
        scope: '.',
        display: 'fullscreen',
        orientation: 'landscape',
        background_color: PAGE_COLOUR,
        theme_color: PAGE_COLOUR,
        categories: ['games'],
        icons,
    };
    // Some hosts refuse a file whose ending they do not know, such as .webmanifest.
    await writeFile(join(site, 'app.json'), JSON.stringify(manifest));
    const appleIcon = 'icon-apple.png';
    return new Map([[appleIcon, await publish(site, appleIcon, await drawIcon(180, 0.95))]]);
}
