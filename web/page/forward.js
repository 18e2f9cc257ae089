// Runs in a page of 0.1.0 that an HTTP cache has kept, and brings the host's page in its place.
import { wasReloaded } from './navigation.js';

// A reload that gave the old page again has met a cache that it cannot pass, which takes time.
const CACHE_WAIT_MS = 20000;

setTimeout(() => location.reload(), wasReloaded() ? CACHE_WAIT_MS : 0);
