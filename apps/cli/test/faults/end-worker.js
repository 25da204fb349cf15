// Loaded ahead of Rumo. On SIGUSR2 it ends the database's thread, as running out of memory would.
let latest;
process.on('worker', (worker) => (latest = worker));
process.on('SIGUSR2', () => void latest.terminate());
