// Requests that notice when the connection goes silent, which fetch() alone never does.

const STALL_MS = 10000;

/** Calls back when it has not been reset for a while. */
export class Watchdog {
    #onStall;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    #timer;

    /** @param {() => void} onStall */
    constructor(onStall) {
        this.#onStall = onStall;
        this.reset();
    }

    reset() {
        this.stop();
        this.#timer = setTimeout(this.#onStall, STALL_MS);
    }

    stop() {
        clearTimeout(this.#timer);
    }
}

/**
 * @param {string} url
 * @param {RequestInit} options
 * @param {(arrivedBytes: number) => void} onProgress
 */
export async function fetchWhole(url, options, onProgress) {
    const { ok, status, headers, body } = await fetch(url, options);
    if (!ok || !body) throw new Error(`the host answered ${status} for ${url}`);
    const chunks = [];
    const reader = body.getReader();
    for (let arrivedBytes = 0, step; !(step = await reader.read()).done;) {
        chunks.push(step.value);
        onProgress((arrivedBytes += step.value.length));
    }
    return { body: new Blob(chunks, { type: headers.get('Content-Type') ?? '' }), headers };
}

/** For what no player waits for: a stall is a failure. @param {string} url @param {RequestCache} cache */
export async function fetchOrGiveUp(url, cache) {
    const stall = new AbortController();
    const watchdog = new Watchdog(() => stall.abort());
    try {
        return await fetchWhole(url, { cache, signal: stall.signal }, () => watchdog.reset());
    } finally {
        watchdog.stop();
    }
}
