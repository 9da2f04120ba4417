const CLEAR_LINE = '\r\x1b[K'

/** Shows a job's progress on standard error, when that is a terminal. */
export async function withProgress<T>(
  label: string,
  job: (report: (fraction: number) => void) => Promise<T>,
): Promise<T> {
  let shown = ''
  const show = (line: string): void => {
    if (process.stderr.isTTY && line !== shown) process.stderr.write(CLEAR_LINE + line)
    shown = line
  }
  try {
    return await job((fraction) => show(`${label} ${Math.floor(fraction * 100)}%`))
  } finally {
    show('')
  }
}
