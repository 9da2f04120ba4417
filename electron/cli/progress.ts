import { timeLeft } from '@shared/contracts/wording'

const CLEAR_LINE = '\r\x1b[K'

/** Shows a job's progress on standard error, when that is a terminal. */
export async function withProgress<T>(
  label: string,
  job: (report: (fraction: number, secondsLeft?: number | null) => void) => Promise<T>,
): Promise<T> {
  let shown = ''
  const show = (line: string): void => {
    if (process.stderr.isTTY && line !== shown) process.stderr.write(CLEAR_LINE + line)
    shown = line
  }
  try {
    return await job((fraction, seconds) =>
      show(`${label} ${Math.floor(fraction * 100)}%${seconds ? `, ${timeLeft(seconds)}` : ''}`),
    )
  } finally {
    show('')
  }
}
