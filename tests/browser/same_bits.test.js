// The rules and the generator give the same bits in WebAssembly as on the desktop.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { BUILD, SCRATCH, overdue } from './places.js';

const CAMPAIGN = ['library', 'beach']
    .flatMap((world) => [1, 2, 3, 4, 5].map((n) => `${world}-${n}`))
    .concat('epilogue');
const GENERATED = ['library', 'beach'].map(
    (theme) =>
        overdue('generate', '--theme', theme, '--seed', '7', '-o', join(SCRATCH, 'made.tmx')).name,
);

/** @param {string[]} words */
const inWasm = (...words) =>
    execFileSync(process.execPath, [join(BUILD, 'wasm/verify.cjs'), ...words])
        .toString()
        .trim();

for (const level of [...CAMPAIGN, ...GENERATED])
    test(`a desktop replay of ${level} verifies in WebAssembly with the same hash`, (t) => {
        const replay = join(SCRATCH, `${level}.ovr`);
        const { hash, ticks } = overdue('bot', level, '--seed', '3', '--record', replay);
        assert.ok(ticks > 600, 'the run is long enough to drift');
        assert.equal(inWasm('verify', replay), `verified ${hash}`);
        t.diagnostic(`${ticks} ticks, ${hash}`);
    });

for (const level of GENERATED)
    test(`WebAssembly generates the very same ${level}`, () => {
        const packed = join(SCRATCH, 'desktop.ovl');
        overdue('pack', level, '-o', packed);
        assert.ok(Buffer.from(inWasm('pack', level), 'hex').equals(readFileSync(packed)));
    });
