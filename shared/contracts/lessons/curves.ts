import { slider } from './contract'

/** The true curves from which several lessons draw their data. */
export const CURVE_TITLES = { straight: 'Nearly straight', moderate: 'Moderate', wiggly: 'Wiggly' }
export type CurveName = keyof typeof CURVE_TITLES

export const noise = slider('Noise (standard deviation)', [0.5, 0.75, 1, 1.5, 2], 1)
