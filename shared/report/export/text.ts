const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }

/** Without line breaks, or the control characters that XML forbids. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\uFFFE\uFFFF]+/gu, ' ')
}

/** Safe as the content of an element, or of an attribute in double quotes. */
export function escapeMarkup(text: string): string {
  return oneLine(text).replace(/[&<>"]/g, (character) => ENTITIES[character])
}

/** A name that every file system takes. */
export function fileName(text: string): string {
  const words = text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['export']
  return [...words.join('-')].slice(0, 60).join('')
}
