/** "1 row", "1,200 rows". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${grouped(count)} ${count === 1 ? noun : plural}`
}

/** A number with thousands separators. Intl would add 15 ms to the start of every thread. */
export function grouped(count: number): string {
  return String(count).replace(/(?<!\.\d*)\B(?=(\d{3})+(\.|$))/g, ',')
}

/** Marks a user's text, such as a column's name, inside a sentence. */
export function quoted(text: string): string {
  return `“${text}”`
}

/** A title as it stands inside a sentence. "AUC" and "R²" keep their capitals. */
export function inSentence(title: string): string {
  return title.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase())
}

/** "a, b and c", or "a, b, c, d, e and 7 more". */
export function listed(items: readonly string[], most = 5): string {
  const shown = items.length > most + 1 ? [...items.slice(0, most), `${grouped(items.length - most)} more`] : items
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join('')
}

export function quotedList(texts: readonly string[]): string {
  return listed(texts.map(quoted))
}

/** "about 3 hours left". */
export function timeLeft(seconds: number): string {
  const [size, unit] = seconds < 90 ? [1, 'second'] : seconds < 5400 ? [60, 'minute'] : [3600, 'hour']
  return `about ${counted(Math.max(1, Math.round(seconds / size)), unit)} left`
}
