// A page that reloads itself unasked must know whether it just has, or it could do so for ever.

export function wasReloaded() {
    const [entry] = performance.getEntriesByType('navigation');
    return /** @type {PerformanceNavigationTiming | undefined} */ (entry)?.type === 'reload';
}
