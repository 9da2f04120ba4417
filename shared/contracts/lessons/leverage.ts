import * as z from 'zod'
import { choice, numbers, slider, steps } from './contract'

export const [WIDTH, HEIGHT] = [15, 15]

export const leverage = {
  controls: z.strictObject({
    x: slider('The point’s x', steps(0, WIDTH, 0.1), 13),
    y: slider('The point’s y', steps(0, HEIGHT, 0.1), 3),
    shape: choice('Fit', { line: 'Line', parabola: 'Parabola' }),
  }),
  numbers: z.object({
    /** The last is the one that moves. */
    rows: z.array(
      z.object({
        x: z.number(),
        y: z.number(),
        leverage: z.number(),
        residual: z.number(),
        /** The residual when the row is left out: by the formula, and by fitting again. */
        shortcut: z.number(),
        refit: z.number(),
      }),
    ),
    grid: numbers,
    withPoint: numbers,
    withoutPoint: numbers,
  }),
}
