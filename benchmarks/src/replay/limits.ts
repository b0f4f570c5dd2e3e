export const MAX_FILE_BYTES = 256 * 2 ** 20;
export const MAX_COPIES = 1_000_000;
export const MAX_ENGINES = 1_000_000;
/** Over all copies of all files. Every one of them may be queued at once, and must then fit in memory. */
export const MAX_TASKS = 20_000_000;
/** A machine's number is kept in 16 bits. */
export const MAX_NODES = 10_000;
/** The files that tasks read and write, over all copies. */
export const MAX_DATA_FILES = 200_000_000;
/** For one of those files, and for the bytes that move in a second. */
export const MAX_DATA_BYTES = 1e15;
/** For one runtime, and for the gap between arrivals: about 32 years. */
export const MAX_SECONDS = 1e9;
/** The last arrival plus all the work and fetching. Up to here the clock resolves a millisecond or better. */
export const MAX_HORIZON_SECONDS = 1e12;
