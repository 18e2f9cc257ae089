// The page's elements. Words reach them only through say(), so none is ever taken for markup.

/** @param {string} id */
export function element(id) {
    const found = document.getElementById(id);
    if (!found) throw new Error(`the page has no #${id}`);
    return found;
}

export const canvas = /** @type {HTMLCanvasElement} */ (element('canvas'));

/** @param {string} id @param {string} words */
export function say(id, words) {
    if (element(id).textContent !== words) element(id).textContent = words;
}

/** @param {string} id @param {boolean} shown */
export function show(id, shown) {
    if (element(id).hidden === shown) element(id).hidden = !shown;
}

/**
 * Where an event happened, in the canvas's own pixels.
 * @param {MouseEvent} event
 * @returns {[number, number]}
 */
export function canvasPoint({ clientX, clientY }) {
    return [
        (clientX * canvas.width) / canvas.clientWidth,
        (clientY * canvas.height) / canvas.clientHeight,
    ];
}
