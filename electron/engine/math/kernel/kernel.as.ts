// AssemblyScript, compiled to one WebAssembly module by build/assemblyscript-plugin.mts. All addresses are in bytes.
export { locate, RESPONSES, ROWS, VALUES, WEIGHTS } from './block.as'
export { addScore, sigmoids } from './logistic.as'
export { fillPoisson } from './poisson.as'
export { findWithin, multiply, packColumns, packRows } from './products.as'
export { addSums, dotCounts, dotRows, sumRuns } from './sums.as'

/** Memory from here on is the caller's. */
export const FREE: usize = (__heap_base + 63) & ~63
