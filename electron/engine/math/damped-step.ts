/** A step that moves no log-odds by as much as this cannot overshoot. */
const SAFE = 0.5

/**
 * Takes a Newton step that moves the log-odds by up to `size`, and halves it until the objective does not rise.
 * `known` is the objective before it. Returns the objective after it, if that had to be worked out.
 */
export function dampedStep(
  size: number,
  move: (fraction: number) => void,
  objective: () => number,
  known?: number,
): number | undefined {
  const before = size < SAFE ? undefined : (known ?? objective())
  move(1)
  if (before === undefined) return undefined
  for (let back = 0.5; ; back /= 2) {
    const after = objective()
    if (after <= before + 1e-12 * (before + 1) || back < 1e-9) return after
    move(-back)
  }
}
